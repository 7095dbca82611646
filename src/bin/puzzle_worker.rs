//! The worker that makes puzzles. It is apart because a player waits for it, and so it must be small.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::platform::worker::serve::<n_queens::jobs::PuzzleJob>(n_queens::jobs::work);
}
