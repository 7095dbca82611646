use engine::Board;
use model::drawing::scene::{Look, Piece, Scene};
use model::link::StepLink;
use model::pages::Link;
use model::pages::watch::WatchLink;
use model::pages::watch::textbook::Picture;

/// A question with its answers. A student's sheet shows the board and the tasks, and has
/// blanks for the answers.
pub struct Question {
    /// The starting board as it is printed, so already mirrored if the question is by column.
    pub board: Board,
    pub tasks: Vec<String>,
    /// The board in the answer key, and its caption.
    pub key_board: (Scene, String),
    pub tree: Option<Picture>,
    pub tables: Vec<Table>,
    pub answers: Vec<Answer>,
    /// A link to the step that the question starts from.
    pub link: Link,
}

/// A position in a run, and the link to it.
pub type LinkedStep = (u64, Link);

/// The cells of a table row, and the step that the row describes, if it has its own.
pub type Row = (Vec<String>, Option<LinkedStep>);

pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Row>,
    pub blank: Blank,
}

/// What a student's sheet shows in place of a filled-in table.
#[derive(Clone, Copy)]
pub enum Blank {
    /// The same rows, with only their first cells filled in.
    Labelled,
    /// A fixed number of empty rows, which does not reveal how many are needed.
    Rows(usize),
    Nothing,
}

pub struct Answer {
    pub label: String,
    pub text: String,
    pub step: LinkedStep,
}

/// A scene with only the board's queens.
pub fn plain_scene(board: Board) -> Scene {
    let piece = |(key, square)| Piece { key, square, look: Look::Placed };
    Scene { pieces: board.queens().enumerate().map(piece).collect(), ..Scene::bare(board) }
}

pub fn strings<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(String::from).into()
}

/// Links to a step of a solver's run on the Watch page. `link` gives the run and how it is shown.
pub fn watch_step(link: &WatchLink, position: u64) -> LinkedStep {
    (position, Link::Watch(WatchLink { step: StepLink::At(position), ..*link }))
}
