use engine::puzzle::{Kind, Level, Recipe};
use model::pages::Link;
use model::pages::puzzles::{
    Day, Entry, Game, Games, Hint, Hinted, Marks, Now, PuzzleId, Rollover, SquareAction, words,
};
use model::store::record::Record;
use test_support::{board, size};

use crate::support::good_link;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/puzzles-v1.json");

fn december(date: u8) -> Day {
    Day::parse(&format!("2026-12-{date}")).unwrap()
}

fn on(date: u8, zone: i64) -> Now {
    Now { today: december(date), zone }
}

/// Each is a daily puzzle's date, and when its first move and its last were made.
fn played(games: &[(u8, Now, Now)]) -> Games {
    let mut all = Games::default();
    for &(date, first, last) in games {
        let entry = Entry::new(PuzzleId::Daily(Kind::Classic, december(date)));
        all.set(entry.after_move(entry.marks, false, first).after_move(entry.marks, true, last));
    }
    all
}

#[test]
fn a_version_1_record_opens_whole_and_is_written_back_the_same() {
    let games = Games::from_record(&Record::parse(VERSION_1));
    let seeded = |n, level, seed| {
        PuzzleId::Seeded(Recipe { kind: Kind::Classic, size: size(n), level, seed })
    };
    let left = Entry {
        marks: Marks { queens: board(9, "e5"), crosses: board(9, "a1 b1") },
        ms: 12_000,
        hints: 1,
        ..Entry::new(seeded(9, Level::Hard, 7))
    };
    assert!(games.unfinished().eq([&left]));
    assert_eq!(games.streak(Kind::Classic, on(29, 60)), 2);
    // Monday's is 8×8 and easy too. Sunday's had hints.
    assert_eq!(
        [28, 27].map(|date| games.best_ms(december(date).recipe(Kind::Classic))),
        [Some(41_500), None]
    );

    let ids = [
        PuzzleId::Daily(Kind::Classic, december(27)),
        PuzzleId::Daily(Kind::Classic, december(28)),
        seeded(8, Level::Easy, 5),
        left.id,
    ];
    let written = ids
        .iter()
        .try_fold(Record::default(), |stored, &id| games.get(id).to_record().merged_over(stored));
    assert_eq!(written.unwrap().text(), VERSION_1.trim());
}

#[test]
fn one_game_reads_as_it_does_among_the_others() {
    for text in [VERSION_1, &VERSION_1.replace("\"version\":1", "\"version\":2"), ""] {
        let record = Record::parse(text);
        for id in (1..=31).map(|date| PuzzleId::Daily(Kind::Classic, december(date))) {
            assert_eq!(Entry::from_record(id, &record), Games::from_record(&record).get(id));
        }
    }
}

#[test]
fn damage_costs_only_its_own_part_and_a_later_version_is_left_alone() {
    let damaged =
        VERSION_1.replace("\"A1 B1\"", "\"Z99\"").replace("\"8-easy-5\"", "\"99-easy-5\"");
    let games = Games::from_record(&Record::parse(&damaged));
    assert_eq!(
        games.unfinished().next().unwrap().marks,
        Marks { queens: board(9, "e5"), crosses: board(9, "") }
    );
    assert_eq!(
        (
            games.streak(Kind::Classic, on(28, 60)),
            games.best_ms(december(28).recipe(Kind::Classic))
        ),
        (2, Some(83_000))
    );

    let later = Record::parse(&VERSION_1.replace("\"version\":1", "\"version\":2"));
    assert_eq!(Games::from_record(&later), Games::default());
    assert_eq!(
        Entry::new(PuzzleId::Daily(Kind::Classic, december(1))).to_record().merged_over(later),
        None
    );
}

#[test]
fn the_date_is_the_players_own() {
    // 23:30 UTC on 29 December 2026.
    let minutes = 20_816 * 24 * 60 + 23 * 60 + 30;
    let dates = [-12 * 60, 0, 29, 30, 14 * 60].map(|zone| Now::at(minutes, zone).today);
    assert_eq!(dates, [29, 29, 29, 30, 30].map(december));
}

#[test]
fn the_week_gets_harder_from_monday_to_sunday() {
    for kind in [Kind::Classic, Kind::Regions] {
        let week: Vec<_> = (21..=27)
            .map(|date| december(date).recipe(kind))
            .map(|recipe| (recipe.level, recipe.size))
            .collect();
        assert!(week.is_sorted_by(|earlier, later| earlier < later));
        assert_eq!((week[0].0, week[6].0), (Level::Easy, Level::Hard));
    }
}

