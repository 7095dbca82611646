use engine::local::{Event, Landscape, Move, Scores};
use engine::{SizeIndex, Square};

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::Narration;
use crate::text::format::counted;

pub const DESCRIPTION: Description = Description {
    name: "Min-conflicts",
    reason,
    cause: common::stuck_or_at_limit,
    annotate,
    legend: "The next queen to move is in the blue frame. Each number counts the queens that \
        attack that square. The queen goes to a square with the lowest number. A green square has \
        fewer attackers than the queen has now, and an amber square does not. A move is counted only when the queen changes \
        square.",
    figure: common::STEPS,
    reading: common::steps,
    has_temperature: false,
    has_population: false,
    has_ties: true,
    settings: &[Setting::Steps],
};

pub fn stay(at: &Moment, column: u8) -> Narration {
    let queen = at.frame.queens.queen(column.into());
    let sentence =
        format!("No square of its column has fewer attackers, so {} stays.", at.name(queen));
    Narration::new(Tone::Neutral, "No move.", with_next(at, sentence))
}

fn reason(at: &Moment, change: Move, ties: usize) -> String {
    let attackers =
        Scores::of(at.frame.queens.rows()).attackers(change.column.into(), change.to.into());
    let had = counted((attackers + at.score_before - at.frame.score).into(), "attacker");
    let has = counted(attackers.into(), "attacker");
    let tie_note = common::tie_break_note(at, ties);
    let [from, to] = change.squares(at.plan.size).map(|square| at.name(square));
    with_next(at, format!("{from} had {had}. {to} has {has}, the fewest in its column{tie_note}."))
}

/// Appends the name of the next queen to move, because the board frames that queen and not the one
/// that has just moved.
fn with_next(at: &Moment, sentence: String) -> String {
    match next_queen(at) {
        Some(queen) => format!("{sentence} Next is {}.", at.name(queen)),
        None => sentence,
    }
}

fn next_queen(at: &Moment) -> Option<Square> {
    let (Event::Move { change: Move { column, .. }, .. } | Event::Stay(column)) = at.next? else {
        return None;
    };
    Some(at.frame.queens.queen(column.into()))
}

fn annotate(at: &Moment, landscape: &mut Landscape, scene: &mut Scene) {
    let drawn = next_queen(at).filter(|_| landscape.scores.rows() == at.frame.queens.rows());
    scene.frames.extend(drawn.map(|queen| (queen, Tone::Trying)));
    let column = drawn.map(Square::column);
    let safest_in =
        |column| landscape.scores.safest_rows(column).into_iter().map(move |row| (column, row));
    let safest =
        column.into_iter().flat_map(safest_in).map(|(column, row)| landscape.move_to(column, row));
    let moves = safest.filter(|change| change.from != change.to).collect();
    common::frame_choices(at, landscape, moves, scene);
    common::write_numbers(scene, |square| {
        let is_shown = column.is_none_or(|it| it == square.column());
        is_shown
            .then(|| landscape.scores.attackers(square.column(), at.plan.size.row_index(square)))
    });
}
