//! A Java file that its problem's judge would refuse gets its verdicts, and then one failure.

use crate::{add_tool, judge, judge_with, with_jdk_25, with_tool, workspace, JAVA, JUDGE};
use testkit::{Scratch, Seen};

const BAEKJOON: &str = "a book, and Baekjoon 2178";
const ACADEMY: &str = "SW Expert Academy 5102";
const NEITHER: &str = "a warm-up";
const TO_JAVA_15: &str = "use nothing newer than Java 15";

fn problem_from(source: &str) -> Scratch {
    let scratch = workspace();
    scratch.setting("one", &format!("source = {source:?}"));
    scratch
}

fn class(start: &str) -> String {
    JAVA.replace("public class Main", start)
}

fn rename(from: &str, to: &str) -> String {
    format!("rename the class {from} to {to} everywhere in the file")
}

#[track_caller]
fn assert_refused(seen: Seen, change: &str) -> String {
    let start = format!("one/sample\n  FAIL one: before you submit, {change}\n");
    let end = "A judge would refuse the file as it is.\n1 passed, 1 failed\n";
    seen.expect(1, &[&start, end]).out
}

#[test]
#[ignore = "needs Java"]
fn each_judge_takes_only_its_own_class() {
    for (source, name, right_name) in [
        (BAEKJOON, "Main", None),
        (BAEKJOON, "Solution", Some("Main")),
        (ACADEMY, "Solution", None),
        (ACADEMY, "Main", Some("Solution")),
        (NEITHER, "Main", None),
        (NEITHER, "Solution", None),
        (NEITHER, "Maze", Some("Main or Solution")),
    ] {
        let seen = judge(
            &problem_from(source),
            "a.java",
            JAVA.replace("Main", name),
            &[],
        );
        match right_name {
            Some(right_name) => drop(assert_refused(seen, &rename(name, right_name))),
            None => drop(seen.expect(0, &["1 passed"])),
        }
    }
}

#[test]
#[ignore = "needs Java"]
fn the_crates_name_gives_the_judge_unless_its_source_does() {
    for (name, source, right_name) in [
        ("boj-7576", "", "Main"),
        ("swea5105", "", "Solution"),
        ("my_BOJ_7576", NEITHER, "Main"),
        ("boj-7576", ACADEMY, "Solution"),
        ("sweater", "", "Main or Solution"),
    ] {
        let scratch = Scratch::workspace();
        scratch.problem(name, "fn main() {}");
        scratch.sample(name, "1", "1");
        scratch.setting(name, &format!("source = {source:?}"));
        scratch.write("a.java", class("class Maze"));
        scratch
            .run(JUDGE, &[name, "--cmd", "a.java"])
            .expect(1, &[&rename("Maze", right_name)]);
    }
}

#[test]
#[ignore = "needs Java"]
fn of_two_classes_with_main_the_judges_own_runs() {
    let both = class("class Main") + &class("class Solution").replace("(1)", "(2)");
    judge(&problem_from(BAEKJOON), "a.java", &both, &[]).expect(0, &["1 passed"]);
    judge(&problem_from(ACADEMY), "a.java", &both, &[]).expect(1, &["got      \"2\""]);
}

#[test]
#[ignore = "needs Java"]
fn the_failure_names_every_change() {
    let scratch = problem_from(ACADEMY);
    let wrong = |start: &str| class(start).replace("(1)", "(2)");
    let rename = |name: &str| rename(name, "Solution");
    let make_room = format!(
        "give the class Solution another name, and {}",
        rename("Maze")
    );
    for (source, change) in [
        (
            format!("package swea.d2; {}", class("class Solution")),
            "remove the line `package swea.d2;`".to_owned(),
        ),
        (class("public class MySolution"), rename("MySolution")),
        (class("public class solution"), rename("solution")),
        (
            format!("package 백준; {}", class("public final class 숨바꼭질2")),
            format!(
                "remove the line `package 백준;`, and {}",
                rename("숨바꼭질2")
            ),
        ),
        (
            format!("class A {{ String main; }} {}", class("class Maze")),
            rename("Maze"),
        ),
        (
            format!(
                "class Solution {{ Maze maze = new Maze(); }} {}",
                class("class Maze")
            ),
            make_room.clone(),
        ),
        (
            class("class Maze").replacen('{', "{ class Solution {}", 1),
            make_room,
        ),
        (
            wrong("class A") + &class("public class Maze"),
            rename("Maze"),
        ),
        (wrong("class A") + &class("class Main"), rename("Main")),
        (
            format!(
                "class A {{ {} }} {}",
                wrong("static class B"),
                class("class Maze")
            ),
            rename("Maze"),
        ),
        (
            wrong("public class Maze") + &class("class Solution"),
            "remove `public` from Maze".to_owned(),
        ),
        (
            format!("public class Maze {{ {} }}", class("static class Solution")),
            "move `main` from Maze.Solution to a top-level class Solution".to_owned(),
        ),
    ] {
        assert_refused(
            judge(&scratch, "src/boj/내 풀이.java", source, &[]),
            &change,
        );
    }
}

fn on_jdk_25(problem: &str, source: &str) -> Seen {
    let scratch = problem_from(problem);
    scratch.write("mine.java", source);
    judge_with(&scratch, &with_jdk_25(), "mine.java")
}

