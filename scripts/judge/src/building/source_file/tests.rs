//! The lines for Windows, which no run of the script reaches on another system.

use super::*;
use crate::building::languages::LANGUAGES;

/// The stack that a 64-bit Windows program's header reserves.
fn stack_megabytes(binary: &Path) -> u64 {
    let bytes = fs::read(binary).unwrap();
    let header = u32::from_le_bytes(bytes[0x3C..][..4].try_into().unwrap()) as usize;
    assert_eq!(&bytes[header..][..4], b"PE\0\0");
    u64::from_le_bytes(bytes[header + 96..][..8].try_into().unwrap()) >> 20
}

#[test]
#[ignore = "needs MinGW's cross compiler"]
fn a_file_is_linked_with_256_mb_of_stack_on_windows() {
    let target = tempfile::tempdir().unwrap();
    let place = Place::empty(target.path()).unwrap();
    let path = place.file("mine.c");
    fs::write(&path, "int main() {}").unwrap();
    let arguments = |ending: &str, is_for_windows| {
        let language = LANGUAGES.iter().find(|one| one.endings.contains(&ending));
        let file = SourceFile {
            path: path.clone(),
            language: language.unwrap(),
        };
        let build = Build {
            is_for_windows,
            ..file.at(&path, &place)
        };
        build.words(&build.line(""))
    };
    let linked = |compiler: &str, arguments: Vec<OsString>| {
        let mut mingw = Command::new(format!("x86_64-w64-mingw32-{compiler}"));
        assert!(mingw.args(arguments).output().unwrap().status.success());
        stack_megabytes(&place.file("main.exe"))
    };
    for (is_for_windows, megabytes) in [(false, 2), (true, 256)] {
        assert_eq!(linked("gcc", arguments("c", is_for_windows)), megabytes);
        assert_eq!(linked("g++", arguments("cpp", is_for_windows)), megabytes);
        // Rust's library for Windows is not installed, so we hand gcc what rustc would.
        let rust = arguments("rs", is_for_windows);
        let for_gcc = rust
            .iter()
            .filter_map(|word| word.to_str()?.strip_prefix("-Clink-arg="));
        let mut all = arguments("c", false);
        all.extend(for_gcc.map(Into::into));
        assert_eq!(linked("gcc", all), megabytes);
    }
}
