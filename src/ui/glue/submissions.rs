//! Texts submitted to the Check page. A text that is too long for a link is kept in memory, until
//! another long text replaces it or the page reloads.

use std::sync::Arc;

use model::pages::check::{LinkedText, Submission};

use super::kept::{keep, recall};

pub fn new(text: String, file_name: Option<String>) -> Submission {
    let linked = LinkedText::from_text(&text).unwrap_or_else(|| LinkedText::Kept(unique_number()));
    Submission { text: Arc::new(text), file_name, linked }
}

/// Keeps the text in memory if its link cannot hold it, so that the link can find it.
pub fn keep_for_link(submission: &Submission) {
    if matches!(submission.linked, LinkedText::Kept(_)) {
        keep(submission.clone());
    }
}

/// The text that a link refers to, if it is still available.
pub fn from_link(linked: &LinkedText) -> Option<Submission> {
    match linked {
        LinkedText::None => None,
        LinkedText::Example(example) => Some(new(example.text().into(), None)),
        LinkedText::Short(text) => Some(new(text.clone(), None)),
        LinkedText::Kept(_) => recall::<Submission>().filter(|kept| kept.linked == *linked),
    }
}

/// An id taken from the clock, so that a link from before a reload cannot match a text from after
/// it.
fn unique_number() -> u64 {
    model::text::format::floor_u64(js_sys::Date::now())
}
