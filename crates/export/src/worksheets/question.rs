use engine::Board;
use model::drawing::scene::{Look, Piece, Scene};
use model::link::StepLink;
use model::pages::Link;
use model::pages::watch::WatchLink;
use model::pages::watch::textbook::Picture;

/// A question with its answers. A sheet shows the first three parts, and blanks for the others.
pub struct Question {
    /// As it is printed.
    pub board: Board,
    /// The order and the ties that it assumes.
    pub rules: String,
    pub tasks: Vec<String>,
    /// The key's board, and what that shows.
    pub worked: (Scene, String),
    pub tree: Option<Picture>,
    pub tables: Vec<Table>,
    pub answers: Vec<Answer>,
    /// To the step that the question starts from.
    pub link: Link,
}

/// A position in a run, and the link to it.
pub type LinkedStep = (u64, Link);

/// Its cells, and the step that shows it, if it has one of its own.
pub type Row = (Vec<String>, Option<LinkedStep>);

pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Row>,
    pub blank: Blank,
}

/// What a sheet has in place of a table.
#[derive(Clone, Copy)]
pub enum Blank {
    /// Its rows, with their first cells only.
    Labelled,
    /// So many empty rows, which do not tell how many are needed.
    Rows(usize),
    Nothing,
}

pub struct Answer {
    pub label: String,
    pub text: String,
    pub step: LinkedStep,
}

/// Queens and nothing else.
pub fn plain(board: Board) -> Scene {
    let piece = |(key, square)| Piece { key, square, look: Look::Placed };
    Scene { pieces: board.queens().enumerate().map(piece).collect(), ..Scene::bare(board) }
}

pub fn strings<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(String::from).into()
}

/// A step of a solver's run on Watch. `link` says which run, and how it is shown.
pub fn on_watch(link: WatchLink, position: u64) -> LinkedStep {
    (position, Link::Watch(WatchLink { step: StepLink::At(position), ..link }))
}
