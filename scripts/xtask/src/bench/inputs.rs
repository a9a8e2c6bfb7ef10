//! The benchmark's inputs, made from a fixed seed.

use fastrand::Rng;
use itertools::Itertools;
use std::io::{self, Write};

const SEED: u64 = 12851;

#[derive(Clone, Copy)]
pub enum Input {
    /// Cases, nodes and edges. The goal is the last node, which no edge touches.
    Graphs(usize, u32, usize),
    /// The same, with Windows' line ends.
    GraphsCrlf(usize, u32, usize),
    /// The side, and the percentage of monsters.
    Maze(usize, u8),
    Positions(usize, usize),
    /// This many numbers below 10⁹.
    Numbers(usize),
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
            Self::GraphsCrlf(..) => "the same with CRLF".to_owned(),
            Self::Numbers(count) => format!("{count} numbers below 10⁹"),
            Self::Nothing => "none".to_owned(),
        }
    }

    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        let mut random = Rng::with_seed(SEED);
        match self {
            Self::Graphs(cases, nodes, edges) | Self::GraphsCrlf(cases, nodes, edges) => {
                let end = if matches!(self, Self::Graphs(..)) {
                    "\n"
                } else {
                    "\r\n"
                };
                write!(out, "{cases}{end}")?;
                for _ in 0..cases {
                    write!(out, "{nodes} {edges}{end}")?;
                    for _ in 0..edges {
                        write!(
                            out,
                            "{} {}{end}",
                            random.u32(1..nodes),
                            random.u32(1..nodes)
                        )?;
                    }
                    write!(out, "1 {nodes}{end}")?;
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
            Self::Numbers(count) => {
                let numbers = (0..count).map(|_| random.u32(..1_000_000_000));
                writeln!(out, "{count}\n{}", numbers.format(" "))?;
            }
        }
        out.flush()
    }
}
