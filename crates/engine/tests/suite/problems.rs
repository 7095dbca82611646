//! Boards with obstacles or regions, against an independent program's answers and brute force.

use engine::count::published;
use engine::problem::{Problem, ProblemError, Search, Solver, Trace};
use engine::{Board, Extent, Size, SizeIndex};
use proptest::prelude::*;
use serde_json::Value;
use test_support::seeded;

fn every_way(search: &Search) -> [Search; 4] {
    [(false, false), (false, true), (true, false), (true, true)].map(
        |(forward_checking, smallest_group_first)| Search {
            forward_checking,
            smallest_group_first,
            ..*search
        },
    )
}

type Place = (usize, usize);

/// The rules as the docs give them, on the board's text.
fn are_in_conflict(rows: &[Vec<u8>], one: Place, other: Place) -> bool {
    let (down, across) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
    if rows[0][0].is_ascii_uppercase() {
        let is_same_region = rows[one.0][one.1] == rows[other.0][other.1];
        return down == 0 || across == 0 || down == 1 && across == 1 || is_same_region;
    }
    let length = down.max(across);
    let along = |from: usize, to: usize, step| (from * (length - step) + to * step) / length;
    (down == 0 || across == 0 || down == across)
        && (1..length)
            .all(|step| rows[along(one.0, other.0, step)][along(one.1, other.1, step)] != b'w')
}

fn brute_force(text: &str, count: usize) -> Vec<String> {
    let rows: Vec<Vec<u8>> = text.split('/').map(Vec::from).collect();
    let (n, size) = (rows.len(), Size::new(rows.len()).unwrap());
    let mut sets: Vec<Vec<Place>> = vec![vec![]];
    for place in
        (0..n * n).map(|it| (it / n, it % n)).filter(|it| !b"xw".contains(&rows[it.0][it.1]))
    {
        let fits = |set: &&Vec<Place>| {
            set.len() < count && set.iter().all(|&queen| !are_in_conflict(&rows, queen, place))
        };
        let longer: Vec<_> =
            sets.iter().filter(fits).map(|set| [&set[..], &[place]].concat()).collect();
        sets.extend(longer);
    }
    let board = |set: &Vec<Place>| {
        Board::with_queens(size, set.iter().map(|it| size.square_at(it.0, it.1))).unwrap()
    };
    labels(sets.iter().filter(|set| set.len() == count).map(board))
}

fn labels(boards: impl Iterator<Item = Board>) -> Vec<String> {
    let mut labels: Vec<_> = boards.map(|board| board.to_string()).collect();
    labels.sort();
    labels
}

fn problems() -> impl Strategy<Value = Problem> {
    let grid = |n: usize, symbols: Vec<char>| {
        let rows = move |all: Vec<char>| all.chunks(n).map(String::from_iter).collect::<Vec<_>>();
        prop::collection::vec(prop::sample::select(symbols), n * n)
            .prop_map(move |it| rows(it).join("/"))
    };
    let obstacles =
        (1..=6_usize).prop_flat_map(move |n| (grid(n, ".....xww".chars().collect()), 1..=n + 2));
    let regions = (1..=6_usize).prop_flat_map(move |n| grid(n, ('A'..='Z').take(n).collect()));
    prop_oneof![
        obstacles.prop_map(|(rows, count)| Problem::with_obstacles(&rows)?.with_count(count)),
        regions.prop_map(|rows| Problem::with_regions(&rows)),
    ]
    .prop_filter_map("a region is missing", Result::ok)
}

#[test]
fn every_way_to_search_gives_the_reference_answers() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/problems.json")).unwrap();
    assert!(cases.len() >= 17);
    for case in cases {
        let problem = match case["board"].as_str() {
            Some(rows) => Problem::with_obstacles(rows).unwrap(),
            None => Problem::with_regions(case["regions"].as_str().unwrap()).unwrap(),
        };
        let count = case["count"].as_u64().map_or(problem.count(), |it| it.try_into().unwrap());
        for search in every_way(&Search::new(&problem.with_count(count).unwrap())) {
            let solutions: Vec<_> = search.start().solutions().collect();
            assert_eq!(solutions.len(), case["solutions"], "{case}");
            if let Some(columns) = case["columns"].as_array() {
                let found: Vec<_> =
                    solutions[0].queens_from_top().iter().map(|it| it.column()).collect();
                assert_eq!(*columns, found, "{case}");
            }
        }
    }
}

