//! The descriptions of a single board.

use check::{Role, Status};
use engine::problem::{Conflict, Flaw, Tile};
use engine::{Attack, Attacks, Line, Place, Size, SizeIndex};

use super::{board_name, dimensions, number};
use crate::Choice;
use crate::pages::check::{BoardList, Checked, Entry};
use crate::text::format::counted;
use crate::text::words::terrain;
use crate::text::{Labels, Narration};

impl Entry {
    pub fn title(&self) -> String {
        format!(
            "{} {}",
            if self.status.is_some() { "Board" } else { "Missing" },
            number(self.index + 1)
        )
    }

    /// A short description, for the list of boards.
    pub fn summary(&self, labels: Labels) -> String {
        match self.status {
            Some(Status::Solution) => "A solution".into(),
            Some(_) if self.role == Role::Progress => "Progress".into(),
            Some(_) if self.role == Role::Aside => "Not an answer".into(),
            Some(Status::Repeat(first)) => format!("Repeats board {}", number(first + 1)),
            Some(Status::Attack(attack)) => format!("Two queens {}", line_phrase(attack.line)),
            Some(Status::Unfinished | Status::Breaks(Flaw::TooFew)) => "Too few queens".into(),
            Some(Status::Breaks(Flaw::TooMany)) => "Too many queens".into(),
            Some(Status::Breaks(Flaw::OnObstacle(_))) => "A queen on an obstacle".into(),
            Some(Status::Breaks(Flaw::Conflict(_, _, Conflict::Touch))) => {
                "Two queens touch".into()
            }
            Some(Status::Breaks(Flaw::Conflict(..))) => "Two queens in a region".into(),
            Some(Status::Changes(_)) => "The board is changed".into(),
            None => self.label(labels),
        }
    }

    /// What a screen reader says of a board too large for its squares to be drawn.
    pub fn picture_label(&self) -> String {
        format!("{} board with {}", dimensions(self.placement.n()), self.label(Labels::Chess))
    }
}

impl Checked {
    /// The name of a list. For a log, the boards are the solutions that it reaches.
    pub fn name_of(&self, list: BoardList) -> &'static str {
        if list == BoardList::InOrder && self.log().is_some() { "Reached" } else { list.name() }
    }

    pub fn narration_of(&self, entry: &Entry) -> Narration {
        let (n, queens) = (entry.placement.n(), entry.placement.queens().len());
        let Some((status, lines)) = entry.status.zip(entry.lines.as_ref()) else {
            let absence = if self.log().is_some() {
                "The log never reaches this solution."
            } else {
                "This solution is not in the text."
            };
            return Narration::new(entry.tone(), format!("{}.", entry.title()), absence);
        };
        let own_board = entry.own_board.as_deref().zip(entry.placement.board());
        let flaw = own_board.and_then(|(problem, queens)| {
            Some(terrain::flaw(
                problem.flaw(&queens)?,
                problem,
                &queens,
                self.labels.on(problem.size()),
            ))
        });
        let sentence = match status {
            Status::Changes(square) => {
                let names = self.labels.on(own_board.map_or(Size::of::<26>(), |it| it.0.size()));
                let was = match own_board.map(|it| it.0.terrain().tile(square)) {
                    Some(Tile::Wall) => "a wall".into(),
                    Some(Tile::Blocked) => "blocked".into(),
                    Some(Tile::Region(letter)) => format!("in region {}", char::from(letter)),
                    Some(Tile::Free) | None => "free".into(),
                };
                format!("It changes {}, which is {was} on the task’s board.", names.square(square))
            }
            _ if let Some(flaw) = flaw => flaw,
            Status::Solution => {
                format!("It is a solution of {}.", board_name(n, own_board.is_some()))
            }
            Status::Repeat(first) => {
                format!("It is a solution, but the same one as board {}.", number(first + 1))
            }
            Status::Attack(attack) => describe_attack(entry, attack, self.labels),
            Status::Unfinished | Status::Breaks(_) => {
                format!("It has {}, and needs {}.", counted(queens as u64, "queen"), number(n))
            }
        };
        let sentence = match entry.role {
            Role::Answer => sentence,
            Role::Progress if status == Status::Solution => sentence,
            Role::Progress => format!("It only shows progress. {sentence}"),
            Role::Aside => format!("It is not an answer. {sentence}"),
        };
        let (first, last) = (number(*lines.start()), number(*lines.end()));
        let location =
            if first == last { format!("line {first}") } else { format!("lines {first}–{last}") };
        Narration::new(
            entry.tone(),
            format!("{}, {location} of the output.", entry.title()),
            sentence,
        )
    }
}

const fn line_phrase(line: Line) -> &'static str {
    match line {
        Line::Row => "in a row",
        Line::Column => "in a column",
        Line::MainDiagonal | Line::AntiDiagonal => "on a diagonal",
    }
}

fn describe_attack(entry: &Entry, attack: Attack, labels: Labels) -> String {
    let base = labels.base().unwrap_or(1);
    let name = |(row, column): Place| match Size::new(entry.placement.n()) {
        Ok(size) => labels.on(size).square(size.square_at(row, column)),
        Err(_) => format!("row {}, column {}", number(row + base), number(column + base)),
    };
    let [one, other] = attack.queens.map(name);
    match entry.placement.board().map(|board| Attacks::on(&board).pairs()) {
        Some(1) => format!("{one} and {other} attack each other {}.", line_phrase(attack.line)),
        Some(pairs) => format!(
            "It has {}, such as {one} and {other} {}.",
            counted(pairs, "attacking pair"),
            line_phrase(attack.line)
        ),
        None => format!(
            "Counting from {base}, the queen at {one} attacks the one at {other}, {}.",
            line_phrase(attack.line)
        ),
    }
}