#[test]
fn a_streak_is_right_across_midnight_and_time_zones() {
    let at_home = |date| (date, on(date, 0), on(date, 0));
    let streaks = |games: &[_], times: &[Now]| {
        times.iter().map(|&now| played(games).streak(Kind::Classic, now)).collect::<Vec<_>>()
    };
    assert_eq!(streaks(&[at_home(1), at_home(2)], &[on(2, 0), on(3, 0), on(4, 0)]), [2, 2, 0]);
    assert_eq!(streaks(&[at_home(1), at_home(3)], &[on(3, 0)]), [1]);
    // Begun before midnight; played the day after; and left for days.
    assert_eq!(streaks(&[at_home(1), (2, on(2, 0), on(3, 0))], &[on(3, 0)]), [2]);
    assert_eq!(streaks(&[at_home(1), (2, on(3, 0), on(3, 0)), at_home(3)], &[on(3, 0)]), [1]);
    assert_eq!(streaks(&[(1, on(1, 0), on(3, 0)), at_home(2)], &[on(3, 0)]), [1]);
    // Played the evening before.
    assert_eq!(streaks(&[at_home(1), (2, on(1, 0), on(1, 0)), at_home(3)], &[on(3, 0)]), [3]);
    // From Sydney to Los Angeles the date goes back, and the other way one is left out.
    let (sydney, los_angeles) = (|date| on(date, 11 * 60), |date| on(date, -8 * 60));
    assert_eq!(
        streaks(&[(1, sydney(1), sydney(1)), (2, sydney(2), sydney(2))], &[los_angeles(1)]),
        [2]
    );
    let before_the_flight = (1, los_angeles(1), los_angeles(1));
    assert_eq!(streaks(&[before_the_flight], &[sydney(3), los_angeles(3), sydney(4)]), [1, 0, 0]);
    assert_eq!(streaks(&[before_the_flight, (3, sydney(3), sydney(3))], &[sydney(3)]), [2]);
}

#[test]
fn a_puzzle_adds_to_the_streak_only_once_its_day_has_come() {
    let on_the_first = |date| (date, on(1, 0), on(1, 0));
    let mut games = played(&[1, 2, 3].map(on_the_first));
    assert_eq!([1, 2, 3].map(|date| games.streak(Kind::Classic, on(date, 0))), [1, 2, 2]);

    // The third was too early to count, so it is solved again on its day.
    let early = games.get(PuzzleId::Daily(Kind::Classic, december(3)));
    assert!(words::streak_note(&early, december(3)).unwrap().contains("solve it again"));
    let restarted = early.after_move(early.marks, false, on(3, 0));
    assert_eq!(restarted.zone, None);
    games.set(restarted.after_move(early.marks, true, on(3, 0)).merged(&early));
    assert_eq!(games.streak(Kind::Classic, on(3, 0)), 3);
}

#[test]
fn the_note_says_that_a_puzzle_counts_exactly_when_solving_it_now_would() {
    for (begun, today) in (7..=13).flat_map(|begun| (begun..=13).map(move |today| (begun, today))) {
        let new = Entry::new(PuzzleId::Daily(Kind::Classic, december(10)));
        let entry = new.after_move(new.marks, false, on(begun, 0));
        let counts = entry.after_move(new.marks, true, on(today, 0)).zone.is_some();
        let note = words::streak_note(&entry, december(today));
        assert_eq!(note.is_none(), today == 10);
        assert_eq!(note.is_some_and(|note| note.contains("does not count")), !counts, "{note:?}");
    }
}

#[test]
fn a_hint_that_comes_up_again_is_counted_once() {
    let recipe = Recipe { kind: Kind::Classic, size: size(9), level: Level::Hard, seed: 3 };
    let mut entry = Entry::new(PuzzleId::Seeded(recipe));
    let start = Game::new(recipe.attempts().flatten().next().unwrap(), entry.marks);
    for _ in 0..2 {
        let mut game = start;
        while let Some(hint) = game.hint() {
            entry = Entry::from_record(entry.id, &entry.after_hint(&hint).to_record());
            game = game.with_hint_applied(&hint);
        }
        assert_eq!(entry.hints, 10);
    }
    let square = start.puzzle.solution.queens().find(|&queen| !start.board().has_queen(queen));
    let mistake = start.with(SquareAction::Cross, square.unwrap()).hint().unwrap();
    assert!(matches!(mistake, Hint::WrongCross(..)));
    assert_eq!(entry.after_hint(&mistake).after_hint(&mistake).hints, 11);
}

#[test]
fn a_restarted_game_opens_whole_and_is_written_back_the_same() {
    let text = include_str!("../../../../tests/fixtures/puzzles-v1-restarted.json");
    let entry = Games::from_record(&Record::parse(text)).unfinished().next().unwrap().clone();
    let oldest = Marks { queens: board(9, ""), crosses: board(9, "h1") };
    let displaced = Marks { queens: board(9, "e5"), crosses: board(9, "a1 b1") };
    assert_eq!(entry.displaced, [oldest, displaced]);
    assert_eq!(entry.hinted, Hinted { rules: board(9, "e5"), mistakes: board(9, "a2") });
    assert_eq!(entry.to_record().text(), text.trim());
    assert_eq!(entry.after_move(displaced, false, on(1, 0)).displaced, [oldest, entry.marks]);
}

