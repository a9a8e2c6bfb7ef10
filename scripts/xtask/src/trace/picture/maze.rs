//! A search drawn on its grid.

use super::shapes::{
    layer, node, node_class, node_width, path, text, Drawing, Figure, NODE_HEIGHT,
};
use crate::trace::record::{Grid, Search};
use itertools::Itertools;
use judge::terminal::count;
use std::iter::successors;
use svg::Node;

/// A grid with a longer side than this shows depth as a shade, since numbers would be too small.
const LONGEST_NUMBERED: usize = 50;
const SHADES: usize = 40;
/// A body and two eyes, drawn from the middle of a cell.
const MONSTER: &str =
    "m-9 10v-11a9 9 0 0 1 18 0v11l-4.5-4-4.5 4-4.5-4zm5.5-14a2 2 0 1 0 .1 0zm7 0a2 2 0 1 0 .1 0z";

/// Where things go. Row and column numbers take the first cell of each side, if there are any.
struct Board<'a> {
    grid: &'a Grid,
    cell: usize,
    margin: usize,
}

impl Board<'_> {
    fn centre_of(&self, (row, column): (usize, usize)) -> (usize, usize) {
        let along = |index: usize| self.margin + index * self.cell - self.cell / 2;
        (along(column), along(row))
    }

    /// `None` outside the part that is drawn.
    fn centre(&self, id: usize) -> Option<(usize, usize)> {
        self.grid
            .is_free(id)
            .and(self.grid.place(id))
            .map(|place| self.centre_of(place))
    }

    fn square(&self, (x, y): (usize, usize)) -> String {
        let side = self.cell;
        format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)
    }
}

pub fn draw(search: &Search, grid: &Grid) -> Figure {
    let (rows, columns) = (grid.free.len(), grid.free[0].len());
    let deepest = deepest(&search.queued);
    let is_numbered = rows.max(columns) <= LONGEST_NUMBERED;
    let board = match is_numbered {
        true => Board {
            grid,
            cell: node_width(&deepest.to_string()) + 14,
            margin: NODE_HEIGHT,
        },
        false => Board {
            grid,
            cell: 2 * (400 / rows.max(columns)).max(2),
            margin: 0,
        },
    };
    let (width, height) = (
        board.margin + columns * board.cell,
        board.margin + rows * board.cell,
    );
    let mut figure = Figure {
        drawing: Drawing {
            width,
            height,
            ..Drawing::default()
        },
        ..Figure::default()
    };
    draw_floor(&board, is_numbered, &mut figure.drawing);

    let parents = search.parents();
    let walk = successors(search.goal(), |id| Some(parents.get(id)?[0])).collect_vec();
    if is_numbered {
        draw_numbers(search, &board, &walk, &mut figure);
    } else {
        draw_shades(search, &board, &walk, &mut figure);
    }
    draw_starts(search, &board, &mut figure);
    if let Some(moves) = walk.len().checked_sub(1) {
        figure.remarks.push(format!(
            "Thick: a shortest walk, {} over {}.",
            count(moves, "move"),
            count(walk.len(), "cell")
        ));
    }
    if (rows, columns) != (grid.rows, grid.columns) {
        figure.remarks.push(format!(
            "Left out: all but the top left {rows}×{columns} of {}×{} cells.",
            grid.rows, grid.columns
        ));
    }
    figure
}

fn deepest<Place>(nodes: &[(Place, usize)]) -> usize {
    nodes.iter().map(|node| node.1).max().unwrap_or(0)
}

/// A square around each start, where there are several.
fn draw_starts(search: &Search, board: &Board<'_>, figure: &mut Figure) {
    let starts = search.marked_starts().into_iter().sorted();
    let squares: String = starts
        .filter_map(|id| Some(board.square(board.centre(id)?)))
        .collect();
    if !squares.is_empty() {
        // Not in the style sheet, whose bytes are part of every picture that users have stored.
        let frames = path(squares, "start").set("style", "fill:none;stroke:#2da44e;stroke-width:3");
        figure.drawing.shapes.append(frames);
        figure.legend.push("Green square: a start or a restart.");
    }
}

