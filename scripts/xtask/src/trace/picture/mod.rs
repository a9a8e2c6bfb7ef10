//! A trace as one SVG: a title, a panel for each search, and a caption.

mod layers;
mod maze;
mod shapes;

use super::record::Trace;
use anyhow::{ensure, Context, Result};
use itertools::{chain, Itertools};
use judge::exit::WrongCall;
use judge::terminal::{escaped, shorten};
use shapes::{text, Drawing, LETTER_WIDTH};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use svg::node::element::{Group, Rectangle, Style, Title};
use svg::{Document, Node};

const MARGIN: usize = 20;
const LINE_HEIGHT: usize = 19;
const NARROWEST: usize = 560;
const NARROWEST_PANEL: usize = 250;
/// Panels stand side by side up to this width.
const WIDEST_ROW: usize = 900;
const MOST_PANELS: usize = 9;
const MOST_BYTES: usize = 1_900_000;
const SEAL: &str = "<!-- cargo xtask trace, checksum ";

fn sealed(picture: &str) -> String {
    format!(
        "{picture}{SEAL}{:08x} -->\n",
        crc32fast::hash(picture.as_bytes())
    )
}

/// Only a picture that this command drew, and that nobody has changed since, may be replaced.
pub fn ensure_replaceable(path: &Path) -> Result<()> {
    let old = if path.is_file() {
        fs::read_to_string(path).ok()
    } else {
        None
    };
    let is_ours = |old: String| {
        old.is_empty()
            || old
                .split_once(SEAL)
                .is_some_and(|(picture, _)| sealed(picture) == old)
    };
    ensure!(
        path.symlink_metadata().is_err() || old.is_some_and(is_ours),
        WrongCall(format!(
            "{} exists and is not an unchanged picture of a trace: choose another name",
            path.display()
        ))
    );
    Ok(())
}

pub fn save(trace: &Trace<'_>, path: &Path) -> Result<()> {
    ensure!(!trace.searches.is_empty(), "there is no search to draw");
    let picture = sealed(&format!("{}\n", draw(trace)));
    fs::write(path, picture).with_context(|| format!("cannot write {}", path.display()))
}

fn draw(trace: &Trace<'_>) -> Document {
    let (panels, legend) = panels(trace);
    let shown = panels.len();
    let mut body = Drawing::default();
    let (mut x, mut y) = (0, 0);
    for panel in panels.into_values() {
        if x > 0 && x + panel.width > WIDEST_ROW {
            (x, y) = (0, body.height + MARGIN);
        }
        let width = panel.width;
        body.place(panel, x, y);
        x += width + MARGIN;
    }

    let problem = trace.problem;
    let title = shorten(
        format!("{}  {}", problem.name, problem.title).trim_end(),
        200,
    );
    let mut caption = match trace.answer_lines(MOST_PANELS) {
        Some(lines) => vec![
            format!("Answer: {}", lines.join(" / ")),
            shorten(&problem.trace_note, 1000),
        ],
        None => vec!["The program failed, so there is no answer.".to_owned()],
    };
    caption.extend(trace.left_out(shown));
    let mut page = Drawing {
        width: body.width.max(NARROWEST),
        ..Drawing::default()
    };
    // Only the name is drawn, since a viewer may have no font for a Korean title.
    write(&mut page, [problem.name.clone()], "title");
    page.place(body, 0, page.height + MARGIN / 2);
    page.height += MARGIN / 2;
    write(&mut page, caption, "");
    write(&mut page, legend, "faint");

    let (width, height) = (page.width + 2 * MARGIN, page.height + 2 * MARGIN);
    // Its own background keeps it readable whichever theme the page around it has.
    let card = Rectangle::new()
        .set("class", "card")
        .set("rx", 8)
        .set("x", 0.5)
        .set("y", 0.5);
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(escaped(&title)))
        .add(Style::new(include_str!("style.css").trim_end()))
        .add(card.set("width", width - 1).set("height", height - 1))
        .add(
            Group::new()
                .set("transform", format!("translate({MARGIN} {MARGIN})"))
                .add(page.shapes),
        )
}

/// The panels that fit, by the number of their search, and the legend for them.
fn panels(trace: &Trace<'_>) -> (BTreeMap<usize, Drawing>, Vec<String>) {
    let (mut panels, mut legend, mut bytes) = (BTreeMap::new(), Vec::new(), 0);
    for index in trace.chosen(MOST_PANELS) {
        let search = &trace.searches[index];
        let figure = match &search.grid {
            Some(grid) if grid.rows * grid.columns > 0 => maze::draw(search, grid),
            _ => layers::draw(search),
        };
        let narrowest = if trace.searches.len() == 1 {
            NARROWEST
        } else {
            NARROWEST_PANEL
        };
        let mut panel = Drawing {
            width: figure.drawing.width.max(narrowest),
            ..Drawing::default()
        };
        write(&mut panel, trace.heading(index), "title");
        let indent = (panel.width - figure.drawing.width) / 2;
        panel.place(figure.drawing, indent, panel.height);
        panel.height += MARGIN;
        let remarks = chain!(search.unrecorded(), [search.summary()], figure.remarks);
        write(&mut panel, remarks, "");
        bytes += panel.shapes.to_string().len();
        if bytes > MOST_BYTES {
            break;
        }
        panels.insert(index, panel);
        legend.extend(figure.legend);
    }
    let legend = legend.into_iter().unique().map(str::to_owned);
    (panels, legend.collect())
}

/// Adds paragraphs below a drawing, wrapped to its width.
fn write(drawing: &mut Drawing, paragraphs: impl IntoIterator<Item = String>, class: &str) {
    for paragraph in paragraphs
        .into_iter()
        .filter(|paragraph| !paragraph.is_empty())
    {
        for line in textwrap::wrap(&escaped(&paragraph), drawing.width / LETTER_WIDTH) {
            drawing
                .shapes
                .append(text(&line, 0, drawing.height + LINE_HEIGHT / 2, class));
            drawing.height += LINE_HEIGHT;
        }
    }
}
