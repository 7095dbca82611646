//! The Web Worker that runs the engine's long jobs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        n_queens::platform::worker::serve().expect("a worker can talk to its page");
    }
}
