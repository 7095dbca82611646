//! The Web Worker that runs the engine's long jobs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve(jobs::Request::work);
}
