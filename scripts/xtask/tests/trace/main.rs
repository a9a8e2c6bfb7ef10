//! What `trace` prints and draws, on small, large and bad inputs.

mod crash;
mod misuse;

use testkit::{Scratch, Seen, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// The text and the picture of one trace.
fn trace(problem: &str, input: &str) -> (Seen, String) {
    let scratch = Scratch::new();
    scratch.write("input", input);
    let seen = scratch
        .run(XTASK, &["trace", problem, "input", "--svg", "out.svg"])
        .expect(0, &[]);
    let picture = scratch.read("out.svg");
    assert!(seen.out.lines().count() < 400 && picture.len() < 2_000_000);
    assert!(!picture.contains("<script"));
    (seen, picture)
}

fn squeezed(row: &str) -> String {
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn open_maze(side: usize) -> String {
    format!(
        "{side} {side}\n{}",
        format!("{}\n", "1".repeat(side)).repeat(side)
    )
}

#[test]
fn rows_show_pushes_ties_skips_and_the_queue() {
    let (seen, _) = trace("monster-maze", "2 3\n110\n111\n");
    let rows: Vec<_> = seen.out.lines().map(squeezed).collect();
    let expected = [
        "1 (1,1) 0 (2,1) (1,2) - - (2,1) (1,2)",
        "2 (2,1) 1 (2,2) - (1,1) (1,2) (2,2)",
        "3 (1,2) 1 - (2,2) (1,1) (1,3)# (2,2)",
        "4 (2,2) 2 (2,3) - (1,2) (2,1) (2,3)",
        "5 (2,3) 3 - - - -",
    ];
    assert_eq!(rows[1..6], expected);
    assert!(seen.out.ends_with("Answer:\n4\n"));
}

#[test]
fn both_shortest_paths_stand_out() {
    let (_, picture) = trace("boj-12851", "5 17\n");
    // 5 10 9 18 17 and 5 4 8 16 17: eight edges on eight nodes.
    assert_eq!(picture.matches("class=\"node best\"").count(), 8);
    assert_eq!(picture.matches(" best\" d=").count(), 8);
    assert!(trace("boj-12851", "1 27853\n")
        .1
        .contains("68 shortest paths"));
}

#[test]
fn searches_that_find_nothing_say_so() {
    trace("monster-maze", "1 2\n01\n")
        .0
        .expect(0, &["The start is blocked", "-1"]);
    let (seen, picture) = trace("node-distance", "2\n2 0\n1 2\n1 0\n1 1\n");
    seen.expect(
        0,
        &[
            "Case 1 of 2",
            "ran empty",
            "Case 2 of 2",
            "Stopped at 1, depth 0",
        ],
    );
    assert_eq!(picture.matches("class=\"node best\"").count(), 1);
}

#[test]
fn large_inputs_are_summed_up() {
    let (seen, picture) = trace("monster-maze", &open_maze(200));
    seen.expect(
        0,
        &["39970 steps left out", "Stopped at (200,200), depth 398"],
    );
    assert!(picture.contains("398 moves over 399 cells"));
    let (seen, picture) = trace("monster-maze", &open_maze(1000));
    seen.expect(0, &["1000000 steps, 1000000 nodes queued"]);
    assert!(picture.contains("top left 250×250"));
    assert!(trace("boj-12851", "100000 0\n")
        .1
        .contains("99971 layers left out"));
    let (seen, _) = trace(
        "node-distance",
        &format!("5000\n{}", "1 0\n1 1\n".repeat(5000)),
    );
    seen.expect(0, &["Left out: 950+ of 1000+", "4950 more lines left out"]);
}

#[test]
fn a_right_solution_is_traced_far_past_the_statements_size() {
    let (seen, _) = trace("monster-maze", &open_maze(3000));
    seen.expect(
        0,
        &["9000000 steps, 9000000 nodes queued", "Answer:\n5999\n"],
    );
}

#[test]
fn a_search_from_every_node_is_traced_to_its_answer() {
    let scratch = Scratch::workspace();
    // As in Baekjoon 1325. On a one-way path, the searches pop 3000 + 2999 + … + 1 nodes.
    let main = r#"fn main() {
        let graph = common::Graph::directed(3000, (1..3000).map(|node| (node, node + 1)));
        let mut popped = 0;
        for start in 1..=3000 {
            let mut bfs = common::Bfs::on_graph(&graph, start);
            while let Some((node, _)) = bfs.pop() {
                popped += 1;
                for next in graph.neighbours(node) { bfs.push(next); }
            }
        }
        println!("{popped}");
    }"#;
    scratch.problem("every", main);
    let seen = scratch.run(XTASK, &["trace", "every", "-"]);
    seen.expect(0, &["of 1000+", "Answer:\n4501500\n"]);
}

#[test]
fn bad_input_shows_the_solutions_own_error() {
    let scratch = Scratch::new();
    scratch.write("bad", "2 1\n1 3\n");
    let seen = scratch
        .run(XTASK, &["trace", "bfs-order", "bad", "--svg", "out.svg"])
        .expect(1, &[]);
    assert_eq!(
        seen.err,
        "error: line 2: expected a node from 1 to 2, found \"3\"\n"
    );
    assert!(seen.out.is_empty() && !scratch.path("out.svg").exists());
    XTASK
        .run(&["trace", "bfs-order", "no-such"])
        .expect(2, &["no-such is not a file"]);
}

#[test]
fn standard_input_is_read_for_a_dash_and_the_sample_is_named() {
    let scratch = Scratch::new();
    let piped = |input: &[u8], arguments: &[&str]| {
        scratch.write("piped", input);
        let file = std::fs::File::open(scratch.path("piped")).unwrap();
        Seen::of(XTASK.command().args(arguments).stdin(file))
    };
    let seen = piped(b"3 5", &["trace", "12851"]).expect(0, &["Answer:\n4\n2\n"]);
    assert!(seen.err.starts_with("Tracing testcases") && seen.err.contains("sample.in"));
    for input in [&b"3 5\n"[..], b"\xFF\xFE3\0 \x005\0"] {
        let seen = piped(input, &["trace", "12851", "-"]).expect(0, &["Answer:\n2\n2\n"]);
        assert_eq!(seen.err, "");
    }
    piped(b"", &["trace", "12851", "-"]).expect(1, &["standard input is empty"]);
}

#[test]
fn push_and_reach_keep_their_results_and_show_alike() {
    let scratch = Scratch::workspace();
    let main = r#"fn main() {
        let mut bfs = common::Bfs::new(3, 0);
        bfs.pop();
        println!("{:?}", [bfs.push(1), bfs.reach(1), bfs.reach(2), bfs.push(2), bfs.push(0)]);
    }"#;
    scratch.problem("mixed", main);
    scratch.sample("mixed", "", "");
    let seen = scratch.run(XTASK, &["trace", "mixed"]);
    let seen = seen.expect(0, &["[true, true, true, false, false]"]);
    assert_eq!(
        squeezed(seen.out.lines().nth(1).unwrap()),
        "1 0 0 1 2 1 2 0 1 2"
    );
}

