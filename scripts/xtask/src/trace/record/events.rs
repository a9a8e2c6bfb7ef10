//! Reads the events that `common`'s BFS wrote.

use super::{Ending, Grid, Search, Step, Trace};
use anyhow::{Context, Result};
use judge::terminal::shorten;
use judge::workspace::Problem;

impl<'a> Trace<'a> {
    /// A program that ended badly has no `output`.
    pub fn parse(problem: &'a Problem, log: &[u8], output: Option<&[u8]>) -> Result<Self> {
        let answer = output.map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        let mut trace = Self {
            problem,
            searches: Vec::new(),
            has_more: false,
            answer,
            current: 0,
        };
        // A program that is stopped may leave half a line.
        let log = String::from_utf8_lossy(log);
        let (whole_lines, _) = log.rsplit_once('\n').unwrap_or_default();
        for line in whole_lines.lines() {
            trace
                .add(line)
                .with_context(|| format!("cannot follow the event {line:?}"))?;
        }
        if output.is_some() {
            trace.confirm(&[Ending::Open, Ending::Resumed]);
        }
        Ok(trace)
    }

    fn confirm(&mut self, endings: &[Ending]) {
        for search in &mut self.searches {
            if endings.contains(&search.ending) {
                search.ending = Ending::OnPurpose;
            }
        }
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let (number, event) = line.split_once(' ')?;
        let number: usize = number.parse().ok()?;
        let is_work = !matches!(event.split(' ').next()?, "end" | "panic" | "name");
        let takes_over = is_work && std::mem::replace(&mut self.current, number) != number;
        if takes_over {
            self.confirm(&[Ending::Open]);
        }
        if event == "more" {
            self.has_more = true;
            return Some(());
        }
        // Searches in several threads may begin out of order.
        let total = self.searches.len().max(number + 1);
        self.searches.resize_with(total, Search::default);
        let search = &mut self.searches[number];
        match search.step_count {
            0 if takes_over => search.ending = Ending::Open,
            _ if takes_over => search.ending = Ending::Resumed,
            _ => {}
        }
        search.add(event)
    }
}

impl Search {
    fn add(&mut self, event: &str) -> Option<()> {
        let (kind, values) = event.split_once(' ').unwrap_or((event, ""));
        let numbers: Vec<usize> = values
            .split(' ')
            .map_while(|value| value.parse().ok())
            .collect();
        match (kind, &numbers[..], self.steps.last_mut()) {
            ("begin", ..) => {}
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
                .push(values.bytes().map(|sign| sign == b'.').collect()),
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
            ("empty", ..) => self.stop = None,
            ("cut", ..) => (self.is_cut, self.is_unfinished) = (true, true),
            ("start", &[node, depth], _) => {
                let place = self.queued.len();
                match self.rounds.last_mut() {
                    Some(round) if round.start == self.steps.len() => round.end += 1,
                    _ => self.rounds.push(place..place + 1),
                }
                self.queued.push((node, depth));
                self.queued_count = self.queued.len();
            }
            ("pushed", &[node, depth], Some(step)) => {
                self.queued.push((node, depth));
                step.pushed.push(node);
                step.queue_end += 1;
                self.queued_count = self.queued.len();
            }
            ("tied", &[node, _], Some(step)) => step.tied.push(node),
            ("skipped", &[node, _], Some(step)) => step.skipped.push(node),
            ("end" | "panic", &[steps, queued, node, depth, stopped], _) => {
                (self.step_count, self.queued_count) = (steps, queued);
                match kind {
                    // It was merely still in scope. After a cut, it may have gone on unseen.
                    _ if self.ending == Ending::OnPurpose && !self.is_unfinished => {}
                    "end" => self.ending = Ending::Open,
                    _ => self.ending = Ending::Panicked,
                }
                self.is_unfinished = false;
                self.stop = (stopped == 1).then_some((node, depth));
            }
            _ => return None,
        }
        Some(())
    }
}
