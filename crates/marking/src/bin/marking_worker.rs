//! The worker that marks a class. It is a separate program because it needs the words of `model`,
//! and should not wait for Export's renderer to load.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve(marking::WorkerRequest::work);
}