#[test]
fn only_an_unchanged_picture_is_replaced() {
    let scratch = Scratch::new();
    let draw = |problem| scratch.run(XTASK, &["trace", problem, "--svg", "out.svg"]);
    draw("bfs-order").expect(0, &[]);
    draw("monster-maze").expect(0, &[]);
    for mine in [
        scratch.read("out.svg").replace("Answer", "My answer"),
        "notes".to_owned(),
    ] {
        scratch.write("out.svg", &mine);
        draw("bfs-order").expect(2, &["out.svg exists"]);
        assert_eq!(scratch.read("out.svg"), mine);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let call = ["trace", "bfs-order", "testcases/bfs-order/sample.in"];
    let seen = Seen::of(XTASK.command().args(call).stdout(writer));
    assert_eq!(seen.expect(0, &[]).err, "");
}

#[test]
fn an_odd_space_in_a_name_or_in_the_answer_is_escaped() {
    let scratch = Scratch::workspace();
    let main = r#"fn main() {
        common::name_nodes!(|node| format!("a\u{2005}{node}"));
        common::Bfs::new(1, 0).pop();
        println!("1\u{A0}2");
    }"#;
    scratch.problem("spaces", main);
    scratch.sample("spaces", "", "1 2");
    let seen = scratch.run(XTASK, &["trace", "spaces", "--svg", "out.svg"]);
    for text in [seen.expect(0, &[]).out, scratch.read("out.svg")] {
        assert!(
            text.contains(r"a\u{2005}0") && text.contains(r"1\u{a0}2"),
            "{text}"
        );
    }
}

