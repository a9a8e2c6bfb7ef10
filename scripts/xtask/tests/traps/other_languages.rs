//! The causes in `scripts/failures.md` that take C, C++, Java or Python show their symptoms too.

use crate::{cases_with, with_edits, Edit, XTASK};
use testkit::{Scratch, Seen};

/// C and C++ alike.
const MAZE: &str = r#"#include <stdio.h>
    int n, m, maze[202][202], d[202][202], q[40001][2], head, tail = 1;
    int main() {
        scanf("%d %d", &n, &m);
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) scanf("%1d", &maze[r][c]);
        for (d[1][1] = q[0][0] = q[0][1] = 1; head < tail; head++) for (int i = 0; i < 4; i++) {
            int r = q[head][0], c = q[head][1], y = r + (i == 0) - (i == 1), x = c + (i == 2) - (i == 3);
            if (maze[y][x] == 1 && !d[y][x]) d[y][x] = d[r][c] + 1, q[tail][0] = y, q[tail++][1] = x;
        }
        printf("%d\n", d[n][m]);
    }"#;

/// It marks a point as it leaves, so that each tie goes through the queue and K can count them.
const QUEUED_TIES: &str = r#"import java.util.*;
    public class Main { public static void main(String[] a) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), best = 1 << 30, ways = 0, tail = 1;
        boolean[] seen = new boolean[100001];
        int[] point = new int[9000000], time = point.clone();
        point[0] = n;
        for (int head = 0; head < tail && time[head] <= best; head++) {
            int x = point[head];
            seen[x] = true;
            if (x == k) { best = time[head]; ways++; }
            for (int y : new int[] {x - 1, x + 1, 2 * x}) if (y >= 0 && y <= 100000 && !seen[y]) {
                point[tail] = y; time[tail++] = time[head] + 1;
            }
        }
        System.out.println(best + "\n" + ways);
    } }"#;

const PYTHON_MAZE: &str = "def main():
    n, m = map(int, input().split())
    maze = [list(input()) for _ in range(n)]
    queue = [(0, 0, 1)]
    for r, c, cells in queue:
        if (r, c) == (n - 1, m - 1): return print(cells)
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and maze[y][x] == '1':
                maze[y][x] = '0'; queue.append((y, x, cells + 1))
main()\n";

const PYTHON_DISTANCE: &str = "for case in range(int(input())):
    v, e = map(int, input().split())
    near = [[] for _ in range(v + 1)]
    for _ in range(e):
        a, b = map(int, input().split())
        near[a].append(b); near[b].append(a)
    s, g = map(int, input().split())
    depth, queue = {s: 0}, [s]
    for a in queue:
        for b in near[a]:
            if b not in depth: depth[b] = depth[a] + 1; queue.append(b)
    print(f'#{case + 1}', depth.get(g, 0))\n";

