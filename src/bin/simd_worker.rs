//! The worker for the fast counter. It is apart from the other because a browser without wasm SIMD
//! refuses the whole of a module that has any.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::platform::worker::serve(|request| {
        if let n_queens::jobs::Request::FastCount(job) = request {
            job.use_simd();
        }
    });
}
