use n_queens::engine::{Algorithm, Run, Trace};
use n_queens::jobs::{BitwiseCount, IndexJob};

use crate::support::{full_trace, published, reports, size};

#[test]
fn a_trace_indexed_by_a_worker_equals_one_indexed_in_place() {
    for &algorithm in Algorithm::ALL {
        let run = Run::new(algorithm, size(10));
        let (mut trace, whole) = (Trace::new(run), full_trace(run));
        trace.extend(1_234);
        for report in reports(IndexJob::continuing(&trace)) {
            IndexJob::apply(report, &mut trace);
        }
        assert_eq!(
            (trace.extent(), trace.solution_positions()),
            (whole.extent(), whole.solution_positions())
        );
        for position in (0..=whole.known_steps() + 10_000).step_by(10_000) {
            assert_eq!(trace.seek(position), whole.seek(position));
        }
    }
}

#[test]
fn the_bitmask_counter_gives_the_published_solutions_and_nodes() {
    let total = |size| reports(BitwiseCount::new(size)).pop().unwrap();
    for (size, solutions) in published("solutions", 14) {
        assert_eq!(total(size).solutions, solutions);
    }
    for (size, nodes) in published("calls, all solutions", 12) {
        assert_eq!(total(size).nodes, nodes);
    }
}

#[test]
fn the_bitmask_counter_reports_progress_that_follows_its_work() {
    let reports = reports(BitwiseCount::new(size(13)));
    let all_nodes = reports.last().unwrap().nodes as f64;
    assert!(reports.len() > 10 && reports.is_sorted_by(|a, b| a.progress < b.progress));
    assert!(
        reports.iter().all(|tally| (tally.progress - tally.nodes as f64 / all_nodes).abs() < 0.05)
    );
}
