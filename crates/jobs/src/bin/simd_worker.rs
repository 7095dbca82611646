//! The worker for the fast counter. It is apart from the other because a browser without wasm SIMD
//! refuses the whole of a module that has any.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve(|job: &mut jobs::FastCountJob, clock, slice_ms| {
        job.use_simd();
        jobs::work(job, clock, slice_ms)
    });
}
