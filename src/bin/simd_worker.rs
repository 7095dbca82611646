//! The worker for the fast counter. It is apart from the other because a browser without wasm SIMD
//! refuses the whole of a module that has any.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::platform::worker::serve(|job: &mut n_queens::jobs::FastCountJob, clock, slice_ms| {
        job.use_simd();
        n_queens::jobs::work(job, clock, slice_ms)
    });
}
