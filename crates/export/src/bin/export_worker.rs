//! The worker for Export's files. It is apart so that no other job waits for its renderer to load.

fn main() {
    #[cfg(target_arch = "wasm32")]
    jobs::worker::serve::<export::ExportJob>(jobs::work);
}
