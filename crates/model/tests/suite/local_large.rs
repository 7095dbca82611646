use engine::local::{LargeSearch, Verdict, Verifier};
use jobs::{LargeJob, LargeProgress};
use model::pages::local::large::{LargeRun, file_parts};
use model::pages::local::picture::Viewport;
use model::{Stage, Tone};
use proptest::prelude::*;
use serde_json::Value;
use test_support::{reports, seeded};

fn solve(n: usize, seed: u32) -> (LargeProgress, Vec<u32>) {
    let reports = reports(LargeJob::new(n, seed));
    (reports.last().unwrap().0, reports.into_iter().flat_map(|(_, rows)| rows).collect())
}

fn attacking_pairs(rows: &[u32]) -> usize {
    let attacks = |(left, right): &(usize, usize)| {
        [0, right - left].contains(&(rows[*left].abs_diff(rows[*right]) as usize))
    };
    (0..rows.len())
        .flat_map(|right| (0..right).map(move |left| (left, right)))
        .filter(attacks)
        .count()
}

#[test]
fn a_million_queens_are_solved_by_repair_and_differ_by_seed() {
    let (progress, rows) = solve(1_000_000, 1);
    assert_eq!(
        (progress.verdict, progress.is_verified, rows.len()),
        (Some(Verdict::Solved), Some(true), 1_000_000)
    );
    assert!(
        progress.pairs_at_start > Some(0) && (1..1_000).contains(&progress.moves),
        "{progress:?}"
    );
    assert_ne!(rows[..10], solve(1_000_000, 2).1[..10]);
}

/// The site's tests hold the wasm build to the same figures.
#[test]
fn a_seed_always_gives_the_same_large_run() {
    let links: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/links.json")).unwrap();
    let released = links.iter().find(|entry| entry["link"] == "#/local?n=1000000&seed=7&run=1");
    let (figures, (progress, _)) = (&released.unwrap()["figures"], solve(1_000_000, 7));
    assert_eq!(figures["moves"], progress.moves);
    assert_eq!(figures["start-pairs"], progress.pairs_at_start.unwrap());
}

#[test]
fn a_board_that_cannot_be_solved_ends_and_never_reads_as_solved() {
    let (progress, rows) = solve(3, 1);
    assert_eq!((progress.verdict, progress.is_verified), (Some(Verdict::OutOfMoves), Some(false)));
    assert_eq!(progress.pairs, attacking_pairs(&rows));
    let claimed = LargeProgress { verdict: Some(Verdict::Solved), ..progress };
    for progress in [progress, claimed] {
        let run = LargeRun { n: 3, stage: Stage::Finished, progress, received: 3 };
        assert_eq!((run.is_solved(), run.narration().tone), (false, Tone::Conflict));
    }
}

#[test]
fn the_file_counts_rows_from_one() {
    assert_eq!(file_parts(&[1, 3, 0, 2]).collect::<String>(), "2\n4\n1\n3\n");
}

#[test]
fn zooming_in_anywhere_ends_on_a_queen_with_few_drawn_on_the_way() {
    let (_, rows) = solve(200_000, 1);
    for about in [(0.5, 0.5), (0.02, 0.97), (0.8, 0.1)] {
        let mut viewport = Viewport::whole(rows.len());
        for _ in 0..10 {
            viewport = viewport.zoomed(&rows, 4.0, about);
            assert!((1..3_000).contains(&viewport.queens(&rows).count()), "{viewport:?}");
        }
        assert!(viewport.has_squares());
    }
    assert!(Viewport::on_queen(&rows, 199_999).queens(&rows).count() >= 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_search_knows_its_pairs_and_solves_the_smallest_large_boards(n in 27..120_usize, seed: u32) {
        let mut search = LargeSearch::new(n, seed);
        while search.verdict().is_none() {
            search.advance();
            prop_assert_eq!(search.pairs(), attacking_pairs(search.rows()));
        }
        prop_assert_eq!((search.verdict(), search.pairs(), search.rows().len()), (Some(Verdict::Solved), 0, n));
    }

    #[test]
    fn the_verifier_catches_any_damage(seed: u32, first in 0..30_usize, second in 0..30_usize, row in 0..32_u32, damage in 0..4) {
        let (_, mut rows) = solve(30, seed);
        match damage {
            0 => rows.swap(first, second),
            1 => rows[first] = row,
            2 => rows.truncate(first),
            _ => {}
        }
        let mut verifier = Verifier::new(30);
        rows.chunks(7).for_each(|part| verifier.check(part));
        let is_whole = rows.len() == 30 && rows.iter().all(|&row| row < 30);
        prop_assert_eq!(verifier.is_solution(), is_whole && attacking_pairs(&rows) == 0);
    }
}
