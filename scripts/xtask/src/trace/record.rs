//! The searches of one run, read from the events that `common`'s BFS wrote.

use crate::terminal::{count, shorten};
use crate::workspace::Problem;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::HashMap;

pub struct Trace<'a> {
    pub problem: &'a Problem,
    pub searches: Vec<Search>,
    /// True if there were more searches than were recorded.
    pub has_more: bool,
    pub answer: String,
}

#[derive(Default)]
pub struct Search {
    pub grid: Option<Grid>,
    /// The first steps, or all of them.
    pub steps: Vec<Step>,
    /// The nodes that entered the queue in those steps, in order, with their depths.
    pub queued: Vec<(usize, usize)>,
    /// The totals, which also count what was not recorded.
    pub step_count: usize,
    queued_count: usize,
    /// The node popped last and its depth, unless the queue ran empty after it.
    pub stop: Option<(usize, usize)>,
    names: HashMap<usize, String>,
    /// The record broke off, and the program exited before it gave the totals.
    is_unfinished: bool,
}

#[derive(Default)]
pub struct Step {
    pub node: usize,
    pub depth: usize,
    pub pushed: Vec<usize>,
    pub tied: Vec<usize>,
    pub skipped: Vec<usize>,
    /// How much of `queued` had entered by the end of this step.
    pub queue_end: usize,
}

pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    /// Which cells are free: all of a small grid, the top left of a large one.
    pub free: Vec<Vec<bool>>,
}

impl Grid {
    /// The row and the column, from 1, or `None` on the border around the grid.
    pub fn place(&self, node: usize) -> Option<(usize, usize)> {
        let (row, column) = (node / (self.columns + 1), node % (self.columns + 1));
        ((1..=self.rows).contains(&row) && column > 0).then_some((row, column))
    }

    /// `None` outside the part that was recorded.
    pub fn is_free(&self, node: usize) -> Option<bool> {
        let (row, column) = self.place(node)?;
        self.free.get(row - 1)?.get(column - 1).copied()
    }
}

impl<'a> Trace<'a> {
    pub fn parse(problem: &'a Problem, log: &str, output: &[u8]) -> Result<Self> {
        let answer = String::from_utf8_lossy(output).into_owned();
        let mut trace = Self {
            problem,
            searches: Vec::new(),
            has_more: false,
            answer,
        };
        for line in log.lines() {
            trace
                .add(line)
                .with_context(|| format!("cannot follow the event {line:?}"))?;
        }
        Ok(trace)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let (number, event) = line.split_once(' ')?;
        match event {
            "start" => self.searches.push(Search::default()),
            "more" => self.has_more = true,
            "cut" => self.searches.last_mut()?.is_unfinished = true,
            _ => self
                .searches
                .get_mut(number.parse::<usize>().ok()?)?
                .add(event)?,
        }
        Some(())
    }

    /// `None` for a lone search. With one search for each line of the answer, they are cases.
    pub fn heading(&self, index: usize) -> Option<String> {
        let total = self.searches.len();
        let is_case = self.answer.lines().take(total + 1).count() == total;
        let (noun, plus) = (
            if is_case { "Case" } else { "Search" },
            if self.has_more { "+" } else { "" },
        );
        (total > 1).then(|| format!("{noun} {} of {total}{plus}", index + 1))
    }

    /// What to say when only the first `shown` searches are shown.
    pub fn left_out(&self, shown: usize) -> Option<String> {
        let (total, plus) = (self.searches.len(), if self.has_more { "+" } else { "" });
        (shown < total).then(|| {
            format!(
                "Left out: the last {}{plus} of {total}{plus} searches.",
                total - shown
            )
        })
    }

    /// The first lines of the answer, and a count of the rest.
    pub fn answer_lines(&self, most: usize) -> Vec<String> {
        let mut lines = self.answer.lines();
        let mut shown = lines
            .by_ref()
            .take(most)
            .map(|line| shorten(line, 200))
            .collect_vec();
        let rest = lines.count();
        shown.extend((rest > 0).then(|| format!("… {} left out", count(rest, "more line"))));
        shown
    }
}

