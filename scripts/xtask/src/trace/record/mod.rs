//! The searches of one run, and what the table and the picture ask of them.

mod events;

use itertools::{chain, Itertools};
use judge::terminal::{count, shorten};
use judge::workspace::Problem;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub struct Trace<'a> {
    pub problem: &'a Problem,
    pub searches: Vec<Search>,
    /// True if there were more searches than were recorded.
    pub has_more: bool,
    /// `None` if the program ended badly.
    answer: Option<String>,
    /// The search that the program worked on last.
    current: usize,
}

#[derive(Default)]
pub struct Search {
    pub grid: Option<Grid>,
    /// The first steps, or all of them.
    pub steps: Vec<Step>,
    /// The nodes that entered the queue in those steps, in order, with their depths.
    pub queued: Vec<(usize, usize)>,
    /// Where in `queued` the starts of each round stand. A round ends when the queue runs empty.
    rounds: Vec<Range<usize>>,
    /// The totals, which also count what was not recorded.
    pub step_count: usize,
    queued_count: usize,
    /// The node popped last and its depth, unless the queue ran empty after it.
    pub stop: Option<(usize, usize)>,
    names: HashMap<usize, String>,
    /// The record broke off at the limit on events.
    pub is_cut: bool,
    /// It was cut, and the program exited before it gave the totals.
    is_unfinished: bool,
    ending: Ending,
}

/// How sure it is that a search stopped on purpose, so that its last node is a goal.
#[derive(Default, PartialEq)]
enum Ending {
    /// Also once it is dropped, since that happens too when the program returns an error.
    #[default]
    Open,
    /// The program came back to it, so it may be waiting for a search inside its loop.
    Resumed,
    Panicked,
    /// The program went on to another search, or ended well.
    OnPurpose,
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

impl Trace<'_> {
    /// The search that was under way at a failure.
    pub fn failed(&self) -> Option<usize> {
        let ending = |index: usize| &self.searches[index].ending;
        let open = (0..self.searches.len()).filter(|&index| *ending(index) != Ending::OnPurpose);
        open.max_by_key(|&index| (*ending(index) == Ending::Panicked, index == self.current))
    }

    /// The searches to show if there is room for `most`: the failed one, and then the first ones.
    pub fn chosen(&self, most: usize) -> impl Iterator<Item = usize> {
        let all = chain(self.failed(), 0..self.searches.len());
        all.unique().take(most)
    }

    /// `None` for a lone search.
    pub fn heading(&self, index: usize) -> Option<String> {
        let (total, plus) = (self.searches.len(), if self.has_more { "+" } else { "" });
        let noun = if self.problem.one_search_per_case {
            "Case"
        } else {
            "Search"
        };
        (total > 1).then(|| format!("{noun} {} of {total}{plus}", index + 1))
    }

    /// What to say when at most `shown` searches are shown.
    pub fn left_out(&self, shown: usize) -> impl Iterator<Item = String> {
        let (total, plus) = (self.searches.len(), if self.has_more { "+" } else { "" });
        let rest = total.saturating_sub(shown);
        let rest = (rest > 0).then(|| format!("Left out: {rest}{plus} of {total}{plus} searches."));
        let has_failed_late = self.has_more && self.answer.is_none();
        let late = format!("The failure came after search {total}, the last that a trace records.");
        chain(rest, has_failed_late.then_some(late))
    }

    /// The first lines of the answer, and a count of the rest.
    pub fn answer_lines(&self, most: usize) -> Option<Vec<String>> {
        let mut lines = self.answer.as_ref()?.lines();
        let mut shown = lines
            .by_ref()
            .take(most)
            .map(|line| shorten(line, 200))
            .collect_vec();
        let rest = lines.count();
        shown.extend((rest > 0).then(|| format!("… {} left out", count(rest, "more line"))));
        Some(shown)
    }
}

impl Search {
    pub fn name(&self, node: usize) -> String {
        let place = self.grid.as_ref().and_then(|grid| grid.place(node));
        match (self.names.get(&node), place) {
            (Some(name), _) => name.clone(),
            (None, Some((row, column))) => format!("({row},{column})"),
            (None, None) => node.to_string(),
        }
    }

    /// Where the record breaks off, its last step may be incomplete.
    pub fn whole_steps(&self) -> usize {
        self.steps.len().saturating_sub(usize::from(self.is_cut))
    }

    /// What to say if steps are missing from the record.
    pub fn unrecorded(&self) -> Option<String> {
        let steps = count(self.whole_steps(), "step");
        let remark = format!("The run is too long to record, so this search is cut after {steps}.");
        self.is_cut.then_some(remark)
    }

    pub fn summary(&self) -> String {
        if self.is_unfinished {
            let how = match self.ending {
                Ending::OnPurpose => "ended",
                _ => "failed",
            };
            return format!("The program {how} some time after the cut, so there are no totals.");
        }
        if self.queued_count == 0 {
            return match self.grid {
                Some(_) => "The start is blocked or missing, so nothing entered the queue.",
                None => "Nothing entered the queue.",
            }
            .to_owned();
        }
        let restarts = match self.rounds.len() {
            rounds @ 2.. if !self.is_cut => format!(", {}", count(rounds - 1, "restart")),
            _ => String::new(),
        };
        let totals = format!(
            "{}, {} queued{restarts}",
            count(self.step_count, "step"),
            count(self.queued_count, "node")
        );
        match self.stop {
            Some((node, depth)) if self.ending == Ending::OnPurpose => {
                format!("Stopped at {}, depth {depth}: {totals}.", self.name(node))
            }
            Some((node, _)) => {
                let name = self.name(node);
                format!("The program failed some time after it popped {name}: {totals}.")
            }
            None if self.step_count == 0 => format!("Nothing was popped: {totals}."),
            None => format!("The queue ran empty: {totals}."),
        }
    }

    /// `queued`, split by round and by depth.
    pub fn layers(&self) -> Vec<&[(usize, usize)]> {
        let bounds = self.rounds.iter().map(|round| round.start);
        let rounds = bounds.chain([self.queued.len()]).tuple_windows();
        rounds
            .flat_map(|(from, to)| self.queued[from..to].chunk_by(|a, b| a.1 == b.1))
            .collect()
    }

    /// The nodes that were started just before step `index`, if the search has more than one start.
    pub fn started_before(&self, index: usize) -> Vec<usize> {
        let round = self
            .rounds
            .binary_search_by_key(&index, |round| round.start);
        let starts = round.map_or(&[][..], |round| &self.queued[self.rounds[round].clone()]);
        let shown = starts.iter().filter(|_| self.has_many_starts());
        shown.map(|&(node, _)| node).collect()
    }

    /// The starts of all rounds, if there is more than one: a lone start needs no mark.
    pub fn marked_starts(&self) -> HashSet<usize> {
        let rounds = self.rounds.iter();
        rounds
            .flat_map(|round| self.started_before(round.start))
            .collect()
    }

    fn has_many_starts(&self) -> bool {
        self.rounds.len() > 1 || self.rounds.iter().any(|round| round.len() > 1)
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

    /// The node that the search stopped at, if it meant to and the way there was recorded.
    pub fn goal(&self) -> Option<usize> {
        let is_goal = !self.is_cut && self.ending == Ending::OnPurpose;
        self.stop.filter(|_| is_goal).map(|(node, _)| node)
    }
}
