//! The worksheet that asks for hill climbing's scores, and for the move that it chooses.

use engine::local::{Event, Landscape, Method, Plan, Ties, Tuning, Walk};
use engine::{Board, Columns, Size};
use model::Tone;
use model::algorithms::local::write_numbers;
use model::link::StepLink;
use model::pages::Link;
use model::pages::local::LocalLink;
use model::text::Names;

use super::question::{Answer, Question, plain_scene};
use super::{Description, pools};
use crate::words::moved;

pub const DESCRIPTION: Description =
    Description { sizes: 4..=8, has_direction: false, rules: RULES, pools, question };

const RULES: &str = "A move takes a queen to another square of its column. A board’s score is the \
    number of attacking pairs. Two queens on one row or diagonal are a pair, even if a queen \
    stands between them. Hill climbing makes the move that leaves the lowest score. If moves tie, \
    it takes the leftmost column, and then the top row.";

/// Boards on which some move lowers the score. From 7×7 up, one board is enough work for a sheet.
fn pools(size: Size) -> Vec<Vec<Board>> {
    let mut pools = pools::sample(|rng| {
        let mut frames = pools::climb(size, rng);
        let (start, next) = (frames.next()?, frames.next()?);
        (next.pairs < start.pairs).then(|| start.queens.board())
    });
    pools.truncate(if size.get() < 7 { 2 } else { 1 });
    pools
}

fn question(board: Board, names: Names) -> Question {
    let queens = Columns::of(&board).expect("a board of the pool has a queen in each column");
    let tuning = Tuning { ties: Ties::First, ..Tuning::DEFAULT };
    let plan =
        Plan { start: Some(queens), tuning, ..Plan::new(Method::HillClimbing, board.size()) };
    let Some(Event::Move { change, .. }) = Walk::new(plan).next().map(|frame| frame.event) else {
        unreachable!("a board of the pool has a move that helps")
    };
    let [from, to] = change.squares(board.size());
    let link =
        |step| (step, Link::Local(LocalLink { step: StepLink::At(step), ..LocalLink::to(plan) }));
    let answer = |label: &str, text, step| Answer { label: label.into(), text, step: link(step) };

    let (mut landscape, mut scene) = (Landscape::of(&queens), plain_scene(board));
    write_numbers(&mut scene, |square| Some(landscape.score_with(square)));
    scene.frames.push((to, Tone::Safe));
    Question {
        board,
        tasks: vec![
            "Give this board’s score. Then fill in each empty square: imagine that the queen of \
             its column moves there, and write the new score."
                .into(),
            "Which move does hill climbing make, and what is the score after it?".into(),
        ],
        key_board: (scene, "The best move has a frame.".into()),
        tree: None,
        tables: vec![],
        answers: vec![
            answer("Score now", landscape.score().to_string(), 0),
            answer("Move", moved(&names.square(from), &names.square(to)), 1),
            answer("Score after it", landscape.score_after(change).to_string(), 1),
        ],
        link: link(0).1,
    }
}