#[test]
fn a_result_stands_whatever_another_tab_writes_and_names_no_square() {
    let new = Entry::new(PuzzleId::Daily(Kind::Classic, december(28)));
    let solved =
        Entry { ms: 83_400, marks: Marks { queens: board(8, "e5"), ..new.marks }, ..new.clone() };
    let solved = solved.after_move(solved.marks, true, on(28, 0));
    assert_eq!(
        Entry { ms: 200_000, hints: 3, ..new.clone() }.merged(&solved),
        Entry { marks: new.marks, ..solved.clone() }
    );
    assert_eq!(
        words::result(&solved, 3, true, "ADDRESS"),
        "♛ N-Queens, Mon 28 Dec 2026\n8×8, easy: solved in 1:23 with no hints\nStreak: 3 days\nADDRESS"
    );
}

#[test]
fn a_bad_link_names_its_fault_and_falls_back() {
    for (query, fault, used) in [
        ("date=2026-02-30", "a date such as", ""),
        ("date=1969-12-31", "from 1970", ""),
        ("n=6", "from 7 to 12", ""),
        ("n=13&level=hard&seed=4", "from 7 to 12", "n=8&level=hard&seed=4"),
        ("n=9&level=evil", "easy, medium or hard", "n=9&level=easy&seed=1"),
        ("seed=2&date=2026-12-01", "a date, or else", "n=8&level=easy&seed=2"),
    ] {
        let (link, problems) = Link::read(&format!("#/puzzles?{query}"));
        assert_eq!(link, good_link(&format!("#/puzzles?{used}")));
        assert!(problems.len() == 1 && problems[0].contains(fault), "{problems:?}");
    }
}

#[test]
fn a_daily_puzzle_gives_way_to_todays_unless_it_is_under_way_or_was_chosen() {
    use Rollover::{Chosen, Finished, Overtime, Superseded, Todays};
    let new = Entry::new(PuzzleId::Daily(Kind::Classic, december(21)));
    let begun = new.after_move(new.marks, false, on(21, 0));
    let solved = begun.after_move(new.marks, true, on(22, 0));
    for (before, entry, today, idle_minutes, after) in [
        (Chosen, &new, 21, 0, Todays),
        (Todays, &new, 22, 0, Superseded),
        (Todays, &solved, 22, 0, Superseded),
        (Todays, &begun, 22, 540, Overtime),
        (Chosen, &begun, 22, 0, Overtime),
        (Overtime, &begun, 23, 0, Superseded),
        (Overtime, &solved, 22, 0, Finished),
        (Finished, &solved, 22, 9, Finished),
        (Finished, &solved, 22, 540, Superseded),
        (Chosen, &solved, 22, 540, Chosen),
        (Chosen, &begun, 20, 0, Chosen),
    ] {
        assert_eq!(before.updated(entry, december(today), idle_minutes), after, "{before:?}");
    }
}

#[test]
fn games_of_regions_open_whole_and_have_their_own_streak_and_best_time() {
    let text = include_str!("../../../../tests/fixtures/puzzles-v1-regions.json");
    let games = Games::from_record(&Record::parse(text));
    let seeded = PuzzleId::Seeded(Recipe {
        kind: Kind::Regions,
        size: size(6),
        level: Level::Hard,
        seed: 7,
    });
    let marks = Marks { queens: board(6, "e5"), crosses: board(6, "a1 b1") };
    assert!(games.unfinished().eq([&Entry { marks, ms: 12_000, ..Entry::new(seeded) }]));
    let kinds = [Kind::Classic, Kind::Regions];
    assert_eq!(kinds.map(|kind| games.streak(kind, on(30, 60))), [1, 2]);
    assert_eq!(
        kinds.map(|kind| games.best_ms(december(29).recipe(kind))),
        [Some(83_000), Some(95_000)]
    );

    let daily = [(Kind::Classic, 29), (Kind::Regions, 28), (Kind::Regions, 29)];
    let ids = daily.map(|(kind, date)| PuzzleId::Daily(kind, december(date)));
    let written = (ids.iter().chain([&seeded]))
        .try_fold(Record::default(), |stored, &id| games.get(id).to_record().merged_over(stored));
    assert_eq!(written.unwrap().text(), text.trim());
}

#[test]
fn only_someone_who_has_played_is_invited_and_only_to_an_unsolved_puzzle() {
    assert_eq!(Games::default().invitation(on(2, 0)), None);
    let mut games = played(&[(1, on(1, 0), on(1, 0))]);
    assert_eq!(
        [1, 2, 9].map(|date| games.invitation(on(date, 0))),
        [Kind::Regions, Kind::Classic, Kind::Classic].map(Some)
    );
    let regions = Entry::new(PuzzleId::Daily(Kind::Regions, december(1)));
    games.set(regions.after_move(regions.marks, true, on(1, 0)));
    assert_eq!(games.invitation(on(1, 0)), None);
}