#[test]
#[ignore = "needs JDK 25"]
fn baekjoon_takes_nothing_newer_than_java_15() {
    let text_block = JAVA.replace("(1)", "(\"\"\"\n1\"\"\")");
    on_jdk_25(BAEKJOON, &text_block).expect(0, &["1 passed"]);

    let records = format!("{JAVA}\nrecord A() {{}}\nrecord B() {{}}");
    let two_lists = "(new Integer(1));\n  java.util.stream.Stream.of(1).toList();\n\
        java.util.stream.Stream.of(2).toList()";
    // No option silences these warnings, and they are more than an excerpt holds.
    let warnings = "sun.misc.Unsafe.class.getName(); ".repeat(60) + "System";
    let after_warnings = JAVA.replace("System", &warnings).replace("(1)", two_lists)
        + "\n"
        + &format!("class Last {{ {{ {warnings}.gc(); }} }}");
    for (source, shown) in [
        (&after_warnings, "symbol:   method toList()"),
        (&records, "| record A() {}\n       | ^\n"),
        (&JAVA.replace("(1)", two_lists), "symbol:   method toList()"),
    ] {
        let out = assert_refused(on_jdk_25(BAEKJOON, source), TO_JAVA_15);
        assert!(
            out.contains("before the closure") && out.contains(shown),
            "{out}"
        );
        assert!(out.contains("| mine.java:2: error"), "{out}");
        assert_eq!(out.matches("mine.java").count(), 1, "{out}");
    }
    let with_a_package = format!("remove the line `package boj;`, and {TO_JAVA_15}");
    assert_refused(
        on_jdk_25(BAEKJOON, &format!("package boj; {records}")),
        &with_a_package,
    );

    // No other judge's version is confirmed.
    on_jdk_25(ACADEMY, &records.replace("Main", "Solution")).expect(0, &["1 passed"]);
    on_jdk_25(NEITHER, &records).expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs JDK 25"]
fn a_short_main_runs_on_jdk_25_but_neither_judge_takes_it() {
    let in_full = "write `main` as `public static void main(String[] args)` in a class";
    let bare = "void main() { IO.println(1); }";
    for source in [
        bare,
        &JAVA.replace("public static", "static"),
        &JAVA.replace("public static", "public"),
        &JAVA.replace("String[] a", ""),
    ] {
        let change = format!("{in_full} Main, and {TO_JAVA_15}");
        assert_refused(on_jdk_25(BAEKJOON, source), &change);
    }
    assert_refused(on_jdk_25(ACADEMY, bare), &format!("{in_full} Solution"));
    on_jdk_25(NEITHER, bare).expect(0, &["1 passed"]);

    let helper = format!(
        "class Main {{ void main() {{}} }} {}",
        class("class Solution")
    );
    on_jdk_25(NEITHER, &helper).expect(0, &["1 passed"]);
    for cannot_be_made in ["abstract class Main {", "class Main { Main(int n) {}"] {
        on_jdk_25(NEITHER, &format!("{cannot_be_made} void main() {{}} }}"))
            .expect(1, &["no class has"]);
        let is_static = format!("{cannot_be_made} static {bare} }}");
        on_jdk_25(NEITHER, &is_static).expect(0, &["1 passed"]);
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn before_java_25_a_short_main_is_an_ordinary_method() {
    let scratch = problem_from(NEITHER);
    scratch.write("a.java", JAVA.replace("String[] a", ""));
    for (version, code, shown) in [
        (21, 1, "no class has"),
        (24, 1, "no class has"),
        (25, 0, "1 passed"),
    ] {
        let javac = format!(r#"exec "$JAVAC_25" --release {version} "$@""#);
        add_tool(&scratch, "javac", &javac);
        judge_with(&scratch, &with_jdk_25(), "a.java").expect(code, &[shown]);
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn the_judges_class_and_then_the_public_one_run_even_with_a_short_main() {
    let short = |start: &str| class(start).replace("String[] a", "");
    let full = |start: &str| class(start).replace("(1)", "(2)");
    let in_full = "write `main` as `public static void main(String[] args)` in a class Solution";
    for (source, first_change) in [
        (short("class Solution") + &full("class Test"), ""),
        (short("public class Maze") + &full("class Test"), ""),
        (
            short("class Solution") + &full("public class Test"),
            "remove `public` from Test, and ",
        ),
    ] {
        assert_refused(
            on_jdk_25(ACADEMY, &source),
            &format!("{first_change}{in_full}"),
        );
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn newer_code_in_a_class_file_is_no_obstacle() {
    let switch = "sealed interface Step {} enum Way implements Step { UP }
        class Walk { int length(Step step) { return switch (step) { case Way.UP -> 1; }; } }";
    on_jdk_25(NEITHER, &format!("{JAVA} {switch}")).expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs Java"]
fn a_jdk_that_is_old_enough_or_no_longer_knows_java_15_refuses_nothing() {
    let scratch = problem_from(BAEKJOON);
    scratch.write("Main.java", JAVA);
    for (own_version, exit_code) in [("--release 15", 1), ("", 2)] {
        let javac = format!(
            r#"case "$*" in *--release*) echo no >&2; exit {exit_code}; esac
            PATH="${{PATH#*:}}" exec javac {own_version} "$@""#
        );
        with_tool(&scratch, "javac", &javac, "Main.java").expect(0, &["1 passed"]);
    }
}
