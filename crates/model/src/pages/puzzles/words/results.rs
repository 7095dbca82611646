//! What is said of a solved puzzle. None of it reveals a square.

use engine::puzzle::Kind;

use super::{format_time, name, size_and_level};
use crate::Tone;
use crate::pages::puzzles::{Entry, Games, Now, PuzzleId};
use crate::text::Narration;
use crate::text::format::{capitalised, counted};

/// The words on the picture of a result.
pub struct ResultCard {
    pub title: &'static str,
    pub puzzle: [String; 2],
    /// The time, in large type.
    pub headline: String,
    pub details: Vec<String>,
}

impl ResultCard {
    pub fn of(entry: &Entry, streak: u64, shows_time: bool) -> Self {
        let hints = capitalised(&hints(entry));
        Self {
            title: title(entry),
            puzzle: [name(entry.id), size_and_level(entry.id.recipe())],
            headline: if shows_time { format_time(entry.ms) } else { "Solved".into() },
            details: [hints].into_iter().chain(streak_line(entry, streak)).collect(),
        }
    }
}

const fn title(entry: &Entry) -> &'static str {
    match entry.id.kind() {
        Kind::Classic => "N-Queens",
        Kind::Regions => "N-Queens Regions",
    }
}

fn hints(entry: &Entry) -> String {
    if entry.hints == 0 { "no hints".into() } else { counted(entry.hints, "hint") }
}

fn streak_line(entry: &Entry, streak: u64) -> Option<String> {
    (entry.zone.is_some() && streak > 0).then(|| format!("Streak: {}", counted(streak, "day")))
}

fn time_and_hints(entry: &Entry, shows_time: bool) -> String {
    if shows_time {
        format!("in {} with {}", format_time(entry.ms), hints(entry))
    } else {
        format!("with {}", hints(entry))
    }
}

/// A few lines to share.
pub fn result(entry: &Entry, streak: u64, shows_time: bool, address: &str) -> String {
    let (puzzle, how) = (size_and_level(entry.id.recipe()), time_and_hints(entry, shows_time));
    let mut lines =
        vec![format!("♛ {}, {}", title(entry), name(entry.id)), format!("{puzzle}: solved {how}")];
    lines.extend(streak_line(entry, streak));
    lines.push(address.into());
    lines.join("\n")
}

pub fn finish(entry: &Entry, games: &Games, now: Now, shows_time: bool) -> Narration {
    let recipe = entry.id.recipe();
    let mut sentence = format!("You finished it {}.", time_and_hints(entry, shows_time));
    if shows_time && entry.hints == 0 && games.best_ms(recipe) == Some(entry.ms) {
        sentence += " That is your best at this size and level.";
    }
    if entry.id == PuzzleId::Daily(recipe.kind, now.today) && entry.zone.is_some() {
        let streak = counted(games.streak(recipe.kind, now), "day");
        sentence = format!("{sentence} Your streak is {streak}. Come back tomorrow!");
    }
    Narration::new(Tone::Solution, "Solved!", sentence)
}
