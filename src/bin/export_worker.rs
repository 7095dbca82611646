//! The worker for Export's files. It is apart so that no other job waits for its renderer to load.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::platform::worker::serve::<n_queens::export::ExportJob>(n_queens::jobs::work);
}
