//! The worker for the fast counter. It is a separate program because a browser without wasm SIMD
//! rejects any module that contains a SIMD instruction.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve(|job: &mut jobs::FastCountJob, clock, slice_ms| {
        job.use_simd();
        jobs::work(job, clock, slice_ms)
    });
}
