//! Java runs as on Baekjoon, and as it lies in an IDE's project.

use crate::{judge, judge_with, with_tool, workspace, JAVA, JUDGE};
use testkit::Scratch;

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Java"]
fn the_maze_gives_java_room_for_its_garbage_but_no_more_than_baekjoon() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1");
    scratch.write("cases/a.out", "1");
    for (kept, code, shown) in [(1, 0, "1 passed"), (800, 1, "the limit is 400 MB")] {
        let garbage = format!(
            "byte[][] kept = new byte[{kept}][];
            for (int i = 0; i < 2048; i++) kept[i % kept.length] = new byte[1 << 20]; System"
        );
        scratch.write("mine.java", JAVA.replace("System", &garbage));
        let call = "maze --cases cases --cmd mine.java --time-limit 60";
        scratch
            .run(JUDGE, &Vec::from_iter(call.split(' ')))
            .expect(code, &[shown]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_runs_with_baekjoons_flags() {
    // It asks for the sizes of its heap and stack, since filling them could outlast the time limit.
    let main = r#"class Main {
        static String option(String name) {
            return java.lang.management.ManagementFactory
                .getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)
                .getVMOption(name).getValue();
        }
        public static void main(String[] a) {
            boolean asOnBaekjoon = Long.parseLong(option("MaxHeapSize")) == 1920L << 20
                && Long.parseLong(option("InitialHeapSize")) == 1024L << 20
                && Long.parseLong(option("ThreadStackSize")) == 512 << 10
                && option("UseSerialGC").equals("true")
                && "가".length() == 1 && "가".getBytes().length == 3;
            if (asOnBaekjoon) System.out.println(Integer.getInteger("ONLINE_JUDGE") * Integer.getInteger("BOJ"));
        }
    }"#;
    let scratch = workspace();
    scratch.write("Main.java", main);
    // As on a machine whose own encoding is not UTF-8.
    let java = r#"PATH="${PATH#*:}" exec java -Dfile.encoding=ISO-8859-1 "$@""#;
    with_tool(&scratch, "java", java, "Main.java").expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs Java"]
fn a_java_class_is_main_or_solution_however_the_file_is_saved() {
    let (scratch, solution) = (workspace(), JAVA.replace("Main", "Solution"));
    let commented = format!("// 숨바꼭질 똠\n{JAVA}");
    let utf16 = ["\u{FEFF}", &commented].concat();
    for source in [
        encoding_rs::EUC_KR.encode(&commented).0.to_vec(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        solution.replace("public class", "class").into(),
        format!(
            "/*\n{JAVA}\n*/ {}",
            solution.replace(" class", " final\nclass")
        )
        .into(),
        format!("// {solution}\n{JAVA} class Solution {{}}").into(),
        format!("{solution} class Main {{}}").into(),
        format!(
            "class Main {{}} {}",
            solution.replace("public class", "class")
        )
        .into(),
        format!(
            "public class Main extends Base {{}} {}",
            JAVA.replace("public class Main", "class Base")
        )
        .into(),
    ] {
        judge(&scratch, "숨바꼭질 2.java", source, &[]).expect(0, &["1 passed"]);
    }
    let broken = solution.replace("(1)", "(typo)");
    judge(&scratch, "swea.java", broken, &[]).expect(1, &["\nswea.java:1: error", "build error"]);
}

#[test]
#[ignore = "needs Java"]
fn a_file_that_a_judge_would_refuse_gets_its_verdicts_and_then_one_failure() {
    let scratch = workspace();
    let class = |start: &str| JAVA.replace("public class Main", start);
    let wrong = |start: &str| class(start).replace("(1)", "(2)");
    let to_main = "to Main (or Solution, for SW Expert Academy)";
    let rename = |name: &str| format!("rename the class {name} {to_main}");
    for (source, change) in [
        (format!("package boj; {JAVA}"), "remove the line `package boj;`".to_owned()),
        (format!("package swea.d2; {}", class("class Solution")), "remove the line `package swea.d2;`".to_owned()),
        (class("public class MySolution"), rename("MySolution")),
        (class("public class main"), rename("main")),
        (
            format!("package 백준; {}", class("public final class 숨바꼭질2")),
            format!("remove the line `package 백준;`, and {}", rename("숨바꼭질2")),
        ),
        (format!("class A {{ String main; }} {}", class("class Maze")), rename("Maze")),
        (format!("class Solution {{}} {}", class("class Maze")), rename("Maze")),
        (wrong("class A") + &class("public class Maze"), rename("Maze")),
        (wrong("public class Maze") + &class("class Main"), "remove `public` from Maze".to_owned()),
        (
            format!("public class Maze {{ {} }}", class("static class Main")),
            "move `main` from Maze.Main to a top-level class Main (or Solution, for SW Expert Academy)".to_owned(),
        ),
    ] {
        let ending = format!(
            "one/sample\n  FAIL one: before you submit, {change}\n       \
            A judge would refuse the file as it is.\n1 passed, 1 failed\n"
        );
        judge(&scratch, "src/boj/내 풀이.java", source, &[]).expect(1, &[&ending]);
    }
}

#[test]
#[ignore = "needs Java"]
fn the_failure_follows_the_verdicts_however_they_end() {
    let scratch = workspace();
    scratch.write("testcases/one/second.in", "1");
    scratch.write("testcases/one/second.out", "1");
    let crashing = format!("package boj; {}", JAVA.replace("(1)", "(a[0])"));
    let ending = "the same options\n  FAIL one: before you submit";
    judge(&scratch, "a.java", crashing, &[]).expect(1, &[ending, "0 passed, 3 failed"]);
    let ending = "Cargo.toml.\n  FAIL one: before you submit";
    judge(
        &scratch,
        "a.java",
        format!("package boj; {JAVA}"),
        &["--random", "1"],
    )
    .expect(1, &[ending]);
}

#[test]
#[ignore = "needs Java"]
fn a_file_that_cannot_run_anywhere_gets_no_verdict() {
    for (source, cause) in [
        ("", "FAIL one: no class has `public static void main"),
        ("public class Maze {}", "FAIL one: no class has"),
        (
            &format!("{JAVA} public class Pair {{}}"),
            "a.java:1: error: class Pair is public",
        ),
    ] {
        judge(&workspace(), "a.java", source, &[]).expect(1, &[cause, "\n0 passed, 1 failed"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_build_error_names_what_an_ide_does_differently() {
    let (scratch, in_hangul) = (workspace(), format!("package 백준; {JAVA}"));
    scratch.write("Pair.java", "class Pair {}");
    for (source, cause) in [
        (
            encoding_rs::EUC_KR.encode(&in_hangul).0.to_vec(),
            "save it as UTF-8",
        ),
        (
            JAVA.replace("(1)", "(new Pair())").into(),
            "without its project's other files",
        ),
    ] {
        judge(&scratch, "Main.java", source, &[]).expect(1, &["build error", cause]);
    }
}

#[test]
#[ignore = "needs Java"]
fn the_users_options_for_a_jvm_reach_neither_javac_nor_the_program() {
    let scratch = workspace();
    scratch.write("Main.java", JAVA);
    for variable in [
        "_JAVA_OPTIONS",
        "JAVA_TOOL_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
    ] {
        let seen = judge_with(
            &scratch,
            &format!("{variable}=-XX:+NoSuchOption"),
            "Main.java",
        );
        assert_eq!(seen.expect(0, &["1 passed"]).err, "  building Main.java\n");
    }
}
