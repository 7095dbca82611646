//! Match my numbers.

use engine::Board;
use engine::search::{Problem, Strategy};
use jobs::matching::{Candidate, MatchJob, Matches, Question, SearchFigures};
use model::Stage;
use model::pages::Link;
use model::pages::matching::{link_to, parse_figures, words};
use model::text::Labels;
use test_support::{board, reports, size};

use crate::support::{good_link, moment};

fn problem(query: &str) -> Problem {
    let Link::Search(link) = good_link(&format!("#/search?{query}")) else { panic!("{query}") };
    link.problem
}

fn of_search(query: &str, strategy: Option<Strategy>, figures: SearchFigures) -> Question {
    Question::Search { problem: problem(query), strategy, figures, memory: 100_000_000 }
}

fn answer(question: Question) -> Matches {
    reports(MatchJob::new(question)).pop().unwrap()
}

fn lines(matches: &Matches) -> Vec<String> {
    matches
        .best
        .iter()
        .map(|candidate| words::candidate(candidate, Labels::Chess).join(": "))
        .collect()
}

/// The figures that a link's own search gives.
fn figures_of(query: &str, strategy: Strategy) -> SearchFigures {
    let Problem { size, start, moves, goal_test, counting, .. } = problem(query);
    let search = engine::search::Search::from_board(strategy, &start.board(size)).unwrap();
    let outcome = search.moves(moves).goal_test(goal_test).counting(counting).run();
    let (counts, cost) = (outcome.counts, outcome.path.ok().map(|path| path.len() as u64 - 1));
    [cost, Some(counts.generated), Some(counts.expanded), Some(counts.max_fringe)]
}

#[test]
fn two_right_programs_get_their_conventions_and_a_link_that_applies_them() {
    for (figures, convention, link) in [
        (
            [None, Some(11_604), Some(3_076), None],
            "the goal tested when generated, only new states counted:",
            "count=new",
        ),
        ([Some(5), Some(120_904), None, None], "the goal tested when expanded:", "goal=expanded"),
        (
            [None, Some(44_332), None, Some(8_528)],
            "the goal tested when generated, the start not counted",
            "moves=safer",
        ),
    ] {
        let question = of_search("n=6", None, figures);
        let matches = answer(question);
        assert!(
            matches.exact >= 1
                && lines(&matches)[0].starts_with(&format!("BFS with safer moves, {convention}")),
            "{:?}",
            lines(&matches)
        );
        assert_eq!(
            link_to(&matches.best[0], &question),
            Some(good_link(&format!("#/search?n=6&strategy=bfs&run=1&{link}")))
        );
    }
}

/// The figures are from separate Python programs, in which any queen may move and the start is not
/// counted.
#[test]
fn the_textbooks_formulation_is_matched_whichever_strategy_is_on_show() {
    for (figures, convention) in [
        ([Some(4), Some(4_220), Some(211), Some(745)], "BFS"),
        (
            [Some(4), Some(100), Some(5), Some(76)],
            "The page will show that same search with 101 generated.",
        ),
    ] {
        let matches = answer(of_search("n=5", Some(Strategy::Bfs), figures));
        let first = &lines(&matches)[0];
        assert!(
            matches.exact > 0 && first.contains("moves of any queen") && first.contains(convention),
            "{first}"
        );
    }
}

/// The figures are from separate, plain Python programs. A 0 is a figure that one does not print.
#[test]
fn programs_that_search_or_count_in_other_ways_are_matched() {
    for (query, figures, convention) in [
        ("n=6", [5, 120_904, 11_604, 12_431], "when expanded, the goal counted as expanded:"),
        ("n=5", [4, 4_221, 211, 743], "when generated, the fringe measured before each pop:"),
        ("n=5", [4, 12_409, 0, 9_196], "marked as seen when popped, only pushed states counted:"),
        (
            "n=5",
            [4, 12_409, 3_214, 9_196],
            "the goal counted as expanded, every visited state counted as expanded:",
        ),
        (
            "n=5",
            [4, 19_121, 956, 14_901],
            "when expanded, repeats pushed, and skipped when popped:",
        ),
        ("n=4", [3, 2_725, 227, 2_498], "when expanded, cycles allowed:"),
        ("n=6", [7, 1_081, 37, 987], "pairs, states marked as seen when popped, the goal counted"),
        ("n=6", [6, 3_601, 121, 3_066], "ties going to the earliest state, the goal counted"),
        (
            "n=5",
            [4, 10_682, 536, 5],
            "one at a time, the start not counted, the longest path counted as the fringe:",
        ),
        ("n=5", [4, 10_068, 536, 0], "only new states counted, successors made one at a time:"),
        ("n=5", [4, 0, 10_068, 0], "any queen, the goal counted as expanded, every visited state"),
        ("n=5", [4, 11_687, 586, 0], "cycles allowed, successors made one at a time:"),
        ("n=5", [4, 11_725, 586, 77], "IDS with moves of any queen, cycles allowed"),
    ] {
        let typed = figures.map(|figure| (figure > 0).then_some(figure));
        let matches = answer(of_search(query, None, typed));
        let found = lines(&matches);
        assert!(
            matches.exact > 0 && found.iter().any(|line| line.contains(convention)),
            "{figures:?}: {found:#?}"
        );
    }
}