fn draw_floor(board: &Board<'_>, is_numbered: bool, drawing: &mut Drawing) {
    let free = &board.grid.free;
    let places = (1..=free.len()).cartesian_product(1..=free[0].len());
    let walls = places
        .clone()
        .filter(|&(row, column)| !free[row - 1][column - 1])
        .map(|place| board.centre_of(place));
    drawing.shapes.append(path(
        walls.clone().map(|at| board.square(at)).collect(),
        "wall",
    ));
    if !is_numbered {
        return drawing.shapes.append(path(
            format!("M0 0H{}V{}H0z", drawing.width, drawing.height),
            "floor",
        ));
    }
    drawing.shapes.append(path(
        places
            .map(|place| board.square(board.centre_of(place)))
            .collect(),
        "floor",
    ));
    drawing.shapes.append(path(
        walls.map(|(x, y)| format!("M{x} {y}{MONSTER}")).collect(),
        "monster",
    ));
    let edge = board.margin / 2;
    for row in 1..=free.len() {
        drawing.shapes.append(text(
            &row.to_string(),
            edge,
            board.centre_of((row, 1)).1,
            "label faint",
        ));
    }
    for column in 1..=free[0].len() {
        drawing.shapes.append(text(
            &column.to_string(),
            board.centre_of((1, column)).0,
            edge,
            "label faint",
        ));
    }
}

/// A line through the drawn cells of the walk, broken where the walk leaves the drawing.
fn line_of(walk: &[usize], board: &Board<'_>) -> String {
    let centres = walk.iter().map(|&id| board.centre(id));
    let pairs = [None].into_iter().chain(centres).tuple_windows();
    pairs
        .filter_map(|(before, at)| {
            at.map(|(x, y)| format!("{}{x} {y}", if before.is_some() { 'L' } else { 'M' }))
        })
        .collect()
}

fn draw_numbers(search: &Search, board: &Board<'_>, walk: &[usize], figure: &mut Figure) {
    let layers = search.layers();
    // The walk lies under the numbers, but appears after them.
    let line = path(line_of(walk, board), "edge best");
    figure
        .drawing
        .shapes
        .append(layer(layers.len(), layers.len()).add(line));
    let mut entered = 0;
    for (turn, nodes) in layers.iter().enumerate() {
        let mut group = layer(turn, layers.len());
        for &(id, depth) in *nodes {
            entered += 1;
            let is_waiting = entered > search.step_count;
            let is_best = walk.contains(&id);
            let class = node_class(is_best, is_waiting);
            if let Some(centre) = board.centre(id) {
                group.append(node(&depth.to_string(), centre, class));
                figure.legend.extend(["Each number is a cell's depth."]);
                figure
                    .legend
                    .extend(is_waiting.then_some("Dashed: still in the queue."));
            }
        }
        if group
            .get_children()
            .is_some_and(|children| !children.is_empty())
        {
            figure.drawing.shapes.append(group);
        }
    }
}

fn draw_shades(search: &Search, board: &Board<'_>, walk: &[usize], figure: &mut Figure) {
    let mut cells = search
        .queued
        .iter()
        .filter_map(|&(id, depth)| Some((board.centre(id)?, depth)))
        .collect_vec();
    let deepest = deepest(&cells);
    cells.sort_by_key(|cell| cell.1);
    let shade_of = |depth: usize| depth * SHADES / (deepest + 1);
    for band in cells.chunk_by(|a, b| shade_of(a.1) == shade_of(b.1)) {
        let shade = shade_of(band[0].1);
        let squares = path(
            band.iter().map(|&(at, _)| board.square(at)).collect(),
            "shade",
        );
        let opacity = format!("{:.2}", 0.15 + 0.6 * shade as f64 / SHADES as f64);
        figure
            .drawing
            .shapes
            .append(layer(shade, SHADES).add(squares.set("opacity", opacity)));
    }
    figure
        .drawing
        .shapes
        .append(layer(SHADES, SHADES).add(path(line_of(walk, board), "edge best")));
    figure.remarks.push(format!(
        "Left out: the numbers. Blue grows stronger from depth 0 to {deepest}."
    ));
    figure
        .legend
        .push("Grey cells are blocked; blank ones were not reached.");
}
