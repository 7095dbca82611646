//! The Web Worker that runs the engine's long jobs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::platform::worker::serve(n_queens::jobs::Request::work);
}
