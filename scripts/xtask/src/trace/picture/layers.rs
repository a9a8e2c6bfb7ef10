//! A search drawn with one row for each depth, and its nodes in the order of the queue.

use super::shapes::{
    layer, node, node_class, node_width, path, text, Figure, LETTER_WIDTH, NODE_HEIGHT,
};
use crate::trace::record::Search;
use itertools::Itertools;
use judge::terminal::count;
use std::collections::{HashMap, HashSet};
use svg::Node;

const ROW_HEIGHT: usize = 60;
/// A deeper search shows half this many from each end.
const MOST_ROWS: usize = 30;
const MOST_IN_ROW: usize = 16;

type Parents = HashMap<usize, Vec<usize>>;

struct Row {
    /// Its place among all layers, shown or not.
    index: usize,
    depth: usize,
    nodes: Vec<usize>,
    hidden: usize,
}

pub fn draw(search: &Search) -> Figure {
    let parents = search.parents();
    let best = on_shortest_paths(search, &parents);
    let rows = rows(search, &best);
    let popped: HashSet<usize> = search.steps.iter().map(|step| step.node).collect();
    let shown = || rows.iter().flat_map(|row| &row.nodes);
    let pitch = 16
        + shown()
            .map(|&id| node_width(&search.name(id)))
            .max()
            .unwrap_or(0);
    let starts = search.marked_starts();
    let label = |row: &Row| match (starts.contains(&row.nodes[0]), row.index) {
        (true, 0) => "starts".to_owned(),
        (true, _) => "restart".to_owned(),
        (false, _) => format!("depth {}", row.depth),
    };
    let left = LETTER_WIDTH * (rows.iter().map(|row| label(row).len()).max().unwrap_or(0) + 1);
    let inner = pitch * rows.iter().map(|row| row.nodes.len()).max().unwrap_or(0);

    let mut figure = Figure::default();
    figure
        .legend
        .push("Each row is a layer, in the order of the queue.");
    figure.drawing.width = left + inner;
    let mut centres: HashMap<usize, (usize, usize)> = HashMap::new();
    let mut y = NODE_HEIGHT / 2 + 6;
    for (turn, row) in rows.iter().enumerate() {
        let mut group = layer(turn, rows.len());
        let gap = if turn == 0 {
            0
        } else {
            row.index - rows[turn - 1].index - 1
        };
        if gap > 0 {
            let remark = format!("… {} left out", count(gap, "layer"));
            figure.drawing.width = figure.drawing.width.max(LETTER_WIDTH * remark.len());
            group.append(text(&remark, 0, y, "faint"));
            y += ROW_HEIGHT;
        }
        group.append(text(&label(row), 0, y, "faint"));
        let first = left + (inner - pitch * row.nodes.len()) / 2 + pitch / 2;
        centres.extend(
            row.nodes
                .iter()
                .zip((first..).step_by(pitch))
                .map(|(&id, x)| (id, (x, y))),
        );
        // The shortest paths go last, to lie on top.
        for &id in row.nodes.iter().sorted_by_key(|id| best.contains(id)) {
            let sources = parents.get(&id).map_or(&[][..], Vec::as_slice);
            for (order, (times, source)) in sources.iter().dedup_with_count().enumerate() {
                let Some(&from) = centres.get(source) else {
                    continue;
                };
                for copy in 0..times.min(2) {
                    let is_tie = order + copy > 0;
                    let class = format!(
                        "edge{}{}",
                        if is_tie { " tie" } else { "" },
                        if best.contains(&id) { " best" } else { "" }
                    );
                    group.append(path(edge(from, centres[&id], copy > 0), &class));
                    figure
                        .legend
                        .extend(is_tie.then_some("Dashed edge: a tie."));
                }
            }
        }
        for id in &row.nodes {
            let is_waiting = !search.is_cut && !popped.contains(id);
            let class = node_class(best.contains(id), is_waiting);
            group.append(node(&search.name(*id), centres[id], class));
            figure
                .legend
                .extend(is_waiting.then_some("Dashed node: still in the queue."));
        }
        if row.hidden > 0 {
            let more = format!("+{} more", row.hidden);
            figure.drawing.width = figure
                .drawing
                .width
                .max(left + inner + LETTER_WIDTH * more.len());
            group.append(text(&more, left + inner, y, "faint"));
        }
        figure.drawing.shapes.append(group);
        figure.drawing.height = y + NODE_HEIGHT / 2;
        y += ROW_HEIGHT;
    }
    let paths = search
        .goal()
        .map(|goal| count_paths(search, &parents, goal));
    figure.remarks.extend(paths.map(|paths| match paths {
        usize::MAX => "Thick: the shortest paths.".to_owned(),
        _ => format!("Thick: {}.", count(paths, "shortest path")),
    }));
    figure
}

/// From the foot of one node to the head of the next. A second edge between them bows out.
fn edge(from: (usize, usize), to: (usize, usize), bows: bool) -> String {
    let (top, bottom) = (from.1 + NODE_HEIGHT / 2, to.1 - NODE_HEIGHT / 2);
    let bow = if bows {
        format!("Q{} {} ", from.0.max(to.0) + 22, top.midpoint(bottom))
    } else {
        "L".to_owned()
    };
    format!("M{} {top}{bow}{} {bottom}", from.0, to.0)
}

fn on_shortest_paths(search: &Search, parents: &Parents) -> HashSet<usize> {
    let mut best: HashSet<usize> = search.goal().into_iter().collect();
    for (id, _) in search.queued.iter().rev() {
        if best.contains(id) {
            best.extend(parents.get(id).into_iter().flatten());
        }
    }
    best
}

fn count_paths(search: &Search, parents: &Parents, goal: usize) -> usize {
    let mut paths: HashMap<usize, usize> = HashMap::new();
    for (id, _) in &search.queued {
        let sum = |sources: &Vec<usize>| {
            sources
                .iter()
                .map(|source| paths[source])
                .fold(0, usize::saturating_add)
        };
        paths.insert(*id, parents.get(id).map_or(1, sum));
    }
    paths[&goal]
}

fn rows(search: &Search, best: &HashSet<usize>) -> Vec<Row> {
    let layers = search.layers();
    let is_shown = |index: usize| index < MOST_ROWS / 2 || index + MOST_ROWS / 2 >= layers.len();
    let shown = layers
        .iter()
        .enumerate()
        .filter(|(index, _)| is_shown(*index));
    let to_row = |index: usize, layer: &[(usize, usize)]| {
        // A crowded row keeps the nodes of the shortest paths.
        let chosen = (0..layer.len()).sorted_by_key(|&index| !best.contains(&layer[index].0));
        let nodes = chosen
            .take(MOST_IN_ROW)
            .sorted()
            .map(|index| layer[index].0)
            .collect_vec();
        Row {
            index,
            depth: layer[0].1,
            hidden: layer.len() - nodes.len(),
            nodes,
        }
    };
    shown.map(|(index, layer)| to_row(index, layer)).collect()
}
