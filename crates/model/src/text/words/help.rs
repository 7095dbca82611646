//! The words of the Help dialog. Its three long texts are HTML.

pub const GUIDE: &str = "Guide";
pub const QUESTIONS: &str = "Questions";
pub const SHORTCUTS: &str = "Shortcuts";
pub const HELP: &str = "Help";
pub const HELP_HINT: &str = "Help (?)";
pub const SHORTCUTS_ON: &str = "On. A selected control still gets its own keys first.";
pub const SHORTCUTS_OFF: &str = "Off. Keys work only in the selected control.";
pub const USE_SHORTCUTS: &str = "Use shortcuts";
pub const USE_SHORTCUTS_HINT: &str = "Let the keys work anywhere on the page";

pub const GUIDE_HTML: &str = include_str!("guide.html");
pub const QUESTIONS_HTML: &str = include_str!("questions.html");
pub const SHORTCUTS_HTML: &str = include_str!("keys.html");
