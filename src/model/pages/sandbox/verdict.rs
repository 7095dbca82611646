use crate::engine::completion::Catalogue;
use crate::engine::{Attacks, Board, Square};
use crate::jobs::{Completions, Hint};
use crate::model::Tone;
use crate::model::drawing::scene::{Heat, Mark, Scene};
use crate::model::text::format::{counted, grouped, listed};
use crate::model::text::{Narration, Reading};

/// A hint, and the board that it is to be shown with.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub board: Board,
    pub hint: Hint,
}

/// `dragged` is where a queen was picked up and where it is now.
pub fn scene(board: Board, dragged: Option<(Square, Square)>, hint: Option<&Hint>) -> Scene {
    let (size, attacks) = (board.size(), Attacks::on(&board));
    let mut scene = Scene::with_attacks(board, |square| {
        let home = dragged.filter(|&(_, now)| now == square).map_or(square, |(home, _)| home);
        size.row_of(home) * size.get() + home.column()
    });
    let attacked =
        size.squares().filter(|&square| !board.has_queen(square) && attacks.threat(square) > 0);
    scene.marks.extend(attacked.map(|square| (square, Mark::Attacked)));
    match hint {
        _ if board.is_solution() => {}
        Some(Hint::Place(square)) => scene.frames.push((*square, Tone::Safe)),
        Some(Hint::TakeOff { queens, .. }) => {
            scene.frames.extend(queens.iter().map(|&queen| (queen, Tone::Backtrack)));
        }
        _ => {}
    }
    scene
}

/// The completions through each square that no queen stands on or attacks.
pub fn completion_heat(board: &Board, completions: &Completions) -> Vec<Heat> {
    let attacks = Attacks::on(board);
    let counts = board.size().squares().zip(completions.through.iter().copied());
    let open: Vec<_> = counts
        .filter(|&(square, _)| !board.has_queen(square) && attacks.threat(square) == 0)
        .collect();
    let most = open.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    open.into_iter()
        .map(|(square, count)| Heat {
            square,
            count,
            level: (count * Heat::HOTTEST).div_ceil(most),
        })
        .collect()
}

pub fn completions_reading(completions: Option<&Completions>) -> Reading {
    match completions {
        Some(found) if found.is_exact => Reading::count(found.count),
        Some(found) if found.count > 0 => {
            Reading::new(&found.count, format!("at least {}", grouped(found.count)))
        }
        _ => Reading::unknown(),
    }
}

/// `catalogue` gives a solution its number, if it is of the board's size.
pub fn verdict(
    board: &Board,
    completions: Option<&Completions>,
    is_counting: bool,
    catalogue: Option<&Catalogue>,
) -> Narration {
    let (size, attacks) = (board.size(), Attacks::on(board));
    if let Some((first, second)) = attacks.spans().next() {
        let sentence = match attacks.pairs() {
            1 => format!("{first} and {second} attack each other."),
            pairs => format!(
                "{} pairs of queens attack each other, such as {first} and {second}.",
                grouped(pairs)
            ),
        };
        return Narration::new(Tone::Conflict, "Conflict.", sentence);
    }
    if board.is_solution() {
        let sentence = catalogue.and_then(|catalogue| place_in(catalogue, board));
        return Narration::new(
            Tone::Solution,
            "Solved!",
            sentence.unwrap_or_else(|| "Every row has a queen, and none attacks another.".into()),
        );
    }
    let (queens, them) =
        if board.queen_count() == 1 { ("this queen", "it") } else { ("these queens", "them all") };
    match completions.map(|found| (found.count, found.is_exact)) {
        // Every other size has a solution.
        _ if matches!(size.get(), 2 | 3) => Narration::new(
            Tone::Backtrack,
            "No solution.",
            format!("{size} has none, wherever the queens go."),
        ),
        Some((0, true)) => Narration::new(
            Tone::Backtrack,
            "Dead end.",
            format!("Nothing attacks {queens}, but no solution keeps {them}."),
        ),
        Some((0, false)) if !is_counting => Narration::new(
            Tone::Neutral,
            "No verdict.",
            "The count ended before it found a solution, or ruled one out.",
        ),
        None | Some((0, false)) => {
            Narration::new(Tone::Trying, "Looking ahead.", "Counting the solutions…")
        }
        Some((count, is_exact)) => {
            let solutions = |at_least| {
                format!("{}{}", if is_exact { "" } else { at_least }, counted(count, "solution"))
            };
            if board.queen_count() == 0 {
                Narration::new(
                    Tone::Neutral,
                    "Your move.",
                    format!("Choose a square for a queen. {size} has {}.", solutions("at least ")),
                )
            } else {
                let verb = if count == 1 { "keeps" } else { "keep" };
                Narration::new(
                    Tone::Safe,
                    "On track.",
                    format!("{} {verb} {queens}.", solutions("At least ")),
                )
            }
        }
    }
}

fn place_in(catalogue: &Catalogue, board: &Board) -> Option<String> {
    let index = catalogue.index_of(board)?;
    let numbers = [
        index + 1,
        catalogue.solution_count(),
        catalogue.family_of(index)? + 1,
        catalogue.family_count(),
    ];
    let [number, solutions, family, families] = numbers.map(|number| grouped(number as u64));
    Some(format!("This is solution {number} of {solutions}, in family {family} of {families}."))
}

impl Advice {
    pub fn narration(&self) -> Narration {
        const MOST_NAMED: usize = 8;
        match &self.hint {
            Hint::Place(square) => Narration::new(
                Tone::Safe,
                format!("Placed {square}."),
                "It belongs to a solution that keeps all your queens.",
            ),
            Hint::TakeOff { queens, is_fewest } => {
                let which = if queens.len() > MOST_NAMED {
                    format!("the {} marked queens", queens.len())
                } else {
                    listed(queens, "and")
                };
                let promise = match (queens.len(), is_fewest) {
                    (1, _) => "Then the board can be solved",
                    (_, true) => "No fewer will do",
                    (_, false) => "That is the fewest found",
                };
                Narration::new(
                    Tone::Backtrack,
                    format!("Take off {which}."),
                    format!("{promise}. Press Hint again to have it done."),
                )
            }
            Hint::AlreadySolved => {
                Narration::new(Tone::Solution, "No hint needed.", "The board is solved.")
            }
            Hint::Unsolvable => Narration::new(
                Tone::Backtrack,
                "No hint can help.",
                format!("{} has no solution. Try 4×4 or larger.", self.board.size()),
            ),
        }
    }
}