#[test]
fn a_match_says_which_of_the_pages_figures_will_differ() {
    let first = |query, figures| lines(&answer(of_search(query, None, figures))).remove(0);
    let counts_goal = first("n=6", [None, Some(120_904), Some(11_604), None]);
    assert!(counts_goal.ends_with("same search with 11,603 expanded."), "{counts_goal}");
    let marks_late = first("n=5", [None, Some(12_409), None, Some(9_196)]);
    assert!(marks_late.ends_with("its figures will be different."), "{marks_late}");
}

#[test]
fn bfs_may_count_the_whole_of_its_last_expansion() {
    let [_, generated, expanded, _] = figures_of("n=6&moves=any-queen", Strategy::Bfs);
    let whole = 1 + 6 * 5 * expanded.unwrap();
    let found = lines(&answer(of_search("n=6", None, [None, Some(whole), expanded, None])));
    assert!(
        generated < Some(whole) && found[0].contains("the successors after the goal counted too"),
        "{found:?}"
    );
}

#[test]
fn a_mirrored_or_transposed_start_is_found() {
    for (asked, theirs) in
        [("a5,b5,c4,d2,e1", "a1,b2,c4,d5,e5"), ("a5,b4,c2,d1,e3", "a5,b4,c1,d3,e2")]
    {
        for strategy in [Strategy::Bfs, Strategy::Ids, Strategy::AStar] {
            let theirs = format!("n=5&moves=no-worse&queens={theirs}");
            let matches = answer(of_search(
                &format!("n=5&queens={asked}"),
                Some(strategy),
                figures_of(&theirs, strategy),
            ));
            let is_theirs = |candidate: &Candidate| matches!(candidate, Candidate::Search(found, _) if found.problem == problem(&theirs));
            assert!(
                matches.exact > 0 && matches.best.iter().any(is_theirs),
                "{:?}",
                lines(&matches)
            );
        }
    }
}

#[test]
fn ids_may_count_its_start_in_each_round_once_or_never() {
    let [cost, generated, expanded, _] = figures_of("n=5", Strategy::Ids);
    let rounds = cost.unwrap() + 1;
    for (uncounted, note) in
        [(rounds, "the start not counted"), (rounds - 1, "the start counted once")]
    {
        let figures = [None, Some(generated.unwrap() - uncounted), expanded, None];
        let matches = answer(of_search("n=5", Some(Strategy::Ids), figures));
        assert!(matches.exact == 1 && lines(&matches)[0].contains(note), "{:?}", lines(&matches));
    }
}

#[test]
fn a_near_miss_is_no_match_and_gets_what_is_certain() {
    let matches = answer(of_search("n=6", None, [Some(5), Some(44_333), Some(3_077), None]));
    assert_eq!((matches.exact, matches.inconclusive, matches.runs_done), (0, 0, matches.runs));
    assert_eq!(words::verdict(&matches, Stage::Finished).lead, "No match.");
    assert!(lines(&matches)[0].contains("Generated 44,333 · Expanded 3,076"));
    assert!(words::shortest_path_note(&matches, [Some(5), None, None, None]).contains(
        "5 with safer moves, 5 with no-worse moves, 5 with any moves and 5 with moves of any queen."
    ));
    assert!(
        words::shortest_path_note(&matches, [Some(4), None, None, None])
            .starts_with("A cost of 4 is too low")
    );
}

#[test]
fn a_run_that_could_not_finish_is_owned_up_to() {
    let figures = [Some(1), None, None, None];
    let question = Question::Search {
        problem: problem("n=10"),
        strategy: Some(Strategy::Bfs),
        figures,
        memory: 1_000_000,
    };
    let matches = answer(question);
    assert_eq!((matches.exact, matches.inconclusive), (0, 30));
    let verdict = words::verdict(&matches, Stage::Finished);
    assert!(verdict.lead == "Not certain." && verdict.sentence.contains("30 runs took too long"));
}

#[test]
fn a_count_is_traced_to_its_solver_and_counter() {
    let of_count = |fixed, count| lines(&answer(Question::Solver { fixed, count }));
    let empty = Board::empty(size(8));
    assert_eq!(
        of_count(empty, 13_762),
        ["Backjumping: 13,762 constraint checks in the whole search"]
    );
    assert_eq!(
        of_count(empty, 114)[0],
        "Classical backtracking: 114 recursive calls to the first solution"
    );
    assert!(
        of_count(empty, 47)
            .contains(&"Forward checking + LCV: 47 placements to the first solution".into())
    );
    assert_eq!(answer(Question::Solver { fixed: empty, count: 15_721 }).exact, 0);

    let count = moment("#/watch?by=column&queens=b4,d5&step=end").cursor.counters().checks;
    let question = Question::Solver { fixed: board(8, "b4 d5"), count };
    assert_eq!(
        link_to(&answer(question).best[0], &question),
        Some(good_link("#/watch?by=column&queens=b4,d5&step=end"))
    );
}

#[test]
fn figures_are_read_as_programs_print_them_and_anything_else_is_refused() {
    let read =
        |text: &str| parse_figures(&["Count"], &[text.into()]).map(|figures| figures[0].unwrap());
    for text in ["120904", " 120,904 ", "120 904", "120_904", "120.904"] {
        assert_eq!(read(text), Ok(120_904));
    }
    for text in ["1,2", "12.5", "-4", "many", ",123", "1e6", "1000000000000"] {
        assert!(read(text).unwrap_err().contains("from 0 to 999,999,999,999"), "{text}");
    }
    assert_eq!(read(" "), Err(words::NO_FIGURE.into()));
}
