//! The benchmark's inputs, made from a fixed seed.

use fastrand::Rng;
use std::io::{self, Write};

const SEED: u64 = 12851;

#[derive(Clone, Copy)]
pub enum Input {
    /// Cases, nodes and edges. The goal is the last node, which no edge touches.
    Graphs(usize, u32, usize),
    /// The side, and the percentage of monsters.
    Maze(usize, u8),
    Positions(usize, usize),
    /// A tree of this many nodes, so that all of them are printed.
    Tree(u32),
    Nothing,
}

impl Input {
    pub fn describe(self) -> String {
        match self {
            Self::Graphs(cases, nodes, edges) => {
                format!("{cases} × ({nodes} nodes, {edges} edges)")
            }
            Self::Maze(side, monsters) => format!("{side}×{side}, {monsters}% monsters"),
            Self::Positions(n, k) => format!("{n} {k}"),
            Self::Tree(nodes) => format!("a tree of {nodes} nodes"),
            Self::Nothing => "the floor: an empty program".to_owned(),
        }
    }

    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        let mut random = Rng::with_seed(SEED);
        match self {
            Self::Graphs(cases, nodes, edges) => {
                writeln!(out, "{cases}")?;
                for _ in 0..cases {
                    writeln!(out, "{nodes} {edges}")?;
                    for _ in 0..edges {
                        writeln!(out, "{} {}", random.u32(1..nodes), random.u32(1..nodes))?;
                    }
                    writeln!(out, "1 {nodes}")?;
                }
            }
            Self::Maze(side, monsters) => {
                writeln!(out, "{side} {side}")?;
                for row in 0..side {
                    // Clear corners keep the search from ending before it has begun.
                    let is_clear =
                        |column: usize| row.max(column) < 8 || row.min(column) + 8 >= side;
                    let cell = |column| {
                        if is_clear(column) || random.u8(..100) >= monsters {
                            '1'
                        } else {
                            '0'
                        }
                    };
                    writeln!(out, "{}", (0..side).map(cell).collect::<String>())?;
                }
            }
            Self::Nothing => {}
            Self::Positions(n, k) => writeln!(out, "{n} {k}")?,
            Self::Tree(nodes) => {
                writeln!(out, "{nodes} {}", nodes - 1)?;
                for node in 2..=nodes {
                    writeln!(out, "{} {node}", random.u32(1..node))?;
                }
            }
        }
        out.flush()
    }
}
