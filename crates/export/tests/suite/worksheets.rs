//! The keys, against answers worked out here from each question's own words, with no engine.

use std::collections::HashSet;

use engine::Board;
use export::worksheets::{Question, Series, Topic};
use export::{Goal, Medium, Report, Setting};
use model::Choice;
use model::pages::Link;
use model::text::{Direction, Labels, Naming};
use test_support::size;

use crate::export::fill;

/// A row from the top and a column from the left, both from 0.
type Cell = (usize, usize);

const SEEDS: usize = 30;

fn attacks(one: Cell, other: Cell) -> bool {
    one.0 == other.0 || one.1 == other.1 || one.0.abs_diff(other.0) == one.1.abs_diff(other.1)
}

fn pairs(queens: &[Cell]) -> usize {
    (0..queens.len())
        .map(|at| queens[..at].iter().filter(|&&other| attacks(queens[at], other)).count())
        .sum()
}

fn cells(board: &Board) -> Vec<Cell> {
    board.queens().map(|queen| (board.size().get() - queen.rank(), queen.column())).collect()
}

/// A question, turned so that its search goes by row.
struct Asked {
    question: Question,
    n: usize,
    queens: Vec<Cell>,
    direction: Direction,
}

impl Asked {
    fn name(&self, (row, column): Cell) -> String {
        match self.direction {
            Direction::ByRow => format!("({row}, {column})"),
            Direction::ByColumn => format!("({column}, {row})"),
        }
    }

    fn safe(&self, queens: &[Cell], row: usize) -> Vec<Cell> {
        let is_safe = |&cell: &Cell| queens.iter().all(|&queen| !attacks(queen, cell));
        (0..self.n).map(|column| (row, column)).filter(is_safe).collect()
    }

    fn empty_rows(&self, queens: &[Cell]) -> Vec<usize> {
        (0..self.n).filter(|&row| queens.iter().all(|queen| queen.0 != row)).collect()
    }

    fn table(&self, index: usize) -> Vec<String> {
        self.question.tables[index].rows.iter().map(|row| row.0.join("|")).collect()
    }

    fn answers(&self) -> Vec<&str> {
        self.question.answers.iter().map(|answer| answer.text.as_str()).collect()
    }

    /// Each move of a queen within its column, by column and then by row, with the board that it
    /// makes.
    fn moves(&self, queens: &[Cell]) -> Vec<(String, Vec<Cell>)> {
        let targets = (0..self.n).flat_map(|column| (0..self.n).map(move |row| (row, column)));
        let make = |to: Cell| {
            let mut after = queens.to_vec();
            after[to.1] = to;
            (format!("{} to {}", self.name(queens[to.1]), self.name(to)), after)
        };
        targets.filter(|to| !queens.contains(to)).map(make).collect()
    }
}

fn each_question(topic: Topic, directions: &[Direction], check: impl Fn(&Asked)) {
    for (n, &direction) in
        topic.sizes().flat_map(|n| directions.iter().map(move |direction| (n, direction)))
    {
        let n = usize::try_from(n).unwrap();
        let series = Series::new(topic, size(n), Naming { labels: Labels::FromZero, direction });
        for question in (0..SEEDS).flat_map(|seed| series.sheet(seed)) {
            let turned = |(row, column)| {
                if direction == Direction::ByRow { (row, column) } else { (column, row) }
            };
            let queens = cells(&question.board).into_iter().map(turned).collect();
            assert_eq!(Link::read(&question.link.fragment()), (question.link.clone(), vec![]));
            check(&Asked { question, n, queens, direction });
        }
    }
}

#[test]
fn backtrackings_next_moves() {
    each_question(Topic::Backtracking, Direction::ALL, |asked| {
        let (mut queens, mut first_column) = (asked.queens.clone(), 0);
        queens.sort_unstable();
        assert!(asked.question.tasks[0].contains(&asked.name(queens[queens.len() - 1])));
        let next_move = |number| {
            let safe =
                if queens.len() < asked.n { asked.safe(&queens, queens.len()) } else { vec![] };
            if let Some(&cell) = safe.iter().find(|cell| cell.1 >= first_column) {
                queens.push(cell);
                first_column = 0;
                return format!("{number}|place|{}", asked.name(cell));
            }
            let removed = queens.pop().unwrap();
            first_column = removed.1 + 1;
            format!("{number}|remove|{}", asked.name(removed))
        };
        let expected: Vec<_> = (1..=if asked.n == 4 { 6 } else { 10 }).map(next_move).collect();
        assert_eq!(asked.table(0), expected);
    });
}

#[test]
fn the_search_tree() {
    fn visit(asked: &Asked, queens: &[Cell], nodes: &mut Vec<String>) {
        let children =
            |queens: &[Cell]| asked.empty_rows(queens).first().map(|&row| asked.safe(queens, row));
        for cell in children(queens).unwrap_or_default() {
            let deeper = [queens, &[cell]].concat();
            let leaf = children(&deeper)
                .map_or("solution", |next| if next.is_empty() { "dead end" } else { "" });
            nodes.push(format!("{}|{}|{leaf}", nodes.len() + 2, asked.name(cell)));
            visit(asked, &deeper, nodes);
        }
    }
    each_question(Topic::Tree, Direction::ALL, |asked| {
        let mut nodes = vec![];
        visit(asked, &asked.queens, &mut nodes);
        assert_eq!(asked.table(0), nodes);
        assert!(asked.n == 4 || (6..=10).contains(&nodes.len()));
    });
}

