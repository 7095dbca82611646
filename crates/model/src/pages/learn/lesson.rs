//! A lesson as its file has it. `docs/lessons.md` describes the format.

use std::sync::LazyLock;

use serde::Deserialize;

use super::area::Area;
use super::overlay::Overlay;
use super::target::Target;

const FILES: [&str; 8] = [
    include_str!("../../../../../lessons/1-puzzle.json"),
    include_str!("../../../../../lessons/2-every-board.json"),
    include_str!("../../../../../lessons/3-backtracking.json"),
    include_str!("../../../../../lessons/4-tree.json"),
    include_str!("../../../../../lessons/5-checking.json"),
    include_str!("../../../../../lessons/6-looking-ahead.json"),
    include_str!("../../../../../lessons/7-search.json"),
    include_str!("../../../../../lessons/8-repair.json"),
];

/// # Panics
/// If a file is no lesson, which the native tests find first.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let read = |(number, file)| {
            serde_json::from_str(file).unwrap_or_else(|error| panic!("lesson {number}: {error}"))
        };
        (1..).zip(FILES).map(read).collect()
    });
    &LESSONS
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name in links and in the stored progress, so it must never change.
    pub id: String,
    pub title: String,
    pub about: String,
    pub screens: Vec<Screen>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    /// A link to a page, whose board it shows.
    pub board: String,
    /// In place of the link's step: the position after so many moves.
    pub moves: Option<u64>,
    pub overlay: Option<Overlay>,
    /// The overlay once the task is done.
    pub reveal: Option<Overlay>,
    /// The squares that its words are about.
    pub mark: Option<Area>,
    pub aside: Option<Aside>,
    pub say: String,
    pub task: Task,
    /// What it tells once the task is done.
    pub then: String,
}

/// What a solver's board has beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aside {
    Tree,
    Data,
    Code,
    Stack,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Task {
    Tap {
        target: Target,
        within: Option<Area>,
    },
    /// The right option is the one with this label, or with none the one of least value.
    Choose {
        answer: Option<String>,
        options: Vec<Offer>,
    },
    /// Make so many of the solver's moves.
    Predict(u64),
    Solve,
    Play(Span),
    /// Solve a board too large to show move by move.
    Run,
}

/// One of a question's options. `why` and `mark` are for when it is wrong.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub label: String,
    pub value: Option<String>,
    #[serde(default)]
    pub why: String,
    /// A link to a board that shows why it is wrong, or right.
    pub show: Option<String>,
    pub mark: Option<Area>,
}

/// How much of a run to play. All but `Steps` go a move at a time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Span {
    Steps(u64),
    Moves(u64),
    ToSolution,
    ToEnd,
}
