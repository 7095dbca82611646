//! The words of the Help dialog. Its three long texts are HTML.

pub const GUIDE: &str = "Guide";
pub const QUESTIONS: &str = "Questions";
pub const SHORTCUTS: &str = "Shortcuts";
pub const HELP: &str = "Help";
pub const HELP_HINT: &str = "Help (?)";
pub const SHORTCUTS_ON: &str = "On. A control that has the focus keeps the keys that it uses.";
pub const SHORTCUTS_OFF: &str = "Off. Keys act only in the control that has the focus.";
pub const USE_SHORTCUTS: &str = "Use shortcuts";
pub const USE_SHORTCUTS_HINT: &str = "Let keys act from anywhere in the page";

pub const GUIDE_HTML: &str = include_str!("guide.html");
pub const QUESTIONS_HTML: &str = include_str!("questions.html");
pub const SHORTCUTS_HTML: &str = include_str!("keys.html");