#[test]
fn forward_checking_and_mrv() {
    each_question(Topic::Mrv, Direction::ALL, |asked| {
        let tightest = |queens: &[Cell]| {
            asked
                .empty_rows(queens)
                .into_iter()
                .min_by_key(|&row| (asked.safe(queens, row).len(), row))
                .unwrap()
        };
        let queen = asked.safe(&asked.queens, tightest(&asked.queens))[0];
        let after = [&asked.queens[..], &[queen]].concat();
        let counts = |row| {
            let later = if row == queen.0 {
                "–".into()
            } else {
                asked.safe(&after, row).len().to_string()
            };
            format!("{row}|{}|{later}", asked.safe(&asked.queens, row).len())
        };
        assert_eq!(
            asked.table(0),
            asked.empty_rows(&asked.queens).into_iter().map(counts).collect::<Vec<_>>()
        );
        let line = |row| format!("{} {row}", asked.direction.id());
        assert_eq!(asked.answers(), [line(queen.0), asked.name(queen), line(tightest(&after))]);
    });
}

#[test]
fn hill_climbings_scores() {
    each_question(Topic::HillClimbing, &[Direction::ByRow], |asked| {
        let moves = asked.moves(&asked.queens);
        let mut scores = asked.question.key_board.0.scores.clone();
        scores.sort_by_key(|heat| (heat.square.column(), asked.n - heat.square.rank()));
        assert!(
            scores
                .iter()
                .map(|heat| heat.count)
                .eq(moves.iter().map(|(_, after)| pairs(after) as u64))
        );
        let (best, after) = moves.iter().min_by_key(|(_, after)| pairs(after)).unwrap();
        assert_eq!(
            asked.answers(),
            [pairs(&asked.queens).to_string(), best.clone(), pairs(after).to_string()]
        );
    });
}

#[test]
fn astars_expansions() {
    each_question(Topic::AStar, &[Direction::ByRow], |asked| {
        let (mut state, mut g, mut fringe) = (asked.queens.clone(), 0, vec![]);
        for (expansion, answer) in asked.answers().into_iter().enumerate() {
            // A queen's attackers fall by just as many as the pairs do.
            let safer =
                asked.moves(&state).into_iter().filter(|(_, after)| pairs(after) < pairs(&state));
            let successors: Vec<_> =
                safer.map(|(name, after)| (name, g + 1, pairs(&after), after)).collect();
            let rows: Vec<_> = successors
                .iter()
                .map(|(name, g, h, _)| format!("{name}|{g}|{h}|{}", g + h))
                .collect();
            assert_eq!(asked.table(expansion), rows);
            fringe.extend(successors);
            let next = (0..fringe.len())
                .min_by_key(|&at| (fringe[at].1 + fringe[at].2, fringe[at].2))
                .unwrap();
            let (name, depth, _, board) = fringe.remove(next);
            assert_eq!(answer, name);
            (state, g) = (board, depth);
        }
    });
}

#[test]
fn a_class_gets_different_sheets_and_is_told_when_questions_must_repeat() {
    for &topic in Topic::ALL {
        for n in topic.sizes() {
            let series = Series::new(topic, size(n.try_into().unwrap()), Naming::default());
            let boards: Vec<_> = (1..=SEEDS)
                .flat_map(|seed| series.sheet(seed))
                .map(|question| question.board)
                .collect();
            let has_repeats = boards.iter().collect::<HashSet<_>>().len() < boards.len();
            assert!(
                series.variety() >= if n < 7 { 4 } else { 200 },
                "{topic:?} on {n} has {}",
                series.variety()
            );
            assert!(n < 6 || !has_repeats);

            let settings = [
                (Setting::Topic, topic.id()),
                (Setting::N, &n.to_string()),
                (Setting::Copies, "30"),
            ];
            let Report::Preview(set) =
                fill("#/watch", Medium::Worksheets, Goal::Preview, &settings)
            else {
                panic!()
            };
            assert_eq!(set.summary.contains("appear twice"), has_repeats);
            let (sheets, keys) = set.printout.split_once(r#"<div class="handout key">"#).unwrap();
            assert_eq!(
                [sheets, keys].map(|pages| pages.matches(r#"class="masthead""#).count()),
                [30, 30]
            );
            assert!(
                !sheets.contains("href")
                    && !sheets.contains("<dd><b>")
                    && keys.contains("https://example.org/#/")
            );
        }
    }
}

/// A key may be printed long after its sheet.
#[test]
fn a_seed_keeps_its_sheet() {
    let boards = |topic: Topic| {
        let sheet = Series::new(topic, size(6), Naming::default()).sheet(1);
        serde_json::json!(
            sheet.iter().map(|question| question.board.to_string()).collect::<Vec<_>>()
        )
    };
    let found: serde_json::Map<_, _> =
        Topic::ALL.iter().map(|&topic| (topic.id().into(), boards(topic))).collect();
    let pinned: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/worksheets.json")).unwrap();
    assert_eq!(serde_json::Value::Object(found), pinned);
}
