//! Which compiler is called, and what becomes of its messages.

use crate::{add_tool, judge, judge_with, with_tool, workspace, C, JUDGE};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
#[ignore = "needs gcc"]
fn old_c_compiles_under_a_compiler_that_refuses_it_by_default() {
    let scratch = workspace();
    let old = r#"int compare(int *a, int *b) { return *a - *b; }
        #include <stdlib.h>
        main() {
            int all[2], none = NULL;
            memset(all, 0, sizeof all);
            qsort(all, 2, sizeof(int), compare);
            if (none) return;
            printf("%d", all[1] + 1);
        }"#;
    scratch.write("mine.c", old);
    let strict = r#"PATH="${PATH#*:}" exec gcc -Werror=implicit-function-declaration -Werror=implicit-int \
        -Werror=int-conversion -Werror=incompatible-pointer-types -Werror=return-type "$@""#;
    with_tool(&scratch, "gcc", strict, "mine.c").expect(0, &["1 passed", "warning", "memset"]);
}

#[test]
fn a_compilers_messages_stay_text_and_its_run_has_a_bound() {
    let scratch = workspace();
    scratch.write("mine.cpp", "");
    with_tool(&scratch, "g++", r"printf '\033[2J' >&2; exit 1", "mine.cpp")
        .expect(1, &[r"\u{1b}[2J", "build error"]);
    with_tool(&scratch, "g++", "yes", "mine.cpp")
        .expect(1, &["FAIL one: the compiler printed too much"]);
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn a_pasted_space_is_shown_in_the_code_but_stays_in_the_files_path() {
    for space in ['\u{A0}', '\u{200B}', '\u{3000}'] {
        for (ending, source) in [
            ("cpp", "int main() {\n_int a; }"),
            ("java", "class Main {\n_int a }"),
            ("py", "\n_int()"),
        ] {
            let file = format!("내{space}풀이/내{space}풀이{space}2.{ending}");
            let source = source.replace('_', &space.to_string());
            let code = format!("{}int", space.escape_unicode());
            let err = judge(&workspace(), &file, source, &[])
                .expect(1, &[&code])
                .err;
            assert!(err.matches(&file).count() > 1, "{err}");
            assert!(!err.replace(&file, "").contains(space), "{err}");
        }
    }
}

#[test]
fn a_missing_compiler_or_interpreter_is_one_failure_that_names_it() {
    let scratch = workspace();
    fs::create_dir(scratch.path("tools")).unwrap();
    let assert_misses = |file: &str, tool: &str| {
        scratch.write(file, "");
        let mut command = JUDGE.command();
        command
            .args(["one", "--cmd", file])
            .env("PATH", scratch.path("tools"));
        let shown = format!("one\n  FAIL one: cannot find {tool}: ");
        scratch
            .run_command(&mut command)
            .expect(1, &[&shown, "PATH\n0 passed, 1 failed"]);
    };
    for (file, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.py", "python3"),
    ] {
        assert_misses(file, tool);
    }
    symlink(which::which("true").unwrap(), scratch.path("tools/javac")).unwrap();
    assert_misses("a.java", "java");
}

#[test]
fn a_failed_build_shows_both_of_the_compilers_streams() {
    let scratch = workspace();
    let script = r"printf 'no room \033[2J\n'; echo gave up >&2; exit 1";
    for (tool, file) in [
        ("gcc", "a.c"),
        ("g++", "a.cpp"),
        ("javac", "a.java"),
        ("python3", "a.py"),
    ] {
        scratch.write(file, "");
        let err = with_tool(&scratch, tool, script, file)
            .expect(1, &["build error"])
            .err;
        assert_eq!(
            err,
            format!("  building {file}\nno room \\u{{1b}}[2J\ngave up\n")
        );
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_variable_chooses_the_compiler_of_its_own_language() {
    let c = "#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }";
    let rust = r#"fn main() { println!("{}", u8::from(cfg!(answer))) }"#;
    for (variable, file, source, compiler) in [
        ("CC", "a.c", c, "gcc -DANSWER=1"),
        ("CXX", "a.cpp", c, "g++ -DANSWER=1"),
        ("RUSTC", "a.rs", rust, "rustc --cfg answer"),
    ] {
        let scratch = workspace();
        scratch.write(file, source);
        add_tool(&scratch, "my compiler", &format!(r#"exec {compiler} "$@""#));
        for value in ["my compiler", "./tools/my compiler"] {
            let shown = [
                "1 passed",
                &format!("building {file} with {variable}={value}\n"),
            ];
            judge_with(&scratch, &format!("{variable}='{value}'"), file).expect(0, &shown);
        }
        judge_with(&scratch, "", file).expect(1, &[]);
    }
}

#[test]
fn rustc_gets_the_arguments_in_its_variable() {
    let scratch = workspace();
    scratch.write(
        "a.rs",
        r#"fn main() { println!("{}", u8::from(cfg!(answer))) }"#,
    );
    judge_with(&scratch, "RUSTC='rustc --cfg answer'", "a.rs").expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_variable_may_be_empty_or_have_arguments_as_for_make() {
    for (variable, other, file, compiler) in
        [("CC", "CXX", "a.c", "gcc"), ("CXX", "CC", "a.cpp", "g++")]
    {
        let scratch = workspace();
        scratch.write(file, C);
        for value in ["", &format!("env {compiler} -pipe")] {
            judge_with(
                &scratch,
                &format!("{variable}='{value}' {other}=false"),
                file,
            )
            .expect(0, &[]);
        }
        let shown = format!("FAIL one: cannot find gcc-99, which {variable} names");
        judge_with(&scratch, &format!("{variable}=gcc-99"), file).expect(1, &[&shown]);
    }
}
