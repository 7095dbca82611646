use engine::Size;
use engine::count::{BitwiseCount, FastCount, Share, Tally};
use jobs::FastCountJob;
use test_support::{published, reports, size};

fn shares(of: u32) -> impl Iterator<Item = Share> {
    (0..of).map(move |index| Share { index, of })
}

fn bitwise(size: Size, share: Share) -> Tally {
    reports(BitwiseCount::new(size, share)).pop().unwrap()
}

fn fast(size: Size, share: Share) -> u64 {
    reports(FastCountJob::new(size, share)).pop().unwrap().solutions
}

#[test]
fn the_bitmask_counter_gives_the_published_solutions_and_nodes() {
    for (size, solutions) in published("solutions", 14) {
        assert_eq!(bitwise(size, Share::WHOLE).solutions, solutions);
    }
    for (size, nodes) in published("calls, all solutions", 12) {
        assert_eq!(bitwise(size, Share::WHOLE).nodes, nodes);
    }
}

#[test]
fn the_fast_counter_gives_the_published_solutions_for_odd_and_even_sizes() {
    for (size, solutions) in published("solutions", 17) {
        assert_eq!(fast(size, Share::WHOLE), solutions, "{size}");
    }
}

/// The largest sizes are sampled. They reach the sixth table and wide signatures.
#[test]
fn every_kernel_of_this_processor_gives_the_published_solutions() {
    let count = |size, share, kernel| {
        let mut count = FastCount::new(size, share);
        while !count.is_done() {
            count.advance(kernel);
        }
        count.tally().solutions
    };
    for (name, kernel) in FastCount::kernels() {
        for (size, solutions) in published("solutions", 17) {
            assert_eq!(count(size, Share::WHOLE, kernel), solutions, "{name}, {size}");
        }
        for n in 18..=20 {
            let sample = Share { index: 100, of: 101 << (n - 14) };
            let solutions = count(size(n), sample, kernel);
            assert!(solutions > 0);
            assert_eq!(solutions, count(size(n), sample, FastCount::PORTABLE), "{name}, {n}");
        }
    }
}

#[test]
fn any_split_of_the_work_gives_the_same_totals() {
    for size in [1, 4, 9, 12, 13].map(size) {
        let whole = bitwise(size, Share::WHOLE);
        for of in [2, 3, 7, 32] {
            let parts: Vec<_> = shares(of).map(|share| bitwise(size, share)).collect();
            assert_eq!(parts.iter().map(|part| part.solutions).sum::<u64>(), whole.solutions);
            assert_eq!(parts.iter().map(|part| part.nodes).sum::<u64>(), whole.nodes);
            assert_eq!(shares(of).map(|share| fast(size, share)).sum::<u64>(), whole.solutions);
        }
    }
}

#[test]
fn both_counters_report_progress_that_follows_their_work() {
    let near_enough = |reports: Vec<Tally>, work: fn(&Tally) -> u64, error: f64| {
        let all = work(reports.last().unwrap()) as f64;
        assert!(reports.len() > 10 && reports.is_sorted_by(|a, b| a.progress < b.progress));
        assert!(
            reports.iter().all(|tally| (tally.progress - work(tally) as f64 / all).abs() < error)
        );
    };
    near_enough(reports(BitwiseCount::new(size(13), Share::WHOLE)), |tally| tally.nodes, 0.05);
    near_enough(reports(FastCountJob::new(size(14), Share::WHOLE)), |tally| tally.solutions, 0.4);
}
