//! A Python file is judged as it was when the run began, and as on a judge.

use crate::{judge, judge_with, with_tool, workspace, JUDGE};
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
#[ignore = "needs Python"]
fn a_save_during_the_run_changes_no_verdict() {
    let scratch = workspace();
    scratch.write("testcases/one/second.in", "2");
    scratch.write("testcases/one/second.out", "2");
    // Each version passes one case, and the first one saves the second as an editor would.
    let first = "open('mine.py', 'w').write('print(2)')\nprint(1)";
    judge(&scratch, "mine.py", first, &[]).expect(1, &["1 passed, 1 failed"]);
    assert_eq!(scratch.read("mine.py"), "print(2)");
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_names_the_users_file_and_line() {
    let scratch = workspace();
    for file in ["mine.py", "내 풀이/숨바꼭질 2.py"] {
        for (source, verdict) in [("\n\nprint([][0])", "  RE "), ("\n\nprint([)", "  FAIL ")] {
            let shown = [verdict, &format!("File \"{file}\", line 3"), "print(["];
            let seen = judge(&scratch, file, source, &[]).expect(1, &shown);
            assert!(!(seen.out + &seen.err).contains("compiled"));
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn every_kind_of_syntax_error_shows_the_users_file_and_its_line_of_code() {
    let scratch = workspace();
    for (start, line, kind) in [
        ("x = 1\nif x:", "print(x)", "IndentationError"),
        ("x = 1\n", "  print(x)", "IndentationError"),
        ("if 1:\n    x = 1", "  print(x)", "IndentationError"),
        ("if 1:\n\tx = 1", "        print(x)", "TabError"),
        ("x = 1\n", "return x", "SyntaxError"),
        ("x = 1\n", "print(f'{x +}')", "SyntaxError"),
        ("x = 1\n", "print(x)\0", "SyntaxError"),
    ] {
        let code = line.trim_matches([' ', '\0']);
        let place = format!("File \"내 풀이.py\", line 3\n    {code}");
        let seen = judge(&scratch, "내 풀이.py", format!("{start}\n{line}\n"), &[]);
        let err = seen.expect(1, &[&place, kind, "build error"]).err;
        assert!(
            !err.contains("Main.py") && !err.contains("<string>"),
            "{err}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_in_utf_16_runs_like_any_other() {
    let units = Vec::from_iter("\u{FEFF}print(len('가'))\r\n".encode_utf16());
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = Vec::from_iter(units.iter().copied().flat_map(to_bytes));
        judge(&workspace(), "mine.py", saved, &[]).expect(0, &["1 passed"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn its_path_gets_pythons_limits_even_if_it_is_executable_and_a_command_does_not() {
    let scratch = workspace();
    let judge = |command| scratch.run(JUDGE, &["one", "--cmd", command]);
    // More than the problem's own 64 MB.
    let hungry = "kept = b'1' * (80 << 20)\nprint(1)";
    for first_line in ["", "#!/usr/bin/env python3\n", "#!/usr/bin/env python3\r\n"] {
        for file in ["mine.py", "./mine.py", "sol/mine.py", "sol/내 풀이.PY"] {
            scratch.write(file, format!("{first_line}{hungry}"));
            fs::set_permissions(scratch.path(file), fs::Permissions::from_mode(0o755)).unwrap();
            judge(file).expect(0, &["1 passed"]);
        }
    }
    judge("python3 mine.py").expect(1, &["MLE", "the limit is 64 MB"]);
}

#[test]
#[ignore = "needs Python"]
fn it_prints_utf_8_on_a_machine_with_another_encoding() {
    let scratch = workspace();
    scratch.sample("one", "가", "1 가");
    scratch.write("mine.py", "word = input()\nprint(len(word), word)");
    // Left to itself, Python takes UTF-8 in this locale, but not in one like Windows' CP949.
    let ascii = r#"PATH="${PATH#*:}"; case "$*" in *"-X utf8"*) ;; *) set -- -X utf8=0 "$@"; esac
        LC_ALL=C exec python3 "$@""#;
    with_tool(&scratch, "python3", ascii, "mine.py").expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs Python"]
fn neither_the_build_nor_the_run_imports_a_file_of_the_users() {
    let scratch = workspace();
    for module in ["py_compile.py", "traceback.py", "queue.py", "helper.py"] {
        scratch.write(module, "raise SystemExit('imported')");
    }
    judge(&scratch, "mine.py", crate::PYTHON, &[]).expect(0, &["1 passed"]);
    scratch.write("mine.py", "import helper");
    judge_with(&scratch, "PYTHONPATH=.", "mine.py")
        .expect(1, &["  RE ", "No module named 'helper'"]);
}