impl Search {
    fn add(&mut self, event: &str) -> Option<()> {
        let (kind, values) = event.split_once(' ')?;
        let numbers: Vec<usize> = values
            .split(' ')
            .map_while(|value| value.parse().ok())
            .collect();
        match (kind, &numbers[..], self.steps.last_mut()) {
            ("grid", &[rows, columns], _) => {
                self.grid = Some(Grid {
                    rows,
                    columns,
                    free: Vec::new(),
                })
            }
            ("row", ..) => self
                .grid
                .as_mut()?
                .free
                .push(values.bytes().map(|digit| digit == b'1').collect()),
            ("name", &[node, ..], _) => drop(
                self.names
                    .insert(node, shorten(values.split_once(' ')?.1, 16)),
            ),
            ("pop", &[node, depth], _) => {
                self.steps.push(Step {
                    node,
                    depth,
                    queue_end: self.queued.len(),
                    ..Step::default()
                });
                // These stand if the program exits without ending its search.
                (self.step_count, self.queued_count) = (self.steps.len(), self.queued.len());
                self.stop = Some((node, depth));
            }
            ("pushed", &[node], None) => self.queued.push((node, 0)),
            ("pushed", &[node], Some(step)) => {
                self.queued.push((node, step.depth + 1));
                step.pushed.push(node);
                step.queue_end += 1;
            }
            ("tied", &[node], Some(step)) => step.tied.push(node),
            ("skipped", &[node], Some(step)) => step.skipped.push(node),
            ("tied" | "skipped", _, None) => {}
            ("end", &[steps, queued, node, depth, ran_empty], _) => {
                (self.step_count, self.queued_count) = (steps, queued);
                self.is_unfinished = false;
                self.stop = (steps > 0 && ran_empty == 0).then_some((node, depth));
            }
            _ => return None,
        }
        Some(())
    }

    pub fn name(&self, node: usize) -> String {
        match (
            self.names.get(&node),
            self.grid.as_ref().and_then(|grid| grid.place(node)),
        ) {
            (Some(name), _) => name.clone(),
            (None, Some((row, column))) => format!("({row},{column})"),
            (None, None) => node.to_string(),
        }
    }

    pub fn is_whole(&self) -> bool {
        !self.is_unfinished && self.steps.len() == self.step_count
    }

    pub fn summary(&self) -> String {
        if self.is_unfinished {
            return format!(
                "The program exited after {} or more steps.",
                self.step_count
            );
        }
        if self.queued_count == 0 {
            return "The start is blocked, so nothing entered the queue.".to_owned();
        }
        let totals = format!(
            "{}, {} queued",
            count(self.step_count, "step"),
            count(self.queued_count, "node")
        );
        match self.stop {
            Some((node, depth)) => {
                format!("Stopped at {}, depth {depth}: {totals}.", self.name(node))
            }
            None if self.step_count == 0 => format!("Nothing was popped: {totals}."),
            None => format!("The queue ran empty: {totals}."),
        }
    }

    /// `queued`, split by depth.
    pub fn layers(&self) -> Vec<&[(usize, usize)]> {
        self.queued.chunk_by(|a, b| a.1 == b.1).collect()
    }

    /// For each node, where its shortest paths come from: once for each edge, the first one first.
    pub fn parents(&self) -> HashMap<usize, Vec<usize>> {
        let edges = self.steps.iter().flat_map(|step| {
            step.pushed
                .iter()
                .chain(&step.tied)
                .map(|&next| (next, step.node))
        });
        edges.into_group_map()
    }

    /// The node that the search stopped at, if the way there was recorded.
    pub fn goal(&self) -> Option<usize> {
        self.stop.filter(|_| self.is_whole()).map(|(node, _)| node)
    }
}
