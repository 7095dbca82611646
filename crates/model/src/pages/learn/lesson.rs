//! The structure of a lesson's JSON file. `docs/lessons.md` describes the format.

use std::sync::LazyLock;

use serde::Deserialize;

use super::area::Area;
use super::overlay::Overlay;
use super::target::Target;

// They are inside the crate, so that its package holds them. The top folder has a link to them.
const FILES: [&str; 8] = [
    include_str!("../../../lessons/1-puzzle.json"),
    include_str!("../../../lessons/2-every-board.json"),
    include_str!("../../../lessons/3-backtracking.json"),
    include_str!("../../../lessons/4-tree.json"),
    include_str!("../../../lessons/5-checking.json"),
    include_str!("../../../lessons/6-looking-ahead.json"),
    include_str!("../../../lessons/7-search.json"),
    include_str!("../../../lessons/8-repair.json"),
];

/// # Panics
/// If a file is not a valid lesson. The native tests catch that first.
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
    /// The lesson's name in links and in the stored progress, so it must never change.
    pub id: String,
    pub title: String,
    pub about: String,
    pub screens: Vec<Screen>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    /// A link to a page. The screen shows that page's board.
    pub board: String,
    /// If set, the board is shown after this many moves, instead of at the link's step.
    pub moves: Option<u64>,
    pub overlay: Option<Overlay>,
    /// The overlay once the task is done.
    pub reveal: Option<Overlay>,
    /// The squares to highlight, which the screen's text refers to.
    pub mark: Option<Area>,
    pub aside: Option<Aside>,
    pub say: String,
    pub task: Task,
    /// The text to show once the task is done.
    pub then: String,
}

/// The panel that is shown with a solver's board.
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
    /// A multiple-choice question. The right option is the one whose label is `answer`. Without an
    /// `answer`, it is the option with the lowest `value`.
    Choose {
        answer: Option<String>,
        options: Vec<AnswerOption>,
    },
    /// Predict this many of the solver's moves.
    Predict(u64),
    Solve,
    Play(Span),
    /// Solve a board too large to show move by move.
    Run,
}

/// One of a question's options. `why` and `mark` are used only if it is a wrong answer.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnswerOption {
    pub label: String,
    pub value: Option<String>,
    #[serde(default)]
    pub why: String,
    /// A link to a board that shows why it is wrong, or right.
    pub show: Option<String>,
    pub mark: Option<Area>,
}

/// How much of a run to play. Every variant except `Steps` advances one move at a time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Span {
    Steps(u64),
    Moves(u64),
    ToSolution,
    ToEnd,
}
