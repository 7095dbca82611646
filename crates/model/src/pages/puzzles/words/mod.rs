//! The words of Puzzles.

mod hints;
mod results;

use engine::Line;
use engine::problem::{Conflict, Flaw};
use engine::puzzle::{Kind, Recipe};
pub use results::{ResultCard, finish, result};

use super::{Day, Entry, Game, PuzzleId};
use crate::text::format::counted;
use crate::text::{Figure, Labels, Narration, Reading};
use crate::{Choice, Tone};

pub const CLASSIC: &str = "Classic";
pub const REGIONS: &str = "Regions";
pub const KINDS: &str = "Today’s puzzles";
pub const EASY: &str = "Easy";
pub const MEDIUM: &str = "Medium";
pub const HARD: &str = "Hard";
pub const RESTART: &str = "Restart";
pub const WHILE_PLAYING: &str = "While playing";
pub const AUTO_CROSS: &str = "Automatic crosses";
pub const AUTO_CROSS_HINT: &str = "Put a faint cross on each square that a queen rules out";
pub const LETTERS: &str = "Letters";
pub const LETTERS_HINT: &str = "Write its region’s letter on each square";
pub const TIMER: &str = "Timer";
pub const TIMER_HINT: &str = "Show the time. The clock also runs when it is hidden.";
pub const MORE_PUZZLES: &str = "More puzzles";
pub const EARLIER: &str = "Earlier days";
pub const LATER: &str = "Later days";
pub const SIZE: &str = "Size";
pub const LEVEL: &str = "Level";
pub const NEW_PUZZLE: &str = "New puzzle";
pub const PRACTICE: &str = "For practice";
pub const NEXT_PUZZLE: &str = "Another puzzle";
pub const UNFINISHED: &str = "Unfinished:";
pub const GO_TO_TODAY: &str = "Play today’s puzzle";
pub const RESULT: &str = "Result";
pub const COPY_RESULT: &str = "Copy result";
pub const SHARE_RESULT: &str = "Share result";
pub const SAVE_PICTURE: &str = "Save picture";
pub const NOT_SHARED: &str = "The result could not be shared. Press “Copy result” instead.";
pub const NOT_MADE: &str = "The puzzle could not be made.";
pub const THE_RULES: &str = "The rules";
pub const BAD_DATE: &str = "it must be a date such as 2026-12-29, from 1970 on";
pub const DATE_OR_SEED: &str = "a puzzle has a date, or else a size, a level and a seed";
pub const ONE_ANSWER: &str = "There is one answer, and you never need to guess.";

pub const fn rules(kind: Kind) -> [&'static str; 3] {
    match kind {
        Kind::Classic => [
            "Each row and column gets one queen.",
            "No two queens share a diagonal.",
            "The gold queens are given.",
        ],
        Kind::Regions => [
            "Each row and column gets one queen.",
            "Each coloured region gets one queen.",
            "Queens never touch, even at a corner.",
        ],
    }
}

pub const fn ways_to_play(kind: Kind) -> &'static [(&'static str, &'static str)] {
    type Way = (&'static str, &'static str);
    const TAP: Way =
        ("Click or tap", "Tap once for a cross, and twice for a queen. Drag to cross out many.");
    const FAINT: Way =
        ("Faint crosses", "No queen can go there now. A square with no cross is free.");
    const KEYS: Way = (
        "Keyboard",
        "Move with the arrow keys. Press Q for a queen, X for a cross, or Delete to clear. Enter works like a tap.",
    );
    const HARD_RULE: Way = (
        HARD,
        "Try a queen in your head, and place the queens that it forces. If the next queen then has \
         no free square, cross out the square that you tried.",
    );
    match kind {
        Kind::Classic => &[
            TAP,
            FAINT,
            KEYS,
            (EASY, "A row or a column with one free square gets its queen there."),
            (MEDIUM, "Cross out a square if it attacks every free square of one row or column."),
            HARD_RULE,
        ],
        Kind::Regions => &[
            TAP,
            FAINT,
            KEYS,
            (
                EASY,
                "A row, column or region with one free square gets its queen there. Cross out a \
                 square if a queen there would leave one of them with no free square.",
            ),
            (
                MEDIUM,
                "If two regions fit in two rows, cross out the rest of those rows. If two rows fit in two regions, cross out the rest of those regions. It works for columns too, and for three or more.",
            ),
            HARD_RULE,
        ],
    }
}

pub const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Time",
    meaning: "How long you have looked at this puzzle. Restart does not reset the clock. In your \
        first puzzle, it starts with your first move.",
};

pub const fn streak(kind: Kind) -> Figure {
    Figure {
        id: "streak",
        label: match kind {
            Kind::Classic => "Classic streak",
            Kind::Regions => "Regions streak",
        },
        meaning: "How many days in a row you have solved this kind of daily puzzle. You must start \
            each one on its day or earlier.",
    }
}

