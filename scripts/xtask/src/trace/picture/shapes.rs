//! What both kinds of picture are made of. `style.css` gives the classes their looks.

use judge::terminal::escaped;
use svg::node::element::{Group, Path, Rectangle, Text};
use svg::Node;

/// No letter of the monospace font is wider, so text can be fitted without measuring it.
pub const LETTER_WIDTH: usize = 8;
pub const NODE_HEIGHT: usize = 28;

#[derive(Default)]
pub struct Drawing {
    pub shapes: Group,
    pub width: usize,
    pub height: usize,
}

/// One search, drawn.
#[derive(Default)]
pub struct Figure {
    pub drawing: Drawing,
    /// What it shows of this search, and what it leaves out.
    pub remarks: Vec<String>,
    pub legend: Vec<&'static str>,
}

impl Drawing {
    pub fn place(&mut self, other: Drawing, x: usize, y: usize) {
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
        self.shapes
            .append(other.shapes.set("transform", format!("translate({x} {y})")));
    }
}

/// A line of text whose middle is at height `y`.
pub fn text(content: &str, x: usize, y: usize, class: &str) -> Text {
    Text::new(escaped(content))
        .set("x", x)
        .set("y", y + 5)
        .set("class", class)
}

pub fn path(outline: String, class: &str) -> Path {
    Path::new().set("d", outline).set("class", class)
}

/// How wide a node must be to hold this label.
pub fn node_width(label: &str) -> usize {
    NODE_HEIGHT.max(textwrap::core::display_width(&escaped(label)) * LETTER_WIDTH + 12)
}

/// How a node looks: on a shortest path, still in the queue, or neither.
pub fn node_class(is_best: bool, is_waiting: bool) -> &'static str {
    match (is_best, is_waiting) {
        (true, _) => "best",
        (false, true) => "waiting",
        (false, false) => "",
    }
}

/// A label in a round frame, centred on a point.
pub fn node(label: &str, (x, y): (usize, usize), class: &str) -> Group {
    let width = node_width(label);
    let frame = Rectangle::new()
        .set("x", x - width / 2)
        .set("y", y - NODE_HEIGHT / 2);
    let frame = frame
        .set("width", width)
        .set("height", NODE_HEIGHT)
        .set("rx", NODE_HEIGHT / 2);
    Group::new()
        .add(frame.set("class", format!("node {class}").trim_end()))
        .add(text(label, x, y, "label"))
}

/// A group that appears in its turn. Where nothing animates, it is simply there.
pub fn layer(turn: usize, turns: usize) -> Group {
    let delay = turn * (6000 / turns.max(10));
    Group::new()
        .set("class", "layer")
        .set("style", format!("animation-delay:{delay}ms"))
}
