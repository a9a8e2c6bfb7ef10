//! Each cause in `scripts/failures.md` that Rust can have shows the symptom that it stands under.

use crate::{
    assert_shown_whole, cases_with, edited, read, report, Edit, ARRAY_QUEUE, SIZES, START_UNMARKED,
    STEPS, XTASK,
};
use itertools::Itertools;

const SIZED_FOR_2178: Edit = ("columns]; rows]", "100]; 100]");

/// What the edited maze program gets on the sample alone, with time for a slow first start.
fn on_the_sample(edits: &[Edit]) -> String {
    let scratch = edited("monster-maze", edits);
    for file in ["sample.in", "sample.out"] {
        scratch.write(
            format!("cases/{file}"),
            read(&format!("testcases/monster-maze/{file}")),
        );
    }
    let call = "test maze --cmd mine.rs --cases cases --time-limit 60";
    scratch.run(XTASK, &Vec::from_iter(call.split(' '))).out
}

#[test]
fn an_endless_loop_is_a_tle_on_the_sample() {
    let out = report(
        "monster-maze",
        &[("pop_front()", "front().copied()")],
        "0.1",
    );
    assert!(cases_with("TLE", &out).starts_with("sample "), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_recursion_or_a_huge_array_is_an_mle_on_the_sample() {
    let back_and_forth = [
        ("fn main()", "fn walk(c: usize) -> Option<usize> { Some(1 + std::hint::black_box(walk(1 - c))?) } fn main()"),
        (SIZES, "walk(0)"),
    ];
    let out = on_the_sample(&back_and_forth);
    // Under a low hard limit the stack overflows first, and the report names that.
    let is_cut = out.contains("ulimit -Hs cut the stack");
    assert!(is_cut || cases_with("MLE", &out) == "sample", "{out}");

    let out = on_the_sample(&[("columns]; rows]", "20_000]; 20_000]")]);
    assert_eq!(cases_with("MLE", &out), "sample", "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_or_late_mark_runs_out_of_memory_on_a_few_cases() {
    use crate::{LATE_MARK, LATE_MARK_IN_MAZE};

    let large = "xl-200x200-open-floods-the-queue xl-200x200-with-detours \
        xl-largest-of-baekjoon-2178";
    let open = "xl-queue-too-small-for-baekjoon-2178";
    let late = format!("{large} {open}");
    let never = format!(
        "m-used-for-n n-used-for-m walk-overflows-u8-or-char xl-200x200-longest-walk {large} \
        xl-long-walk-of-baekjoon-2178 {open} xl-slip-in-one-direction-tall xl-slip-in-one-direction-wide"
    );
    for (problem, edits, cases) in [
        (
            "monster-maze",
            &[("visited[r][c] = true;", "")][..],
            &*never,
        ),
        ("monster-maze", &LATE_MARK_IN_MAZE, &late),
        ("node-distance", &LATE_MARK, "xl-too-many-paths-to-list"),
    ] {
        let out = report(problem, edits, "60");
        assert_eq!(cases_with("MLE", &out), cases, "{out}");
        assert!(
            out.ends_with(&format!(" {} failed\n", cases.split(' ').count())),
            "{out}"
        );
    }
}

#[test]
fn a_program_that_reads_its_own_file_passes_at_most_the_sample() {
    let own_file = (
        "io::stdin()",
        r#"std::fs::File::open("sample_input.txt").unwrap()"#,
    );
    let scratch = edited("node-distance", &[own_file]);
    let ours = read("testcases/node-distance/sample.in");
    // The judge's own sample asks for another way in its second case.
    let the_judges = ours.replace("2 5\n9 9\n", "1 5\n9 9\n");
    for (file, second_line, passed) in [(ours, "#2 2", "sample"), (the_judges, "#2 4", "")] {
        scratch.write("sample_input.txt", file);
        let call = ["test", "node-d", "--cmd", "mine.rs", "--time-limit", "60"];
        let seen = scratch.run(XTASK, &call);
        let out = seen.expect(1, &[&format!("{second_line:?}")]).out;
        assert_eq!(cases_with("AC", &out), passed, "{out}");
        assert_eq!(cases_with("RE", &out), "", "{out}");
    }
}

#[test]
fn a_misread_grid_or_an_exit_out_of_reach_gives_every_maze_the_same_output() {
    for edit in [
        ("== b'1'", "== 1"),
        ("r < 0 || ", "r <= 0 || c <= 0 || "),
        ("(1, 0), ", ""),
        (", (0, 1)", ""),
        ("(rows - 1, columns - 1)", "(rows, columns)"),
    ] {
        let program = crate::compiled("monster-maze", &[edit]);
        let out = report("monster-maze", &[edit], "60");
        assert_eq!(
            cases_with("AC", &out) + &cases_with("RE", &out),
            "",
            "{out}"
        );
        let cases = cases_with("WA", &out);
        let outputs = cases.split(' ').map(|case| program(case, ""));
        assert_eq!(Vec::from_iter(outputs.dedup()), ["-1\n"]);
    }
}

#[test]
fn else_if_between_the_moves_misses_the_exit_but_spares_some_mazes() {
    let only_the_first_move = ("cells + 1));", "cells + 1)); break;");
    let out = report("monster-maze", &[only_the_first_move], "60");
    assert!(out.contains(r#"got      "-1""#), "{out}");
    assert_ne!(cases_with("AC", &out), "", "{out}");
}

#[test]
fn a_program_that_prints_only_at_the_exit_or_to_its_own_file_has_no_output() {
    let silent = [("(1, 0), ", ""), (r#"println!("-1")"#, "()")];
    let own_file = [(
        r#"println!("{cells}")"#,
        r#"std::fs::write("output.txt", cells.to_string()).unwrap()"#,
    )];
    for edits in [&silent[..], &own_file] {
        let out = report("monster-maze", edits, "60");
        assert!(out.contains("\n0 passed"), "{out}");
        assert!(out.contains("got      the end of the output"), "{out}");
    }
}

#[test]
fn an_overrun_array_of_parents_is_a_tle_on_a_maze_beyond_baekjoons_size() {
    // As in C, where an index past the end of a row lands in the next one.
    let edits = [
        ("let mut visited", "let mut parent = vec![(0, 0); 201 * 101]; let mut visited"),
        ("visited[r][c] = true;", "visited[r][c] = true; parent[r * 101 + c] = (row, column);"),
        (
            "return Some(cells);",
            "let back = |&(r, c): &(usize, usize)| (r + c > 0).then(|| parent[r * 101 + c]);
            return Some(std::iter::successors(Some((row, column)), back).map(std::hint::black_box).count());",
        ),
    ];
    let out = report("monster-maze", &edits, "0.5");
    assert!(cases_with("TLE", &out).contains("xl-200x200-"), "{out}");
    let wrong = cases_with("WA", &out) + " " + &cases_with("RE", &out);
    let mut wrong = wrong.split_whitespace();
    assert!(wrong.all(|case| case.starts_with("xl-200x200-")), "{out}");
}

#[test]
fn a_wrong_bound_of_one_move_fails_only_large_cases() {
    let slip = ("x as isize + 1,", "(x as isize + 1) % 100_000,");
    let out = report("boj-12851", &[slip], "60");
    let failed = cases_with("WA", &out);
    assert!(failed.contains("xl-step-onto-last-point"), "{out}");
    assert!(
        failed.split(' ').all(|case| case.starts_with("xl-")),
        "{out}"
    );
}

#[test]
fn a_step_below_zero_shows_as_the_largest_index() {
    let out = report("monster-maze", &[("r < 0 || ", "")], "60");
    assert!(out.contains("index is 18446744073709551615"), "{out}");
}

#[test]
fn arrays_sized_for_2178_fail_only_the_larger_mazes() {
    let out = report("monster-maze", &[SIZED_FOR_2178], "60");
    let large = "xl-200x200-longest-walk xl-200x200-open-floods-the-queue xl-200x200-with-detours";
    assert_eq!(cases_with("RE", &out), large, "{out}");
    assert!(out.ends_with(" 3 failed\n"), "{out}");

    let call = "test maze/sample --cmd mine.rs --time-limit 60 --random 200 --seed 1";
    let scratch = edited("monster-maze", &[SIZED_FOR_2178]);
    let seen = scratch.run(XTASK, &Vec::from_iter(call.split(' ')));
    seen.expect(
        1,
        &[
            "monster-maze/random\n",
            "the len is 100 but the index is 100",
        ],
    );
}

#[test]
fn a_small_infinity_fails_a_maze_within_baekjoons_size() {
    for infinity in [999, 5000] {
        let best_so_far = format!("Some(cells.min({infinity}));");
        let edits = [SIZED_FOR_2178, ("Some(cells);", &best_so_far)];
        let out = report("monster-maze", &edits, "60");
        assert_eq!(
            cases_with("WA", &out),
            "xl-long-walk-of-baekjoon-2178",
            "{out}"
        );
    }
}

#[test]
fn an_unmarked_start_overflows_an_array_queue_within_baekjoons_size() {
    let for_baekjoon = ("rows * columns", "100 * 100");
    let marked = edited("monster-maze", &ARRAY_QUEUE);
    let call = ["test", "maze", "--cmd", "mine.rs", "--time-limit", "60"];
    marked.run(XTASK, &call).expect(0, &[]);

    let unmarked = [&ARRAY_QUEUE[..], &[START_UNMARKED]].concat();
    let out = report("monster-maze", &unmarked, "60");
    let open =
        "queue-too-small xl-200x200-open-floods-the-queue xl-queue-too-small-for-baekjoon-2178";
    assert_eq!(cases_with("RE", &out), open, "{out}");
    assert_shown_whole("monster-maze", "queue-too-small", &out);

    // Only the program that Baekjoon would accept is left with just the book's sizes to fail.
    for (edits, fits) in [(&unmarked[..], false), (&ARRAY_QUEUE, true)] {
        let out = report("monster-maze", &[edits, &[for_baekjoon]].concat(), "60");
        let failed = cases_with("RE", &out);
        let within = failed
            .split(' ')
            .filter(|case| !case.starts_with("xl-200x200"));
        let expected = (!fits).then_some("xl-queue-too-small-for-baekjoon-2178");
        assert_eq!(within.at_most_one().ok(), Some(expected), "{out}");
    }
}

#[test]
fn a_slow_algorithm_is_a_tle_on_large_cases() {
    let marks_in_a_list = [
        (
            "Vec<Vec<bool>> = vec![vec![false; columns]; rows]",
            "Vec<_> = vec![]",
        ),
        ("visited[0][0] = true;", "visited.push((0, 0));"),
        ("!visited[r][c]", "!visited.contains(&(r, c))"),
        ("visited[r][c] = true;", "visited.push((r, c));"),
    ];
    let recursion = format!(
        "fn walk(maze: &[&[u8]], on_path: &mut [[bool; 200]], r: usize, c: usize) -> Option<usize> {{
            if *maze.get(r)?.get(c)? != b'1' || on_path[r][c] {{ return None }}
            if (r + 1, c + 1) == (maze.len(), maze[0].len()) {{ return Some(1) }}
            on_path[r][c] = true;
            let rest = {STEPS}.map(|(down, right)| {{
                walk(maze, on_path, r.wrapping_add_signed(down), c.wrapping_add_signed(right))
            }});
            on_path[r][c] = false;
            Some(1 + rest.into_iter().flatten().min()?)
        }}
        fn main()"
    );
    // It goes 40,000 deep, and only a thread's stack has the same size on every machine.
    let in_a_thread = "std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(64 << 20);
        let search = || walk(&maze, &mut [[false; 200]; 200], 0, 0);
        thread.spawn_scoped(scope, search).unwrap().join().unwrap()
    })";
    let every_path = [("fn main()", &*recursion), (SIZES, in_a_thread)];
    for edits in [&marks_in_a_list[..], &every_path] {
        let out = on_the_sample(edits);
        assert_eq!(cases_with("AC", &out), "sample", "{out}");
        let out = report("monster-maze", edits, "0.1");
        assert!(cases_with("TLE", &out).contains("xl-200x200-open"), "{out}");
        assert_eq!(
            cases_with("WA", &out) + &cases_with("RE", &out),
            "",
            "{out}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_matrix_of_edges_is_an_mle_on_a_large_graph() {
    // Filled with ones, since memory that is never written does not count.
    let matrix =
        "let _matrix = std::hint::black_box(vec![vec![1u8; nodes + 1]; nodes + 1]); for _ in";
    let out = report("bfs-order", &[("for _ in", matrix)], "60");
    assert!(
        cases_with("MLE", &out).contains("xl-too-large-for-a-matrix"),
        "{out}"
    );
    assert!(cases_with("MLE", &out).starts_with("xl-"), "{out}");
}

#[test]
fn a_short_list_of_neighbours_fails_a_star() {
    for (slots, cases) in [
        (20, "wide-star-overruns-lists xl-wide-star-overruns-lists"),
        (100, "wide-star-overruns-lists xl-wide-star-overruns-lists"),
        (1000, "xl-wide-star-overruns-lists"),
    ] {
        let full =
            format!("push(a); assert!(neighbours[a].len().max(neighbours[b].len()) <= {slots});");
        let out = report("bfs-order", &[("push(a);", &full)], "60");
        assert_eq!(cases_with("RE", &out), cases, "{out}");
        assert_eq!(
            out.contains("wide-star-overruns-lists.in\n       | 151 150\n"),
            slots < 150
        );
    }
}

#[test]
fn a_short_list_of_neighbours_fails_repeated_edges() {
    for slots in [100, 997] {
        let full =
            format!("push(a); assert!(neighbours[a].len().max(neighbours[b].len()) <= {slots});");
        let out = report("node-distance", &[("push(a);", &full)], "60");
        assert_eq!(
            cases_with("RE", &out),
            "xl-repeated-edges-overrun-lists",
            "{out}"
        );
    }
}

#[test]
fn a_layer_that_asks_for_the_queues_size_again_is_a_wrong_answer_on_small_cases() {
    for (problem, item, depth, first) in [
        ("node-distance", "(node, depth)", "depth", 0),
        ("monster-maze", "(row, column, cells)", "cells", 1),
        ("boj-12851", "(x, seconds)", "seconds", 0),
    ] {
        // As `for (i = 0; i < q.size(); i++)` does inside `while (!q.empty())`.
        let by_layers = |size: &str| {
            format!(
                "let (mut {depth}, mut i, mut size) = ({first}, 0, 1);
                while let Some({}) = {{
                    if i >= {size} {{ ({depth}, i, size) = ({depth} + 1, 0, queue.len()) }}
                    i += 1;
                    queue.pop_front()
                }}",
                item.replace(depth, "_")
            )
        };
        let plain = format!("while let Some({item}) = queue.pop_front()");
        let call = ["test", problem, "--cmd", "mine.rs", "--time-limit", "60"];
        edited(problem, &[(&plain, &by_layers("size"))])
            .run(XTASK, &call)
            .expect(0, &[]);
        let out = report(problem, &[(&plain, &by_layers("queue.len()"))], "60");
        let cases = cases_with("WA", &out);
        assert!(!cases.is_empty() && !cases.starts_with("xl-"), "{out}");
    }
}

#[test]
fn a_usize_that_is_meant_to_wrap_passes_the_checks_once_it_says_so() {
    for (sum, code) in [
        ("row + down as usize", 1),
        ("row.wrapping_add(down as usize)", 0),
    ] {
        let wrapping = format!("({sum}) as isize");
        let edits = [
            ("row as isize + down", &*wrapping),
            ("(-1, 0)", "(-1isize, 0)"),
        ];
        let scratch = edited("monster-maze", &edits);
        let call = ["test", "maze", "--cmd", "mine.rs", "--time-limit", "60"];
        scratch.run(XTASK, &call).expect(0, &[]);
        let out = scratch
            .run(XTASK, &[&call[..], &["--checked"]].concat())
            .expect(code, &[])
            .out;
        assert_eq!(out.contains("attempt to add with overflow"), code == 1);
    }
}