/// `call` starts with the problem, and ends with the file.
fn judge(call: &str, source: &str, edits: &[Edit]) -> Seen {
    let (scratch, words) = (Scratch::new(), Vec::from_iter(call.split(' ')));
    scratch.write(words[words.len() - 1], with_edits(source, edits));
    let roomy = ["test", "--time-limit", "60"];
    let start = &roomy[..if call.contains("--time-limit") { 1 } else { 3 }];
    scratch.run(XTASK, &[start, &words].concat())
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn a_misread_input_is_a_wrong_answer_or_a_crash_on_a_later_line() {
    judge("maze --cmd mine.c", MAZE, &[]).expect(0, &[]);
    let wrong = ["got      \"0\"", "\n0 passed"];
    judge("maze --cmd mine.c", MAZE, &[("%1d", "%d")]).expect(1, &wrong);

    let header = ("<stdio.h>", "<stdio.h>\n#include <iostream>");
    let sizes = r#"scanf("%d %d", &n, &m);"#;
    let mixed = (sizes, "std::cin >> n >> m;");
    judge("maze --cmd mine.cpp", MAZE, &[header, mixed]).expect(0, &[]);
    let apart = ("std::cin", "std::ios::sync_with_stdio(false); std::cin");
    judge("maze --cmd mine.cpp", MAZE, &[header, mixed, apart]).expect(1, &wrong);

    judge("maze/sample --cmd mine.py", PYTHON_MAZE, &[]).expect(0, &[]);
    let by_words = ("list(input())", "input().split()");
    judge("maze/sample --cmd mine.py", PYTHON_MAZE, &[by_words])
        .expect(1, &["line 8", "IndexError"]);
}

#[test]
#[ignore = "needs gcc, Java and Python"]
fn output_that_goes_to_a_file_or_is_never_written_is_missing() {
    let freopen = (
        "main() {",
        r#"main() { freopen("output.txt", "w", stdout);"#,
    );
    let own_file = (
        "\nmain()",
        "\nimport sys; sys.stdout = open('output.txt', 'w'); main()",
    );
    let unflushed = [
        ("a) {", "a) throws Exception {"),
        (
            "System.out.println",
            "new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out)).write",
        ),
    ];
    for (call, source, edits) in [
        ("maze/sample --cmd mine.c", MAZE, &[freopen][..]),
        ("maze/sample --cmd mine.py", PYTHON_MAZE, &[own_file]),
        (
            "maze/sample --cmd mine.py",
            PYTHON_MAZE,
            &[("\nmain()", "")],
        ),
        ("12851/sample --cmd mine.java", QUEUED_TIES, &unflushed),
    ] {
        judge(call, source, edits).expect(1, &["  WA ", "got      the end of the output"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn queued_ties_need_a_larger_queue_and_not_an_earlier_mark() {
    let call = "12851 --cmd mine.java";
    judge(call, QUEUED_TIES, &[]).expect(0, &[]);
    let small = ("9000000", "1000000");
    let out = judge(call, QUEUED_TIES, &[small])
        .expect(1, &["OutOfBounds"])
        .out;
    assert!(
        cases_with("RE", &out).starts_with("xl-every-path-queued"),
        "{out}"
    );
    assert_eq!(cases_with("WA", &out), "", "{out}");
    let on_entry = ("point[tail] = y;", "seen[y] = true; point[tail] = y;");
    let out = judge(call, QUEUED_TIES, &[small, on_entry])
        .expect(1, &[])
        .out;
    assert!(cases_with("WA", &out).starts_with("sample "), "{out}");
}

#[test]
#[ignore = "needs Python"]
fn a_deep_recursion_crashes_only_on_large_cases() {
    let by_recursion = [
        (
            "def main():",
            "def count(cells): return cells and 1 + count(cells - 1)\ndef main():",
        ),
        ("print(cells)", "print(count(cells))"),
    ];
    let out = judge("maze --cmd mine.py", PYTHON_MAZE, &by_recursion)
        .expect(1, &["RecursionError"])
        .out;
    assert!(cases_with("RE", &out).starts_with("xl-"), "{out}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_missing_ampersand_or_return_and_void_main_are_crashes() {
    judge("maze/sample --cmd mine.c", MAZE, &[("&n, &m", "n, m")]).expect(1, &["  RE ", "SIGSEGV"]);
    let right_output = ["  RE ", "exit code ", "standard output:\n       | 10\n"];
    judge(
        "maze/sample --cmd mine.c",
        MAZE,
        &[("int main", "void main")],
    )
    .expect(1, &right_output);
    // What the usual build makes of this one depends on the compiler.
    let no_return = with_edits(MAZE, &[("int main", "int solve")]) + "int main() { solve(); }";
    judge("maze/sample --checked --cmd mine.cpp", &no_return, &[])
        .expect(1, &["  RE ", "mine.cpp:3"]);
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn an_array_that_is_not_zeroed_is_a_bare_wrong_answer_until_it_is() {
    for (wrong, mended) in [
        ("int d[202][202];", "int d[202][202] = {};"),
        (
            "auto d = new int[202][202];",
            "auto d = new int[202][202]();",
        ),
    ] {
        let run = |d: &str| {
            // What a stack holds at the start depends on the machine, so this one is filled first.
            let apart = "__attribute__((noinline)) void";
            let solve = format!("{apart} solve() {{ {d}");
            let source = with_edits(MAZE, &[("d[202][202], ", ""), ("int main() {", &solve)])
                + &format!(
                    "{apart} fill() {{ volatile int junk[110000]; for (auto &x : junk) x = 7; }}"
                )
                + "int main() { fill(); solve(); }";
            judge("maze/sample --checked --cmd mine.cpp", &source, &[])
        };
        let out = run(wrong).expect(1, &["  WA "]).out;
        assert!(!out.contains("standard error"), "{out}");
        run(mended).expect(0, &[]);
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn the_checks_stop_a_fill_past_the_last_row_and_slow_a_heap_down() {
    let run = |options: &str, start: &str| {
        let header = (
            "<stdio.h>",
            "<stdio.h>\n#include <algorithm>\n#include <queue>",
        );
        let call = format!("maze/sample {options}--cmd mine.cpp");
        judge(
            &call,
            MAZE,
            &[header, ("main() {", &format!("main() {{ {start}"))],
        )
    };
    let past_the_end = "std::fill(&d[0][0], &d[202][0], 0);";
    run("", past_the_end).expect(0, &[]);
    run("--checked ", past_the_end).expect(1, &["index 202 out of bounds"]);
    run(
        "--checked ",
        "for (auto &row : d) std::fill(row, row + 202, 0);",
    )
    .expect(0, &[]);

    let heap = "std::priority_queue<int> heap; for (int i = 0; i < 200000; i++) heap.push(i);";
    run("", heap).expect(0, &[]);
    run("--checked --time-limit 1 ", heap).expect(1, &["  TLE "]);
}

#[test]
#[ignore = "needs gcc"]
fn a_star_overruns_a_short_list_in_c_where_no_check_stops_it() {
    let lists = r#"#include <stdio.h>
        int adj[100001][SLOTS], count[100001], seen[100001] = {0, 1}, q[100001] = {1};
        int main() {
            int v, e, a, b, tail = 1;
            for (scanf("%d %d", &v, &e); e--;) scanf("%d %d", &a, &b), adj[a][count[a]++] = b, adj[b][count[b]++] = a;
            for (int head = 0; head < tail; head++) {
                printf("%d\n", a = q[head]);
                for (int i = 0; i < count[a]; i++) if (!seen[b = adj[a][i]]++) q[tail++] = b;
            }
        }"#;
    for (slots, cases) in [
        ("20", "wide-star-overruns-lists xl-wide-star-overruns-lists"),
        (
            "100",
            "wide-star-overruns-lists xl-wide-star-overruns-lists",
        ),
        ("1000", "xl-wide-star-overruns-lists"),
    ] {
        let call = "bfs-order --memory-limit 1000 --random 200 --seed 1 --cmd mine.c";
        let out = judge(call, lists, &[("SLOTS", slots)]).expect(1, &[]).out;
        assert_eq!(cases_with("WA", &out), format!("{cases} random"), "{out}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn repeated_edges_overrun_a_short_list_in_c_where_no_check_stops_it() {
    let lists = r##"#include <stdio.h>
        #include <string.h>
        int adj[51][SLOTS], count[51], d[51], q[51], t, v, e, a, b, goal;
        int main() {
            scanf("%d", &t);
            for (int c = 1; c <= t; c++) {
                memset(count, 0, sizeof count), memset(d, 0, sizeof d);
                for (scanf("%d %d", &v, &e); e--;) scanf("%d %d", &a, &b), adj[a][count[a]++] = b, adj[b][count[b]++] = a;
                scanf("%d %d", &q[0], &goal);
                for (int head = 0, tail = 1; head < tail; head++) for (int i = 0; i < count[a = q[head]]; i++)
                    if ((b = adj[a][i]) != q[0] && !d[b]) d[q[tail++] = b] = d[a] + 1;
                printf("#%d %d\n", c, d[goal]);
            }
        }"##;
    let call = "node-distance --cmd mine.c";
    judge(call, lists, &[("SLOTS", "1000")]).expect(0, &[]);
    for slots in ["51", "100"] {
        let out = judge(call, lists, &[("SLOTS", slots)]).expect(1, &[]).out;
        assert_eq!(
            cases_with("WA", &out),
            "xl-repeated-edges-overrun-lists",
            "{out}"
        );
    }
}

#[test]
#[ignore = "needs Java"]
fn boxed_times_miss_only_the_tie_after_127_seconds() {
    let boxed = [
        ("int[] point = new int[9000000], time = point.clone();", "int[] point = new int[9000000]; Integer[] time = new Integer[9000000]; Integer first = null; time[0] = 0;"),
        ("best = time[head]; ways++;", "best = time[head]; if (first == null) first = time[head]; if (first == time[head]) ways++;"),
    ];
    let call = "12851 --cmd mine.java";
    let out = judge(call, QUEUED_TIES, &boxed)
        .expect(1, &[" 1 failed"])
        .out;
    assert_eq!(cases_with("WA", &out), "xl-tie-after-128-seconds", "{out}");
    let as_ints = [&boxed[..], &[("first == time", "(int) first == time")]].concat();
    judge(
        "12851/xl-tie-after-128-seconds --cmd mine.java",
        QUEUED_TIES,
        &as_ints,
    )
    .expect(0, &[]);
}

#[test]
#[ignore = "needs Python"]
fn a_row_that_python_shares_is_a_wrong_answer_on_the_sample() {
    let call = "node-distance/sample --cmd mine.py";
    judge(call, PYTHON_DISTANCE, &[]).expect(0, &[]);
    let shared = ("[[] for _ in range(v + 1)]", "[[]] * (v + 1)");
    judge(call, PYTHON_DISTANCE, &[shared]).expect(1, &["  WA "]);

    let call = "maze/sample --cmd mine.py";
    for (marks, code, verdict) in [
        ("[[0] * m for _ in range(n)]", 0, "  AC "),
        ("[[0] * m] * n", 1, "  WA "),
    ] {
        let edits = [
            ("queue = ", &*format!("seen = {marks}; queue = ")),
            ("== '1'", "== '1' and not seen[y][x]"),
            ("maze[y][x] = '0'", "seen[y][x] = 1"),
        ];
        judge(call, PYTHON_MAZE, &edits).expect(code, &[verdict]);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_number_that_java_writes_as_a_character_is_wrong_or_missing() {
    let source = "import java.io.*;
        class Main { public static void main(String[] a) throws IOException {
            BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
            int answer = 10;
            bw.write(answer);
            bw.flush();
        } }";
    let call = "maze/sample --cmd mine.java";
    judge(call, source, &[]).expect(1, &["  WA ", "got      the end of the output"]);
    judge(call, source, &[("(answer)", r#"(answer + "\n")"#)]).expect(0, &[]);
    judge("12851/sample --cmd mine.java", source, &[("10", "4")])
        .expect(1, &["  WA ", r#"got      "\u{4}""#]);
}

#[test]
#[ignore = "needs Java"]
fn a_java_program_that_reads_its_own_file_gives_every_case_the_same_output() {
    let own_file = (
        "a) {",
        r#"a) throws Exception { System.setIn(new java.io.FileInputStream("sample_input.txt"));"#,
    );
    let scratch = Scratch::new();
    scratch.write("sample_input.txt", "5 17");
    scratch.write("mine.java", with_edits(QUEUED_TIES, &[own_file]));
    let call = "test 12851/sample 12851/xl-most-ways --time-limit 60 --cmd mine.java";
    let seen = scratch.run(XTASK, &Vec::from_iter(call.split(' ')));
    seen.expect(1, &["got      \"4\"", "1 passed, 1 failed"]);
}
