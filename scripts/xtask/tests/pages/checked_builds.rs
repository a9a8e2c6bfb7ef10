//! The checked builds for C and C++ pass right programs, and find just what their page says.

use crate::recipes::{line_starting, reader_of, shell_blocks, NEEDS_BOTH_NAMES};
use crate::{failures, XTASK};
use testkit::{Scratch, Seen};

const RIGHT: &str = r#"#include <cstdio>
    #include <queue>
    #include <vector>
    int d[100001], ways[100001];
    int main() {
        int n, k;
        scanf("%d %d", &n, &k);
        std::queue<int> q({n});
        for (d[n] = ways[n] = 1; !q.empty(); q.pop()) {
            int x = q.front();
            for (int y : {x - 1, x + 1, 2 * x}) {
                if (y < 0 || y > 100000) continue;
                if (!d[y]) d[y] = d[x] + 1, q.push(y);
                if (d[y] == d[x] + 1) ways[y] += ways[x];
            }
        }
        printf("%d\n%d\n", d[k] - 1, ways[k]);
    }"#;

/// The first and the second line, in the page's order.
fn recipes() -> [String; 2] {
    let page = failures().1;
    let blocks = shell_blocks(&page).filter(|block| block.starts_with("g++ "));
    let blocks = Vec::from_iter(blocks.map(String::from));
    blocks.try_into().unwrap()
}

/// Pastes the recipe beside `source`, for the stored cases of 12851.
fn paste(recipe: &str, source: &str) -> Seen {
    let scratch = Scratch::new();
    scratch.write("mine.cpp", source);
    let mut shell = XTASK.in_a_shell(&recipe.replace("scripts/test.sh", "\"$0\" test"));
    Seen::of(shell.current_dir(scratch.path("")))
}

/// The right program with this in the place of its global array `d`.
fn with_local(d: &str) -> String {
    let source = RIGHT.replace("d[100001], ", "");
    source.replace("int n, k;", &format!("int n, k; {d}"))
}

#[test]
#[ignore = "needs gcc and g++, with their sanitizers"]
fn each_line_defines_both_names_in_cpp_and_in_c() {
    assert!(failures()
        .1
        .contains("with `gcc -std=gnu99`, and write `mine.c -lm` for"));
    for recipe in recipes() {
        let for_c = recipe.replace("g++ -std=gnu++17", "gcc -std=gnu99");
        let for_c = for_c.replace("mine.cpp", "mine.c -lm");
        for (recipe, file) in [(recipe, "mine.cpp"), (for_c, "mine.c")] {
            let paste = reader_of(&recipe);
            paste(file, NEEDS_BOTH_NAMES).expect(0, &["1 passed"]);
            assert_eq!(paste(file, "broken").expect(1, &["error"]).out, "");
        }
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn a_right_program_passes_though_it_never_frees_or_frees_a_lot() {
    // The address checks hold freed memory back, and this is twice what the maze may use.
    let churning = r#"#include <cstdio>
        #include <vector>
        int main() {
            int sum = 0;
            for (int i = 0; i < 256; i++) sum += std::vector<char>(1 << 20, 1).at(sum);
            printf("%d", sum / 256);
        }"#;
    for recipe in recipes() {
        let leaking = with_local("int *d = new int[100001]();");
        paste(&recipe, &leaking).expect(0, &[" 0 failed"]);
        reader_of(&recipe.replace("12851", "maze"))("mine.cpp", churning).expect(0, &["1 passed"]);
        assert!(recipe.contains("--time-limit 10"), "{recipe}");
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn the_first_line_finds_each_cause_of_a_segmentation_fault_and_an_overflow() {
    let [first, _] = recipes();
    let wrong = RIGHT.replace("y < 0 || ", "");
    paste(&first, &wrong).expect(1, &["  RE ", "index -1 out of bounds"]);
    let in_a_vector = wrong.replace("int d[100001],", "std::vector<int> d(100001); int");
    paste(&first, &in_a_vector).expect(1, &["  RE ", "Assertion"]);
    let overflow = RIGHT.replace("d[k] - 1", "d[k] + 2147483647");
    paste(&first, &overflow).expect(1, &["  RE ", "signed integer overflow"]);

    // What the usual build shows of a wild index, and what the checks make of it.
    let wild = RIGHT.replace("d[k] - 1", "d[k + 1000000000]");
    let usual = reader_of(&line_starting("g++ -std=gnu++17 -O2"));
    usual("mine.cpp", &wild).expect(1, &["  RE ", "Segmentation fault"]);
    paste(&first, &wild).expect(1, &["  RE ", "mine.cpp:17:", "out of bounds"]);
    let no_address = RIGHT.replace("&n, &k", "n, k");
    usual("mine.cpp", &no_address).expect(1, &["  RE ", "Segmentation fault"]);
    let warning = paste(&first, &no_address).expect(1, &["mine.cpp:7:"]).err;
    assert!(warning.contains("expects argument of type"), "{warning}");
    // What the usual build makes of this one depends on the compiler.
    let no_return = RIGHT.replace("int main()", "int solve()") + "int main() { solve(); }";
    paste(&first, &no_return).expect(1, &["  RE ", "mine.cpp:5:", "without returning a value"]);
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn only_the_second_line_finds_a_read_past_an_array_behind_a_pointer() {
    let [first, second] = recipes().map(|recipe| reader_of(&recipe));
    for array in ["new int[n]()", "(int *) calloc(n, sizeof(int))", "global"] {
        let source = format!(
            r#"#include <cstdio>
            #include <cstdlib>
            int global[1];
            __attribute__((noinline)) void peek(volatile int *row, int n) {{ int past = row[n]; }}
            int main() {{ int n; scanf("%d", &n); peek({array}, n); puts("1"); }}"#
        );
        first("mine.cpp", &source).expect(0, &["1 passed"]);
        second("mine.cpp", &source).expect(1, &["  RE ", "buffer-overflow", "mine.cpp:4"]);
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn an_array_that_is_not_zeroed_is_a_bare_wrong_answer_until_it_gets_braces() {
    // What a stack holds at the start depends on the machine, so this one is filled first.
    let on_a_used_stack = |d: &str| {
        let apart = "__attribute__((noinline)) void";
        with_local(d).replace("int main()", &format!("{apart} solve()"))
            + &format!(
                "{apart} fill() {{ volatile int junk[110000]; for (auto &x : junk) x = 7; }}"
            )
            + "int main() { fill(); solve(); }"
    };
    let [first, second] = recipes();
    for (recipe, wrong, mended) in [
        (first, "int d[100001];", "int d[100001] = {};"),
        (
            second,
            "int *d = new int[100001];",
            "int *d = new int[100001]();",
        ),
    ] {
        let out = paste(&recipe, &on_a_used_stack(wrong))
            .expect(1, &["  WA "])
            .out;
        assert!(!out.contains("standard error"), "{out}");
        paste(&recipe, &on_a_used_stack(mended)).expect(0, &[" 0 failed"]);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_flag_for_mingw_stops_the_program_without_a_message() {
    let flag = "-fsanitize-undefined-trap-on-error";
    assert!(failures().1.contains(flag));
    let recipe = recipes()[0].replace("mine.cpp", &format!("{flag} mine.cpp"));
    paste(&recipe, RIGHT).expect(0, &[" 0 failed"]);
    let stopped = paste(&recipe, &RIGHT.replace("y < 0 || ", "")).expect(1, &["  RE "]);
    assert!(!stopped.out.contains("out of bounds"), "{}", stopped.out);
}
