//! The cause of a wrong output, in the program's own names.

use engine::{Board, Square};
use program::diagnosis::{Cause, Finding, PassedOver};
use program::record::{FrameId, Recording, StatementKind};
use program::{Analysis, Ending};

use super::{code, ending};
use crate::pages::program::replay::labels_of;
use crate::text::format::{counted, grouped};
use crate::text::words::replies::along;
use crate::text::{Labels, Names};

/// What starts a finding that names no line.
pub const WHAT_HAPPENED: &str = "What happened:";

/// The sentences that follow "Line 7:", or [`WHAT_HAPPENED`].
pub fn describe_finding(analysis: &Analysis, finding: &Finding) -> String {
    if let Ending::Crashed(crash) = &analysis.ending {
        return ending::describe_crash(crash);
    }
    let names = analysis
        .tracks
        .first()
        .map(|track| labels_of(track).on(track.board_at(finding.step).size()));
    let names = names.unwrap_or(Labels::FromZero.on(engine::Size::of::<1>()));
    Writer { recording: &analysis.recording, names, line: finding.line }.cause(&finding.cause)
}

struct Writer<'a> {
    recording: &'a Recording,
    names: Names,
    line: Option<usize>,
}

impl Writer<'_> {
    fn cause(&self, cause: &Cause) -> String {
        let square = |square| self.names.square(square);
        match *cause {
            Cause::Exception => String::new(),
            Cause::LetThrough { test, square: attacked, attacker } => {
                let attack = format!("the queen at {} attacks", square(attacker));
                let (way, attacked) = (along(attacker.line_to(attacked)), square(attacked));
                match test {
                    Some(call) => format!("{}, but {attack} {attacked} {way}.{}", self.returned(call), self.look_above()),
                    None if self.line.is_some() => format!("This test lets a queen go on {attacked}, but {attack} that square {way}."),
                    None => format!("Your search goes on from {attacked}, but {attack} that square {way}."),
                }
            }
            Cause::Accepted { test, board } => {
                let accepted = test.map_or("This test says that the board is a solution".into(), |call| self.returned(call));
                format!("{accepted}, but {}.", self.attack_on(&board))
            }
            Cause::Rejected { test } => {
                let rejected = test.map_or("This test refuses the board".into(), |call| self.returned(call));
                format!("{rejected}, but the board is a solution.")
            }
            Cause::Unfinished { board } => format!(
                "This test says that the board is full, but it has only {} of its {} queens.",
                board.queen_count(),
                board.size().get()
            ),
            Cause::PassedOver { how, square, .. } => self.passed_over(how, square),
            Cause::NothingAllowed { test } => {
                let advice = if self.line.is_some() { " It ends with no `return`. Check how its last `return` is indented." } else { "" };
                format!("{} for the empty board, and so did every other call. No queen is ever placed.{advice}", self.returned(test))
            }
            Cause::QueenStays { square: queen, call } => {
                format!("The queen at {} is still on the board after {} has returned. {}", square(queen), self.call(call), self.how_to_undo("Take it off"))
            }
            Cause::NotUndone { ref variable, square: queen, call } => format!(
                "{} still has the queen at {} after {} has returned. So safe squares look attacked later. {}",
                code(variable),
                square(queen),
                self.call(call),
                self.how_to_undo("Undo that")
            ),
            Cause::SharedRows => "Every row of this grid is the same list, so one queen appears in all of them. Make a new list for each row, as in `[[0] * n for _ in range(n)]`.".into(),
            Cause::StoredWithoutCopy { only_rows: false } => "This saves the board itself, which your search changes later. Save a copy: `board[:]` for a list, or `[row[:] for row in board]` for a grid.".into(),
            Cause::StoredWithoutCopy { only_rows: true } => "This copy of the grid shares its rows with the board, and your search goes on changing them. Copy each row too, as in `[row[:] for row in board]`.".into(),
            Cause::StoredWrongly => "The board is a solution here, but what this line stores is not.".into(),
            Cause::PrintedWrongly { output_line } => format!(
                "Your search finds a solution here, but the board on line {} of the output is not one. Look at how it is printed.",
                grouped(output_line as u64)
            ),
            Cause::NotPrinted => "Your search finds this solution, but the output does not have it. Look at how solutions are stored and printed.".into(),
            Cause::SuccessLost { call } if self.line.is_some() => format!("The board is a solution here, but {}. So its caller thinks that the search failed.", self.returned(call)),
            Cause::SuccessLost { .. } => "The board is a solution here, but your program says that there is none. Look at what it does with a full board.".into(),
            Cause::Miscounted { solutions } => format!(
                "Your search finds {}, which is right. Look at where your counter starts, and where it goes up.",
                counted(solutions as u64, "solution")
            ),
        }
    }

    fn passed_over(&self, how: PassedOver, square: Square) -> String {
        let square = self.names.square(square);
        let what = match how {
            PassedOver::Refused { test: Some(call) } => {
                format!("{}, but no queen attacks {square}.", self.returned(call))
            }
            PassedOver::Refused { test: None } => {
                format!("This test refuses {square}, but no queen attacks it.")
            }
            PassedOver::NeverOffered => format!("This loop never tries {square}."),
            PassedOver::LeftEarly => format!("This line leaves the loop before it tries {square}."),
            PassedOver::Unexplained => format!("Your search never puts a queen on {square} here."),
        };
        format!("{what} That square leads to a solution, which the board shows in green.")
    }

    /// A `return` that ends a function's tests is seldom wrong itself.
    fn look_above(&self) -> &'static str {
        let source = &self.recording.source;
        let is_bare_return = self.line.is_some_and(|line| {
            source.words(line..=line).filter(|it| !it.is_empty()).eq(["return", "True"])
        });
        if is_bare_return { " A test or a loop above this line is probably wrong." } else { "" }
    }

    fn how_to_undo(&self, action: &str) -> String {
        match self.line.and_then(|line| self.recording.source.statement(line)).map(|it| it.kind) {
            Some(StatementKind::Compare) => {
                "This line only compares. To assign, write `=` and not `==`.".into()
            }
            _ => format!(
                "{action} before the loop tries the next square. A line may be missing here."
            ),
        }
    }

    fn attack_on(&self, board: &Board) -> String {
        board.attacking_pairs().next().map_or(String::new(), |pair| {
            format!("the queens at {} attack each other", self.names.pair(pair))
        })
    }

    fn call(&self, call: FrameId) -> String {
        code(&self.recording.call_text(call))
    }

    fn returned(&self, call: FrameId) -> String {
        let result = self.recording.frames[call]
            .returned()
            .map(|(step, value)| self.recording.repr(value, step));
        format!("{} returned {}", self.call(call), result.unwrap_or_default())
    }
}
