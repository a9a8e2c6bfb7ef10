//! A trace as text: one row for each step.

use super::record::{Search, Step, Trace};
use crate::columns::columns;
use itertools::{chain, Itertools};
use judge::terminal::count;

const MOST_SEARCHES: usize = 50;
/// Once this many lines are out, further searches get only their summary, but for a failed one.
const MOST_LINES: usize = 150;
/// A search of more steps than this shows only its first and its last ones.
const MOST_STEPS: usize = 60;
const FIRST_STEPS: usize = 25;
const LAST_STEPS: usize = 5;
/// A list of nodes ends once it is this wide.
const LIST_WIDTH: usize = 32;

pub fn lines(trace: &Trace<'_>) -> Vec<String> {
    let (mut lines, failed) = (Vec::new(), trace.failed());
    let reserved = failed.map_or(0, |index| in_full(trace, index).len());
    for index in trace.chosen(MOST_SEARCHES).sorted() {
        if lines.len() + reserved < MOST_LINES || failed == Some(index) {
            lines.extend(in_full(trace, index));
        } else {
            let heading = trace.heading(index).unwrap_or_default();
            let summary = trace.searches[index].summary();
            lines.push(format!("{heading} (steps left out). {summary}"));
        }
    }
    lines.extend(trace.left_out(MOST_SEARCHES));
    if trace.searches.is_empty() {
        lines.push("The program made no search with common's Bfs.".to_owned());
    }
    if let Some(answer) = trace.answer_lines(MOST_SEARCHES) {
        lines.extend(Some(trace.problem.trace_note.clone()).filter(|note| !note.is_empty()));
        lines.push("Answer:".to_owned());
        lines.extend(answer);
    }
    lines
}

fn in_full(trace: &Trace<'_>, index: usize) -> Vec<String> {
    let search = &trace.searches[index];
    let end = chain(search.unrecorded(), [search.summary(), String::new()]);
    chain!(trace.heading(index), table(search), end).collect()
}

fn table(search: &Search) -> Vec<String> {
    if search.step_count == 0 {
        return Vec::new();
    }
    let recorded = search.whole_steps();
    let (first, last) = match search.is_cut {
        false if recorded <= MOST_STEPS => (recorded, 0),
        false => (FIRST_STEPS, LAST_STEPS),
        true => (FIRST_STEPS.min(recorded), 0),
    };
    let titles = [
        "step", "node", "depth", "pushed", "tied", "skipped", "queue",
    ];
    let mut rows = vec![titles.map(str::to_owned).to_vec()];
    let shown = (0..first).chain(recorded - last..recorded);
    rows.extend(
        shown
            .clone()
            .map(|index| row(search, index, &search.steps[index])),
    );
    let mut aligned = columns(&rows, |column| column == 0 || column == 2, "  ").into_iter();
    let mut lines = Vec::from_iter(aligned.next());
    let left_out = search.step_count - first - last;
    let gap = (left_out > 0).then(|| format!("… {} left out", count(left_out, "step")));
    for (index, line) in shown.zip(aligned) {
        lines.extend(gap.clone().filter(|_| index + last == recorded));
        let starts = search.started_before(index);
        if !starts.is_empty() {
            let verb = if index == 0 { "Start" } else { "Restart" };
            lines.push(format!("{verb} at {}", list(search, &starts)));
        }
        lines.push(line);
    }
    lines.extend(gap.filter(|_| last == 0));
    if rows.iter().any(|row| row[5].contains(")#")) {
        lines.push("# marks a blocked cell.".to_owned());
    }
    lines
}

fn list(search: &Search, nodes: &[usize]) -> String {
    let grid = search.grid.as_ref();
    let inside = nodes
        .iter()
        .filter(|&&node| grid.is_none_or(|grid| grid.place(node).is_some()));
    let mut names = inside.map(|&node| match grid.and_then(|grid| grid.is_free(node)) {
        Some(false) => search.name(node) + "#",
        _ => search.name(node),
    });
    let mut width = 0;
    let has_room = |name: &String| {
        width += name.len() + 1;
        width < LIST_WIDTH
    };
    let shown = names.by_ref().take_while_inclusive(has_room).join(" ");
    match names.count() {
        0 if shown.is_empty() => "-".to_owned(),
        0 => shown,
        rest => format!("{shown} +{rest} more"),
    }
}

fn row(search: &Search, index: usize, step: &Step) -> Vec<String> {
    let queue = search.queued[index + 1..step.queue_end]
        .iter()
        .map(|&(node, _)| node)
        .collect_vec();
    let facts = [
        (index + 1).to_string(),
        search.name(step.node),
        step.depth.to_string(),
    ];
    let lists = [&step.pushed, &step.tied, &step.skipped, &queue].map(|nodes| list(search, nodes));
    facts.into_iter().chain(lists).collect()
}
