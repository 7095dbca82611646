//! A LaTeX document with one Beamer overlay for each slide. `beamer.tex` has the macros that draw.

use std::fmt::Write;

use engine::{SizeIndex, Square};
use model::Tone;
use model::drawing::geometry::{CELL, Geometry};
use model::drawing::scene::{Look, Mark, Ray, Scene};
use model::drawing::shapes;
use model::text::Direction;
use theme::Colour;

use crate::pictures::{Deck, Palette, unbreakable_parts};
use crate::words;

const TEMPLATE: &str = include_str!("beamer.tex");

pub fn document(deck: &Deck) -> String {
    let size = deck.slides[0].scene.board.size();
    let (names, lines) = (deck.labels.on(size), 0..size.get());
    let rows: Vec<_> = lines.clone().map(|row| names.row_label(row)).collect();
    let columns: Vec<_> = lines.map(|column| names.column_label(column)).collect();
    let mut overlays = String::new();
    for (slide, number) in deck.slides.iter().zip(1..) {
        _ = writeln!(
            overlays,
            "\\only<{number}>{{\\nqStep{{{}: {}}}{{{}}}{{{}}}}}%",
            words::step(slide.position),
            text(&slide.narration.lead),
            text(&slide.narration.sentence),
            drawing(&slide.scene)
        );
    }
    TEMPLATE
        .replace("%COLOURS", &colours(deck))
        .replace("%N", &size.get().to_string())
        .replace("%ROWS", &rows.join(","))
        .replace("%COLUMNS", &columns.join(","))
        .replace("%TYPE", &(130 / size.get()).min(9).to_string())
        .replace("%TITLE", &text(&deck.title))
        .replace("%OVERLAYS", &overlays)
}

fn colours(deck: &Deck) -> String {
    let mut definitions = String::new();
    let mut define = |name: &str, colour: Colour| {
        _ = writeln!(definitions, "\\definecolor{{nq{name}}}{{HTML}}{{{:06X}}}", colour.rgb);
    };
    let Palette { board, interface } = &deck.palette;
    define("Surface", interface.surface);
    define("Text", interface.text);
    define("Light", board.light_square);
    define("Dark", board.dark_square);
    define("Band", board.band);
    define("Casing", board.casing);
    define("Count", board.count);
    define("Queen", board.queen);
    define("QueenEdge", board.queen_edge);
    define("Fixed", board.fixed_queen);
    define("FixedEdge", board.fixed_edge);
    define("Attacked", board.attacked_queen);
    for tone in
        [Tone::Neutral, Tone::Trying, Tone::Safe, Tone::Conflict, Tone::Backtrack, Tone::Solution]
    {
        let [ink, wash] = deck.palette.ink_and_wash(tone);
        define(&format!("{tone:?}Ink"), ink);
        define(&format!("{tone:?}Wash"), wash);
    }
    definitions
}

/// One LaTeX macro call for each thing on the board, from the bottom layer up.
fn drawing(scene: &Scene) -> String {
    let (size, geometry) = (scene.board.size(), Geometry::new(scene.board.size()));
    let at = |square: Square| format!("{{{}}}{{{}}}", square.column(), size.row_index(square));
    let point = |(x, y): (usize, usize)| {
        format!("({},{})", x as f64 / CELL as f64 - 0.5, y as f64 / CELL as f64 - 0.5)
    };
    let centre = |square| point(geometry.centre(square));

    let band = scene.band.map(|line| match (scene.direction, size.get() - 1) {
        (Direction::ByRow, last) => format!("Band{{0}}{{{line}}}{{{last}}}{{{line}}}"),
        (Direction::ByColumn, last) => format!("Band{{{line}}}{{0}}{{{line}}}{{{last}}}"),
    });
    let frames = scene.frames.iter().map(|&(square, tone)| {
        let dashes = if matches!(tone, Tone::Trying | Tone::Backtrack) { "[dashed]" } else { "" };
        format!("Frame{dashes}{{nq{tone:?}}}{}", at(square))
    });
    let rays = scene.rays.iter().map(|&ray| match ray {
        Ray::Attack { from, to } => {
            format!("Line{{nqConflict}}{{{} -- {}}}", centre(from), centre(to))
        }
        Ray::Reach { from, to } => format!("Probe{{{} -- {}}}", centre(from), centre(to)),
        Ray::Jump { from, to } => format!("Jump{{{}}}{{{}}}", centre(from), centre(to)),
        Ray::Probe { through, line } => {
            let (from, to) = shapes::across(geometry, through, line);
            format!("Probe{{{} -- {}}}", point(from), point(to))
        }
    });
    let marks = scene.marks.iter().map(|&(square, mark)| {
        let name = match mark {
            Mark::Refused | Mark::Crossed => "Refused",
            Mark::Explored => "Explored",
            Mark::Attacked | Mark::RuledOut => "Attacked",
            Mark::Unsupported => "Unsupported",
        };
        name.to_owned() + &at(square)
    });
    let scores =
        scene.scores.iter().map(|heat| format!("Score{}{{{}}}", at(heat.square), heat.count));
    let pieces = scene.pieces.iter().map(|piece| {
        let colours = match piece.look {
            Look::Placed => "{nqQueen}{nqQueenEdge}".into(),
            Look::Fixed => return format!("FixedQueen{}", at(piece.square)),
            Look::Attacked => "{nqAttacked}{nqCasing}".into(),
            Look::Ghost(tone) => format!("{{nq{tone:?}Wash}}{{nq{tone:?}Ink}}"),
        };
        format!("Queen{colours}{}", at(piece.square))
    });
    let calls = band.into_iter().chain(frames).chain(rays).chain(marks).chain(scores).chain(pieces);
    calls.flat_map(|call| ["\n  \\nq".to_owned(), call]).collect()
}

fn text(text: &str) -> String {
    unbreakable_parts(text).map(escaped).collect::<Vec<_>>().join(" ")
}

fn escaped(part: &str) -> String {
    let mut escaped = String::new();
    for letter in part.chars() {
        match letter {
            ' ' => escaped.push('~'),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', letter]),
            '\\' => escaped += "\\textbackslash{}",
            '^' | '~' => _ = write!(escaped, "\\{letter}{{}}"),
            '−' => escaped += "$-$",
            '≤' => escaped += "$\\le$",
            '≥' => escaped += "$\\ge$",
            '≈' => escaped += "$\\approx$",
            _ => escaped.push(letter),
        }
    }
    escaped
}
