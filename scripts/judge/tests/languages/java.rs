//! Java runs as on Baekjoon, in any locale, and as it lies in an IDE's project.

use crate::{add_tool, judge, judge_with, with_jdk_25, with_tool, workspace, JAVA, JUDGE};
use testkit::Scratch;

/// For `add_tool`. An added `java` runs only beside an added `javac`.
const REAL_JAVAC: &str = r#"PATH="${PATH#*:}" exec javac "$@""#;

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
    add_tool(&scratch, "javac", REAL_JAVAC);
    with_tool(&scratch, "java", java, "Main.java").expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs Java"]
fn the_java_that_belongs_to_javac_goes_before_one_on_path() {
    let scratch = workspace();
    scratch.write("Main.java", JAVA);
    let run = |line: &str| judge_with(&scratch, &format!("{line};"), "Main.java");
    let prints = |answer: &str| format!("got      \"{answer}\"");
    add_tool(&scratch, "java", "echo old");
    run("true").expect(0, &["1 passed"]);

    add_tool(&scratch, "javac", REAL_JAVAC);
    add_tool(&scratch, "own", "echo own");
    // As with Debian's alternatives, only one of the two links leads to the JDK.
    run("mkdir jdk; mv tools/javac jdk; mv tools/own jdk/java; ln -s ../jdk/javac tools")
        .expect(1, &[&prints("own")]);
    // As with a version manager, which lies among unrelated programs.
    run("cp jdk/javac jdk/manager; ln -sf ../jdk/manager tools/javac").expect(1, &[&prints("old")]);
    // A javac that has no java of its own.
    run("rm jdk/java; ln -sf ../jdk/javac tools").expect(1, &[&prints("old")]);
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
fn a_stack_trace_names_the_users_file() {
    let crashing = JAVA.replace("(1)", "(\nInteger.parseInt(\"x\"))");
    for start in [
        "class Solution",
        "public class Solution",
        "public class Main",
    ] {
        let source = crashing.replace("public class Main", start);
        let shown = [".main(내 풀이/swea 5102.java:2)\n", "(Integer.java:"];
        judge(&workspace(), "내 풀이/swea 5102.java", source, &[]).expect(1, &shown);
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
            &JAVA.replace("public static", "private static"),
            "no class has",
        ),
        (&JAVA.replace("String[]", "String"), "no class has"),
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
fn a_build_error_names_what_an_ide_does_differently_only_if_that_can_be_its_cause() {
    let scratch = workspace();
    scratch.write("Pair.java", "class Pair { static int one; }");
    scratch.write("util/Edge.java", "package util; public class Edge {}");
    let other_files = "       Main.java is compiled without its project's other files.\n";
    let encoding =
        "       Main.java has Hangul or other letters in another encoding: save it as UTF-8.\n";
    for (source, advice) in [
        (format!("package 백준; {JAVA}"), encoding),
        (JAVA.replace("(1)", "(new Pair())"), other_files),
        (JAVA.replace("(1)", "(Pair.one)"), other_files),
        (JAVA.replace("(1)", "(Pair.one.two())"), other_files),
        (format!("import util.Edge; {JAVA}"), other_files),
        (format!("import java.utl.*; {JAVA}"), ""),
        (JAVA.replace("(1)", "(new Scanner(System.in))"), ""),
        (JAVA.replace("(1)", "(N)"), ""),
        (JAVA.replace("(1)", "(pair)"), ""),
        (JAVA.replace("System", "system"), ""),
        // The file's own name is no other file's.
        (
            JAVA.replace("Main", "Maze").replace("(1)", "(new Main())"),
            "",
        ),
        (JAVA.replace("(1);", "(1) /* 주석 */"), ""),
        (JAVA.replace("(1)", "(typo)"), ""),
        (JAVA.replace("println", "Println"), ""),
    ] {
        let ending = format!("FAIL one: build error\n{advice}0 passed");
        let in_cp949 = encoding_rs::EUC_KR.encode(&source).0;
        judge(&scratch, "Main.java", in_cp949, &[]).expect(1, &[&ending]);
    }
    for (class, is_beside_it) in [("Edge", true), ("Pair", false)] {
        let source = JAVA.replace("(1)", &format!("(new {class}())"));
        let seen = judge(&scratch, "util/Main.java", source, &[]).expect(1, &["build error"]);
        assert_eq!(seen.out.contains("other files"), is_beside_it, "{class}");
    }
}

#[test]
#[ignore = "needs Java"]
fn only_a_class_that_can_start_is_started() {
    let user_of_main = "class Solution { int read() { return Main.one; } }";
    let with_a_field = JAVA.replace("Main {", "Main { static int one;");
    let base = JAVA.replace("public class Main", "class Base");
    for source in [
        format!(
            "{} {user_of_main}",
            with_a_field.replace("public class", "class")
        ),
        format!("{base} class Middle extends Base {{}} public class Main extends Middle {{}}"),
        JAVA.replace("class", "interface"),
        JAVA.replace("String[]", "String..."),
    ] {
        judge(&workspace(), "a.java", source, &[]).expect(0, &["1 passed"]);
    }
    let from_an_ide = format!("{with_a_field} {user_of_main}").replace("Main", "Maze");
    judge(&workspace(), "a.java", from_an_ide, &[])
        .expect(1, &["rename the class Maze", "1 passed, 1 failed"]);
}

#[test]
#[ignore = "needs Java, and JDK 25"]
fn hangul_in_names_outputs_and_messages_does_not_depend_on_the_locale() {
    let source = r#"class 점 {}
        public class 숨바꼭질 { public static void main(String[] a) {
            System.out.println(new 점().getClass().getName());
            if (new java.util.Scanner(System.in).next().equals("끝")) throw new Error("오류");
        } }"#;
    for jdk in ["", &with_jdk_25()] {
        let scratch = workspace();
        // As on Windows, whose encoding no variable changes.
        for (tool, option) in [("javac", "-J-D"), ("java", "-D")] {
            let streams = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"];
            let options = streams.map(|stream| format!("{option}{stream}.encoding=ISO-8859-1"));
            let script = format!(
                r#"PATH="${{PATH#*:}}" exec {tool} {} "$@""#,
                options.join(" ")
            );
            add_tool(&scratch, tool, &script);
        }
        let judge = |input: &str, source: &str| {
            scratch.sample("one", input, "점");
            scratch.write("a.java", source);
            judge_with(&scratch, &format!("{jdk} LC_ALL=C"), "a.java")
        };
        judge("1", source).expect(1, &["rename the class 숨바꼭질", "1 passed, 1 failed"]);
        judge("끝", source).expect(1, &["Error: 오류"]);
        judge("1", &source.replace("\"끝\"", "오타")).expect(1, &["variable 오타"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn the_source_is_utf_8_to_a_javac_with_another_default() {
    let scratch = workspace();
    scratch.write("Main.java", JAVA.replace("(1)", r#"("가".length())"#));
    let javac = r#"PATH="${PATH#*:}" exec javac -encoding ISO-8859-1 "$@""#;
    with_tool(&scratch, "javac", javac, "Main.java").expect(0, &["1 passed"]);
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
