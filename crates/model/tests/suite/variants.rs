//! Variants: its links, its editor, and what it says of a search.

use engine::problem::{Solver, Tile};
use engine::{Extent, Square};
use model::Choice;
use model::drawing::scene::Ray;
use model::pages::Link;
use model::pages::variants::{
    Draft, Editor, Example, Kind, Method, Moment, Replay, Tool, VariantsLink, words,
};
use model::playback::{StopAt, Timeline};
use model::text::Labels;
use test_support::size;

fn opened(query: &str) -> (VariantsLink, String) {
    let (Link::Variants(link), problems) = Link::read(&format!("#/variants?{query}")) else {
        panic!()
    };
    (link, problems.join(" "))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn replayed(draft: &Draft, method: Method) -> Replay {
    let mut replay = Replay::new(draft, method);
    replay.trace.as_mut().unwrap().extend(u64::MAX);
    replay
}

fn moment_at(replay: &Replay, position: u64) -> Moment {
    Moment::of(replay, replay.seek(StopAt::Step, position, None), Labels::Chess)
}

#[test]
fn each_example_has_its_number_of_solutions() {
    let counts: Vec<_> =
        Example::ALL.iter().map(|it| it.draft().problem().unwrap().solutions().count()).collect();
    assert_eq!(counts, [1, 1, 12, 10, 448, 0]);
}

#[test]
fn a_link_is_written_as_it_was_read() {
    for query in [
        "board=.../.w./...&count=2&queens=a1&forward=0&smallest=0&first=1&step=3",
        "regions=AB/BA&letters=1&step=end",
        "regions=AA/AA&draft=1",
        "board=.../.../...&queens=a1,b3,c1&newest=b3&tool=.",
    ] {
        let (link, problems) = opened(query);
        assert_eq!(
            (Link::Variants(link).fragment(), problems),
            (format!("#/variants?{query}"), String::new())
        );
    }
    for fragment in
        ["#/check?task=all&regions=AB/BA", "#/class?task=count&board=x../.../...&count=2&queens=a1"]
    {
        assert_eq!(Link::read(fragment).0.fragment(), fragment);
    }
}

#[test]
fn a_bad_link_names_the_place_and_sets_no_task() {
    for (query, place) in [
        ("board=.../../...", "row 2 from the top has 2 squares"),
        ("board=../.?", "row 2 from the top has “?” in column 2"),
        ("regions=AAB/CBE/CCB", "The smallest is E, in row 2 from the top and column 3"),
        ("regions=AA/AA", "has 1 region, but 2×2 needs 2"),
        ("board=../..&count=5", "from 1 to 4"),
        ("n=17&count=3", "from 1 to 16"),
    ] {
        assert!(opened(query).1.contains(place), "{}", opened(query).1);
        let (link, problems) = Link::read(&format!("#/check?task=one&{query}"));
        assert!(link.task().is_none() && problems[0].contains(place), "{query}");
    }
}

#[test]
fn a_drag_is_one_edit_and_a_resize_loses_nothing() {
    let start = opened("n=4&queens=b4").0.draft;
    let (mut editor, wall) = (Editor::new(&start, None), Tool::Paint(Tile::Wall));
    let rows = |editor: &Editor| editor.draft().terrain.to_string();
    editor.stroke(wall, square("a4"), square("c4"), true);
    editor.stroke(wall, square("c4"), square("c3"), false);
    assert_eq!(
        (rows(&editor).as_str(), editor.draft().queens.queen_count()),
        ("www./..w./..../....", 0)
    );
    for n in [2, 5] {
        editor.resize(size(n));
    }
    assert_eq!(
        (rows(&editor).as_str(), editor.draft().count),
        ("...../www../..w../...../.....", 5)
    );
    editor.undo();
    editor.undo();
    assert_eq!(*editor.draft(), start);
    editor.stroke(Tool::Queen, square("b4"), square("b3"), true);
    editor.stroke(Tool::Queen, square("b3"), square("d1"), false);
    assert_eq!(editor.draft().queens.to_string(), "D1");
    assert!(start.blank(Kind::Regions).resized(size(16)).problem().is_ok());
}

#[test]
fn a_draft_that_uses_every_letter_can_still_grow() {
    let draft = opened("regions=ABCD/EFGH/IJKL/MNOP&draft=1").0.draft.resized(size(14));
    assert_eq!(draft.letters().len(), 26);
    assert_eq!(draft.resized(size(15)).size(), size(15));
}

#[test]
fn a_refused_square_has_its_reason() {
    let sentence =
        |query: &str| words::of_own_board(&opened(query).0.draft, None, Labels::Chess).sentence;
    let regions = "regions=AAAB/CCAB/CDAB/CDDD";
    for (query, reason) in [
        (format!("{regions}&queens=a3,b2"), "B2 touches the queen on A3."),
        (format!("{regions}&queens=a4,c2"), "C2 shares region A with the queen on A4."),
        (
            "board=.x./.../...&queens=a3,c3".into(),
            "C3 is attacked along its row by the queen on A3.",
        ),
        ("board=.w./.../...&queens=b3".into(), "B3 is a wall, so no queen can stand there."),
        ("board=.w./.../...&count=2&queens=a3,c3".into(), "Your queens follow every rule."),
    ] {
        assert_eq!(sentence(&query), reason);
    }
}

#[test]
fn a_queens_rays_stop_at_walls() {
    let draft = opened("board=...w/.w../..x./....&queens=a4").0.draft;
    let scene =
        moment_at(&Replay::new(&draft, Method::QUICKEST), 0).scene(Some(square("a4")), false);
    assert_eq!(
        scene.rays,
        ["c4", "a1"].map(|to| Ray::Reach { from: square("a4"), to: square(to) })
    );
}

#[test]
fn every_step_of_every_method_has_a_sentence_and_every_move_is_a_stop() {
    for query in
        ["regions=AAABB/CAABB/CCDDB/CEDDB/EEEDD", "board=..w../x..../...w./...../.w...&queens=a1"]
    {
        for options in 0..4 {
            let method = Method {
                forward_checking: options & 1 == 1,
                smallest_group_first: options > 1,
                first_only: false,
            };
            let replay = replayed(&opened(query).0.draft, method);
            assert_eq!(replay.extent(), Extent::Complete);
            for position in 1..=replay.known_steps() {
                let moment = moment_at(&replay, position);
                assert!(moment.step.is_some() && moment.narration(None).sentence.ends_with('.'));
                assert_eq!(moment.scene(None, false).board, moment.board());
            }
            let last = replay
                .seek(StopAt::Step, replay.known_steps(), None)
                .as_ref()
                .map(Solver::counts)
                .unwrap();
            assert!(last.solutions > 0);
            for number in 1..=last.placements + last.backtracks {
                assert_eq!(replay.moves_through(replay.move_position(number).unwrap()), number);
            }
        }
    }
}