#[test]
fn a_solution_may_name_its_nodes_and_names_stay_text() {
    let scratch = Scratch::workspace();
    let main = r#"fn main() {
        common::name_nodes!(|node| format!("<b>\x1b{}", node + 1));
        let mut bfs = common::Bfs::new(2, 0);
        while let Some((node, _)) = bfs.pop() {
            if node == 1 { println!("<script>"); std::process::exit(0); }
            bfs.reach(1);
        }
    }"#;
    scratch.problem("named", main);
    scratch.sample("named", "", "<script>");
    scratch
        .run(XTASK, &["trace", "named", "--svg", "out.svg"])
        .expect(0, &[r"Stopped at <b>\u{1b}2"]);
    let picture = scratch.read("out.svg");
    assert!(
        picture.contains("&lt;b&gt;") && !picture.contains("<script") && !picture.contains('\x1b')
    );
    let bundle = scratch
        .run(XTASK, &["bundle", "--stdout"])
        .expect(0, &[])
        .out;
    assert!(!bundle.contains("Recorder"));
}

#[test]
fn the_documented_names_from_a_grid_build_both_ways_without_a_warning() {
    let scratch = Scratch::workspace();
    let docs = scratch.read("crates/common/src/lib.rs");
    let mut lines = docs.lines().filter_map(|line| line.strip_prefix("/// "));
    let call = lines.find(|line| line.contains("maze.clone()")).unwrap();
    let main = format!(
        "fn main() {{
            let maze = common::Grid::new(2, 3, |_, _| true);
            {call}
            common::Bfs::new(100, 2 * maze.cell(2, 3) + 1).pop();
            println!(\"1\");
        }}"
    );
    scratch.problem("states", &main);
    scratch.sample("states", "1", "1");
    assert_eq!(scratch.run(XTASK, &["test"]).expect(0, &[]).err, "");
    let seen = scratch.run(XTASK, &["trace", "states", "-"]);
    assert_eq!(seen.expect(0, &["Stopped at (2, 3)"]).err, "");
}

#[test]
fn starts_restarts_grids_and_threads_show_as_what_they_are() {
    let scratch = Scratch::workspace();
    let main = r#"use common::{Bfs, Graph, Grid};
    fn components() {
        let graph = Graph::undirected(5, [(1, 3), (2, 3)]);
        let mut bfs = Bfs::from(&graph);
        bfs.start(2);
        for first in 1..=5 {
            bfs.start(first);
            while let Some((node, _)) = bfs.pop() {
                graph.neighbours(node).for_each(|next| drop(bfs.reach(next)));
            }
        }
    }
    fn main() {
        let grid = Grid::new(1, 3, |_, column| column != 2);
        let mut bfs = Bfs::from(&grid);
        for column in 1..=3 {
            bfs.start(grid.cell(1, column));
            while let Some((cell, _)) = bfs.pop() {
                for next in grid.neighbours(cell) { bfs.reach(next); }
            }
        }
        let letters = std::rc::Rc::new(['?', 'a', 'b', 'c', 'd', 'e']);
        common::name_nodes!(move |node| letters[node]);
        std::thread::spawn(components).join().unwrap();
        println!("two\nlines");
    }"#;
    scratch.problem("many", main);
    scratch.sample("many", "", "two\nlines");
    let seen = scratch.run(XTASK, &["trace", "many", "--svg", "out.svg"]);
    let rows: Vec<_> = seen.out.lines().map(squeezed).collect();
    let expected = [
        "Search 1 of 2",
        "step node depth pushed tied skipped queue",
        "Start at (1,1)",
        "1 (1,1) 0 - - (1,2)# -",
        "Restart at (1,3)",
        "2 (1,3) 0 - - (1,2)# -",
        "# marks a blocked cell.",
        "The queue ran empty: 2 steps, 2 nodes queued, 1 restart.",
        "",
        "Search 2 of 2",
        "step node depth pushed tied skipped queue",
        "Start at b a",
        "1 b 0 c - - a c",
        "2 a 0 - c - c",
        "3 c 1 - - a b -",
        "Restart at d",
        "4 d 0 - - - -",
        "Restart at e",
        "5 e 0 - - - -",
    ];
    assert!(
        rows.starts_with(&expected.map(String::from)),
        "{}{}",
        seen.out,
        seen.err
    );
    let picture = scratch.read("out.svg");
    assert!(picture.contains("class=\"wall\"") && picture.contains("class=\"start\""));
    assert_eq!(picture.matches("\nrestart\n").count(), 2);
    // Only b to c and a to c: no start hangs from an edge.
    let edges = picture
        .lines()
        .filter(|line| line.contains("class=\"edge") && line.contains('L'));
    assert_eq!(edges.count(), 2);
}
