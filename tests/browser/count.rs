use engine::Size;
use engine::count::Share;
use jobs::{FastCountJob, Job};
use wasm_bindgen_test::wasm_bindgen_test;

fn count(n: usize, share: Share, with_simd: bool) -> u64 {
    let mut job = FastCountJob::new(Size::new(n).unwrap(), share);
    if with_simd {
        job.use_simd();
    }
    while !job.is_done() {
        job.advance();
    }
    job.report().solutions
}

/// The larger sizes are sampled. They reach the sieve, the fifth and sixth tables and wide
/// signatures.
#[wasm_bindgen_test]
fn the_simd_kernel_agrees_with_its_scalar_twin() {
    for n in 1..=20 {
        let share = if n <= 12 { Share::WHOLE } else { Share { index: 100, of: 101 << (n - 12) } };
        let solutions = count(n, share, true);
        assert_eq!(solutions, count(n, share, false), "N = {n}");
        assert_eq!(solutions == 0, matches!(n, 2 | 3), "N = {n}");
    }
}
