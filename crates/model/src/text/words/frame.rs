//! The words of the bar above every page, and of its dialogs.

pub const LEARN: &str = "Learn";
pub const SOLVERS: &str = "Solvers";
pub const PUZZLE: &str = "Puzzle";
pub const WATCH: &str = "Watch";
pub const PUZZLES: &str = "Puzzles";
pub const SANDBOX: &str = "Sandbox";
pub const VARIANTS: &str = "Variants";
pub const SOLUTIONS: &str = "Solutions";
pub const STATE_SEARCH: &str = "State search";
pub const LOCAL_SEARCH: &str = "Local search";
pub const BENCHMARK: &str = "Benchmark";
pub const CHECK: &str = "Check";
pub const OUTPUT: &str = "Output";
pub const PROGRAM: &str = "Program";
pub const CLASS: &str = "Class";
pub const TOURNAMENT_SLATE: &str = "Tournament Slate";
pub const DEEP_OBSIDIAN: &str = "Deep Obsidian";
pub const MONOCHROME_MINIMAL: &str = "Monochrome Minimal";
pub const DARK: &str = "Dark";
pub const LIGHT: &str = "Light";
pub const MATCH_DEVICE: &str = "Match device";
pub const MUTE: &str = "Mute";
pub const UNMUTE: &str = "Unmute";
pub const SETTINGS: &str = "Settings";
pub const BOARD_THEME: &str = "Board theme";
pub const INTERFACE: &str = "Interface";
pub const NOTATION: &str = "Notation for squares";
pub const AS_IN_CHESS: &str = "Chess: C7";
pub const FROM_ONE: &str = "(row, column) from\u{a0}1";
pub const FROM_ZERO: &str = "(row, column) from\u{a0}0";
pub const VOLUME: &str = "Volume";
pub const PLAYBACK: &str = "Playback";
pub const AUTOMATIC_SPEED: &str = "Automatic speed";
pub const AUTOMATIC_SPEED_HINT: &str = "Play starts slowly, speeds up, and waits at each solution.";
pub const LINK: &str = "Link";
pub const SHARE: &str = "Share";
pub const LINK_LEGEND: &str = "This link opens the page as you have set it up.";
pub const LINK_LACKS_TEXT: &str =
    "Your text is too long for a link, so this one opens an empty page. Share the Report instead.";
pub const LINK_LACKS_CODE: &str =
    "Your program is too long for a link, so this one opens an empty page. Share its file instead.";
pub const LINK_LACKS_CLASS: &str =
    "This link has the task, but none of your students’ files or results.";
pub const EMBED_LEGEND: &str = "This code shows it inside a page of your own.";
pub const EMBED_CODE: &str = "Embed code";
pub const COPY_LINK: &str = "Copy link";
pub const COPY_EMBED_CODE: &str = "Copy embed code";
pub const BRAND: &str = "N-Queens";
pub const SECTIONS: &str = "Sections";
pub const PAGES: &str = "Pages";
pub const OPEN_THE_FULL_PAGE: &str = "Open the full page";
pub const STOP_PRESENTING: &str = "Stop presenting";
pub const PRESENT: &str = "Present";
pub const PRESENT_HINT: &str = "Present: the full screen, with large type (Esc leaves it)";
pub const PRESENT_NOTE: &str = "The full screen, with large type.";

pub fn page_title(page: &str) -> String {
    format!("{page} · N-Queens")
}

pub fn embed_title(page: &str) -> String {
    format!("N-Queens: {page}")
}
