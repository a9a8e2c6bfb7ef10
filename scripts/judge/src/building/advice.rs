//! What to add to a build error that comes of judging one file on its own.

use crate::workspace::Workspace;
use std::path::Path;

const NO_PACKAGE: &str = "compiler.err.doesnt.exist: ";

pub struct Advice {
    /// They make the compiler print one line for each error, in words that stay the same.
    pub arguments: &'static str,
    pub pieces: &'static [Piece],
}

pub struct Piece {
    /// Whether it can apply to the error in this line.
    pub fits: fn(&str, &Surroundings<'_>) -> bool,
    /// It follows the file's name.
    pub text: &'static str,
}

/// Where the missing part of a program may lie.
pub struct Surroundings<'a> {
    /// The user's own, not its copy.
    pub file: &'a Path,
    pub workspace: &'a Workspace,
}

pub const FOR_RUST: Advice = Advice {
    arguments: "--error-format=short",
    pieces: &[
        Piece {
            fits: misses_a_crate,
            text: "is compiled on std alone. For crates, use `cargo xtask new practice`.",
        },
        Piece {
            fits: |error, _| error.contains("Rust 2024") || error.contains("edition 2024"),
            text: "is compiled as edition 2021. For edition 2024, see scripts/your-own-program.md.",
        },
    ],
};

pub const FOR_JAVA: Advice = Advice {
    arguments: "-XDrawDiagnostics",
    pieces: &[
        Piece {
            fits: misses_a_neighbour,
            text: "is compiled without its project's other files.",
        },
        Piece {
            // That character stands for bytes that are not UTF-8.
            fits: |error, _| error.contains(r"compiler.err.illegal.char: \ufffd"),
            text: "has Hangul or other letters in another encoding: save it as UTF-8.",
        },
    ],
};

/// Of the libraries in `crates/`, or of those that a crate there uses.
fn misses_a_crate(error: &str, around: &Surroundings<'_>) -> bool {
    let folder = around.workspace.root.join("crates");
    let members = around.workspace.members.iter();
    let mut names = members
        .filter(|member| member.manifest_path.starts_with(&folder))
        .flat_map(|member| {
            let libraries = member.targets.iter().filter(|target| target.is_lib());
            let used = member.dependencies.iter().map(|other| &other.name);
            used.chain(libraries.map(|library| &library.name))
        });
    let wordings = ["crate", "crate or module", "crate for"];
    names.any(|name| {
        let name = name.replace('-', "_");
        wordings
            .iter()
            .any(|words| error.contains(&format!(" {words} `{name}`")))
    })
}

/// A class whose file lies beside the user's, or a package whose folder does.
fn misses_a_neighbour(error: &str, around: &Surroundings<'_>) -> bool {
    let folder = Path::new(".").join(around.file).with_file_name("");
    let Some(name) = unknown_name(error) else {
        return false;
    };
    let wanted = format!("{name}.java");
    // The folder is listed, since some systems would also find `Queue.java` for a variable `queue`.
    let files = folder.read_dir().into_iter().flatten().flatten();
    let mut others = files.filter(|file| around.file.file_name() != Some(&file.file_name()));
    others.any(|file| file.file_name() == *wanted)
        || (error.contains(NO_PACKAGE) && folder.join(name.replace('.', "/")).is_dir())
}

/// javac takes the class in `Util.read()` for a variable, and in `Util.in.read()` for a package.
fn unknown_name(error: &str) -> Option<&str> {
    if let Some((_, package)) = error.split_once(NO_PACKAGE) {
        return Some(package);
    }
    // As in `compiler.err.cant.resolve.location: kindname.class, Pair, …`.
    let (_, details) = error.split_once("compiler.err.cant.resolve")?;
    let mut words = details.split_once("kindname.")?.1.split(", ");
    let (kind, name) = (words.next()?, words.next()?);
    (kind != "method").then_some(name)
}
