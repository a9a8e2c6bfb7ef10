//! A wrong node or a wrong call is reported at the caller's line, with and without the recorder.

use crate::XTASK;
use itertools::Itertools;
use testkit::Scratch;

const OUTSIDE: &str = "node 9 is outside a search of size 5";
const PAST: &str = "edge (1, 9) is past node 4";

/// Each call, and what its panic says.
const MISUSES: [(&str, &str); 17] = [
    ("bfs.push(9)", OUTSIDE),
    ("bfs.reach(9)", OUTSIDE),
    ("bfs.seen(9)", OUTSIDE),
    ("bfs.start(9)", OUTSIDE),
    ("Bfs::new(5, 9)", OUTSIDE),
    ("Bfs::on_graph(&graph, 9)", OUTSIDE),
    ("Bfs::on_grid(&grid, 999)", "node 999 is outside a search"),
    ("(bfs.pop(), bfs.start(2))", "in the middle of a search"),
    ("Bfs::empty(usize::MAX)", "too many nodes"),
    ("Bfs::new(usize::MAX, 0)", "too many nodes"),
    ("graph.neighbours(5)", "node 5 is not in the graph"),
    ("graph.neighbours(usize::MAX)", "is not in the graph"),
    ("Graph::directed(4, [(1, 9)])", PAST),
    ("Graph::undirected(4, [(1, 9)])", PAST),
    ("Graph::directed(usize::MAX, [])", "too large a graph"),
    ("Graph::undirected(usize::MAX, [])", "too large a graph"),
    ("grid.cell(3, 1)", "row 3, column 1 is outside a grid"),
];

#[test]
fn each_panic_names_the_line_in_main() {
    let arms = MISUSES.map(|(call, _)| format!("{call:?} => {{ let _ = {call}; }}"));
    let main = format!(
        "use common::{{Bfs, Graph, Grid}};
        fn main() {{
            let (graph, grid) = (Graph::directed(4, [(1, 2)]), Grid::new(2, 2, |_, _| true));
            let mut bfs = Bfs::on_graph(&graph, 1);
            match std::io::read_to_string(std::io::stdin()).unwrap().trim() {{
                {}
                _ => {{}}
            }}
        }}",
        arms.iter().format("\n")
    );
    let scratch = Scratch::workspace();
    scratch.problem("slips", &main);
    for (arm, (call, cause)) in arms.iter().zip(MISUSES) {
        let line = main.lines().position(|line| line.contains(arm)).unwrap() + 1;
        let place = format!("main.rs:{line}:");
        scratch.sample("slips", call, "never printed");
        for command in ["test", "trace"] {
            let seen = scratch.run(XTASK, &[command, "slips"]);
            seen.expect(1, &[&place, cause]);
        }
    }
}
