//! Predict: its answers, its reasons, and what it hides.

use engine::{Algorithm, Run, Step, Trace};
use model::pages::Link;
use model::pages::watch::predict::{Question, Quiz, is_offered_for};
use model::pages::watch::tree::{TreeBuilder, VisitState};
use model::text::Naming;
use test_support::size;

fn trace_of(query: &str) -> Trace {
    let (Link::Watch(link), _) = Link::read(&format!("#/watch?{query}")) else { unreachable!() };
    let mut trace = Trace::new(link.run);
    trace.extend(100_000);
    trace
}

fn after_moves(trace: &Trace, moves: usize) -> Question {
    (0..moves).fold(Question::at(trace, 0, Naming::default()), |question, _| {
        Question::at(trace, question.answered_at().unwrap(), Naming::default())
    })
}

#[test]
fn at_every_step_just_the_next_move_is_right_and_nothing_shows_it() {
    for algorithm in
        Algorithm::ALL.iter().filter(|&&algorithm| is_offered_for(&Run::new(algorithm, size(4))))
    {
        for board in ["n=5", "n=6&queens=b2", "n=4&first=1"] {
            let trace = trace_of(&format!("algo={}&{board}", algorithm.id()));
            let steps: Vec<_> = trace.run().start().collect();
            let mut before: Option<Question> = None;
            for position in 0..=steps.len() {
                let next = steps[position..].iter().find_map(|step| match step {
                    Step::Place(square) | Step::Backtrack(square) => Some(*square),
                    _ => None,
                });
                let question = Question::at(&trace, position as u64, Naming::default());
                let right: Vec<_> = trace
                    .run()
                    .size()
                    .squares()
                    .filter(|&square| question.reply(square).is_right)
                    .collect();
                assert_eq!(right, Vec::from_iter(next));
                // The checks between two moves change nothing that is on show.
                if let Some(before) =
                    before.filter(|before| before.answered_at() == question.answered_at())
                {
                    assert_eq!(before, question);
                }
                let tree = TreeBuilder::new(trace.run())
                    .tree(&trace, &question.moment, &[], false)
                    .visited_only();
                assert!(tree.nodes.iter().all(|node| node.visit_state != VisitState::Ahead));
                before = Some(question);
            }
        }
    }
}

#[test]
fn each_kind_of_wrong_guess_has_its_reason() {
    for (query, moves, guess, reason) in [
        ("n=4", 1, "b3", "The queen on A4 attacks B3, along a diagonal."),
        ("n=4", 1, "d3", "a safe square further left comes first"),
        ("n=4", 1, "b2", "row 3 comes first: the solver fills the rows from the top"),
        ("n=4", 1, "a4", "A4 stays for now"),
        ("n=4", 2, "a4", "Only the newest queen"),
        ("n=4", 2, "b1", "row 2 needs a queen and has no safe square"),
        ("n=4", 3, "c3", "tried already"),
        ("n=4", 3, "b2", "row 3 still has a square to try"),
        ("n=4", 7, "b2", "row 3 needs a queen and has no square left to try"),
        ("n=6&queens=b2", 0, "b2", "is fixed"),
        ("n=6&algo=forward-checking", 4, "d2", "row 1 needs a queen and has no safe square"),
        ("n=8&algo=mrv", 3, "b5", "row 3 comes first: the solver picks the row with the fewest"),
    ] {
        let reply = after_moves(&trace_of(query), moves).reply(guess.parse().unwrap());
        assert!(
            !reply.is_right && reply.reason.contains(reason),
            "{query} {moves} {guess}: {}",
            reply.reason
        );
    }
}

#[test]
fn only_the_first_try_at_a_move_scores() {
    let (trace, mut quiz) = (trace_of("n=4"), Quiz::default());
    let mut guess = |moves, square: &str| {
        let goes_on = quiz.guess(&after_moves(&trace, moves), square.parse().unwrap()).is_some();
        (goes_on, quiz.right, quiz.asked())
    };
    assert_eq!(guess(0, "a4"), (true, 1, 1));
    assert_eq!(guess(1, "d3"), (false, 1, 2));
    assert_eq!(guess(1, "c3"), (true, 1, 2));
    assert_eq!(guess(0, "a4"), (true, 1, 2));
}

#[test]
fn a_right_guess_gets_its_reason_up_to_the_last_move() {
    for (query, moves, sentence) in [
        ("n=4", 1, "C3 is the first safe square left to try in row 3. What next?"),
        ("n=4", 2, "Row 2 has no safe square left to try, so C3 comes off. What next?"),
        ("n=4", 7, "Row 3 has no safe square left to try, so A4 comes off. What next?"),
        ("n=4", 12, "The board was full, so C1 comes off and the search goes on. What next?"),
        ("n=4&first=1", 11, "A queen on C1 makes a solution. That was the last move."),
        (
            "n=6&algo=forward-checking",
            4,
            "Row 1 has no safe square left to try, so B3 comes off. What next?",
        ),
    ] {
        let (trace, mut quiz) = (trace_of(query), Quiz::default());
        let question = after_moves(&trace, moves);
        let position = quiz.guess(&question, question.answer().unwrap()).unwrap();
        assert_eq!(
            quiz.narration(&Question::at(&trace, position, Naming::default())).sentence,
            sentence
        );
    }
}

#[test]
fn a_move_that_was_shown_scores_nothing() {
    let (question, mut quiz) = (after_moves(&trace_of("n=4"), 1), Quiz::default());
    assert_eq!(quiz.show(&question), question.answered_at());
    quiz.guess(&question, "c3".parse().unwrap());
    assert_eq!((quiz.right, quiz.asked()), (0, 1));
}

#[test]
fn a_link_asks_only_of_one_solver_that_backtracks() {
    let (link, problems) = Link::read("#/watch?n=4&step=9&predict=1");
    assert_eq!(
        (link.fragment().as_str(), problems.len()),
        ("#/watch?n=4&algo=backtracking&step=9&predict=1", 0)
    );
    for refused in
        ["algo=permutations", "race=mrv", "algo=backjumping", "algo=mrv&values=least-constraining"]
    {
        let (link, problems) = Link::read(&format!("#/watch?{refused}&predict=1"));
        assert!(!link.fragment().contains("predict") && problems[0].contains("one simple solver"));
    }
}
