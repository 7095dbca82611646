//! The worker that indexes a trace. It is a separate, small program, so that a link to a long run
//! does not wait for every other job's code to load.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve(jobs::IndexRequest::work);
}