pub const BEST: Figure = Figure {
    id: "best-ms",
    label: "Best, no hints",
    meaning: "Your best time with no hints, for this kind of puzzle at this size and level.",
};

pub fn time_reading(ms: Option<u64>) -> Reading {
    ms.map_or_else(Reading::not_applicable, |ms| Reading::new(&ms, format_time(ms)))
}

pub fn streak_reading(days: u64) -> Reading {
    Reading::new(&days, counted(days, "day"))
}

fn format_time(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60)
}

/// A puzzle's size and level, such as `9×9, easy`.
pub fn size_and_level(Recipe { size, level, .. }: Recipe) -> String {
    format!("{size}, {}", level.name().to_ascii_lowercase())
}

/// A date in three short parts, such as `Tue`, `29` and `Dec`.
pub fn short_day(Day(date): Day) -> [String; 3] {
    let shortened = |name: String| format!("{name:.3}");
    [
        shortened(date.weekday().to_string()),
        date.day().to_string(),
        shortened(date.month().to_string()),
    ]
}

pub fn title(id: PuzzleId, today: Day) -> String {
    match id {
        PuzzleId::Daily(_, day) if day == today => "Today’s puzzle".into(),
        _ => name(id),
    }
}

fn name(id: PuzzleId) -> String {
    match id {
        PuzzleId::Daily(_, day) => format!("{} {}", short_day(day).join(" "), day.0.year()),
        PuzzleId::Seeded(recipe) => format!("Puzzle {}", recipe.seed),
    }
}

/// The text of a link to a game.
pub fn game(entry: &Entry) -> String {
    let state = if entry.is_solved { ", solved" } else { "" };
    let kind = if entry.id.kind() == Kind::Regions { "regions, " } else { "" };
    format!("{} ({kind}{}{state})", name(entry.id), size_and_level(entry.id.recipe()))
}

/// What the first screen tells someone who has played before.
pub fn invitation(kind: Kind, streak: u64) -> String {
    let news = format!("The {} puzzle is waiting for you.", kind.name());
    if streak > 0 { format!("{news} Your streak is {}.", counted(streak, "day")) } else { news }
}

/// Says whether a daily puzzle counts for the streak, unless it is today's and simply does.
pub fn streak_note(entry: &Entry, today: Day) -> Option<&'static str> {
    let PuzzleId::Daily(_, day) = entry.id else { return None };
    Some(match (day.days_since(today), entry.is_solved, entry.zone) {
        (0, true, None) => {
            "You solved this puzzle early. To count it for your streak, press Restart and solve it again."
        }
        (0, ..) => return None,
        (1, false, _) | (1, _, Some(_)) => {
            "This is tomorrow’s puzzle. It counts for your streak from tomorrow."
        }
        (1.., ..) => "This puzzle does not count for your streak, because its day has not come.",
        (_, true, Some(_)) => "This puzzle is from an earlier day. You solved it on time.",
        _ if entry.can_finish_on_time(today) => {
            "This is yesterday’s puzzle. Finish it today, and it counts for your streak."
        }
        _ => "This puzzle does not count for your streak, because its day is over.",
    })
}

pub fn generating(has_failed: bool) -> Narration {
    if has_failed {
        Narration::new(Tone::Conflict, NOT_MADE, "Reload the page to try again.")
    } else {
        Narration::new(Tone::Neutral, "One moment.", "The puzzle is being made.")
    }
}

/// The status of a game in progress. It reports conflicts, but never whether the queens are right.
pub fn progress(game: &Game, labels: Labels) -> Narration {
    let board = game.board();
    if let Some(Flaw::Conflict(one, other, how)) = game.puzzle.problem.flaw(&board) {
        let pair = labels.on(board.size()).pair((one, other));
        return Narration::new(Tone::Conflict, "Conflict.", format!("{pair} {}.", relation(how)));
    }
    let lead =
        format!("{} to go.", counted((board.size().get() - board.queen_count()) as u64, "queen"));
    let sentence = match (game.marks.queens.queen_count(), game.kind()) {
        (0, Kind::Classic) => "Tap a square to cross it out. Tap it again for a queen.",
        (0, Kind::Regions) => {
            "One in each row, column and region, and none touching. Tap once for a cross, twice for a queen."
        }
        (_, Kind::Classic) => "Each row and each column needs one.",
        (_, Kind::Regions) => "Each row, column and region needs one.",
    };
    Narration::new(Tone::Neutral, lead, sentence)
}

/// What two queens in conflict do.
const fn relation(conflict: Conflict) -> &'static str {
    match conflict {
        Conflict::Attack(Line::Row) => "are in the same row",
        Conflict::Attack(Line::Column) => "are in the same column",
        Conflict::Attack(_) => "are on the same diagonal",
        Conflict::Touch => "touch each other",
        Conflict::Region => "are in the same region",
    }
}
