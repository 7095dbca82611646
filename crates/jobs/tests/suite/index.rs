use engine::{Algorithm, Run, Trace};
use jobs::IndexJob;
use test_support::{full_trace, quick_size, reports, size};

#[test]
fn a_trace_indexed_by_a_worker_equals_one_indexed_in_place() {
    for &algorithm in Algorithm::ALL {
        let run = Run::new(algorithm, size(quick_size(algorithm, 10)));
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