#[test]
fn the_plain_board_has_the_published_totals() {
    for n in 1..=10 {
        let problem = Problem::plain(Size::new(n).unwrap()).unwrap();
        assert_eq!(Some(problem.solutions().count() as u64), published::solutions(n));
    }
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    use ProblemError::*;
    let large = [".".repeat(17).as_str(); 17].join("/");
    for (rows, error) in [
        ("", Empty),
        ("../.../...", Ragged { row: 1, width: 2, usual: 3 }),
        (".../...", NotSquare { height: 2, width: 3 }),
        (".../..♛/...", BadSymbol { row: 2, column: 3, found: '♛' }),
        (&large, TooLarge { n: 17 }),
    ] {
        assert_eq!(Problem::with_obstacles(rows), Err(error));
    }
    assert_eq!(Problem::with_regions("AAB/AAB/BBB"), Err(TooFewRegions { found: 2, n: 3 }));
    let slip = TooManyRegions { found: 4, n: 3, letter: 'E', row: 2, column: 3 };
    assert_eq!(Problem::with_regions("AAB/CBE/CCB"), Err(slip));
    assert!(Problem::with_regions("ab/AB").unwrap().with_count(1).is_err());
}

#[test]
fn a_trace_that_comes_in_pieces_reaches_every_position() {
    let problem =
        Problem::with_obstacles("......./..w..../......./.....w./......./.x...../.......");
    let search = every_way(&Search::new(&problem.unwrap()))[0];
    let mut trace = Trace::new(&search);
    while trace.extent() == Extent::Growing {
        let mut piece = trace.continuation();
        piece.extend(3_000);
        trace.append(serde_json::from_value(serde_json::json!(piece)).unwrap());
    }
    let (mut solver, mut nearby) = (search.start(), None);
    let seen = |solver: &Solver| (solver.board(), solver.counts(), solver.last_step());
    while solver.nth(510).is_some() {
        nearby = trace.seek(|counts| counts.steps, solver.counts().steps, nearby.as_ref());
        assert_eq!(nearby.as_ref().map(seen), Some(seen(&solver)));
    }
    assert!(solver.counts().steps > 10_000);
    assert_eq!(trace.known_steps(), solver.counts().steps);
    assert_eq!(trace.solution_positions().len() as u64, solver.counts().solutions);
    assert!(trace.seek(|counts| counts.steps, trace.known_steps() + 1, None).is_none());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solutions_are_those_of_brute_force(problem in problems()) {
        let expected = brute_force(&problem.terrain().to_string(), problem.count());
        for search in every_way(&Search::new(&problem)) {
            prop_assert_eq!(&labels(search.start().solutions()), &expected);
            let mut solver = search.start();
            while !solver.is_finished() {
                prop_assert!(solver.next().is_some());
            }
            prop_assert_eq!(solver.next(), None);
        }
    }

    #[test]
    fn fixed_queens_keep_just_the_solutions_that_have_them(problem in problems(), picks: [usize; 2]) {
        let (size, all) = (problem.size(), problem.solutions().collect::<Vec<_>>());
        let squares = picks.map(|pick| size.squares().nth(pick % size.get().pow(2)).unwrap());
        let fixed = Board::with_queens(size, squares).unwrap();
        let expected = labels(all.iter().copied().filter(|it| squares.iter().all(|&q| it.has_queen(q))));
        for search in every_way(&Search { fixed, ..Search::new(&problem) }) {
            prop_assert_eq!(&labels(search.start().solutions()), &expected);
        }
        prop_assert_eq!(problem.flaw(&fixed).is_none(), all.contains(&fixed));
        prop_assert!(all.iter().all(|solution| problem.flaw(solution).is_none()));
    }
}
