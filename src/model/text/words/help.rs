//! The words of the Help dialog. Its three long texts are HTML.

pub const GUIDE: &str = include_str!("guide.html");
pub const QUESTIONS: &str = include_str!("questions.html");
pub const KEYS: &str = include_str!("keys.html");
