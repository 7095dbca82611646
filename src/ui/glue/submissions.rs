//! Texts submitted to the Check page. A text that is too long for a link is kept in the tab's
//! storage, which outlasts a reload. The latest is also kept in memory, since it may not fit there.

use std::sync::Arc;

use model::pages::check::{LinkedText, Submission};
use model::store::texts;

use super::kept::{keep, recall, take};
use crate::platform::storage::WebStorage;

pub fn new(text: String, file_name: Option<String>) -> Submission {
    let linked = LinkedText::from_text(&text).unwrap_or_else(|| LinkedText::Kept(unique_number()));
    Submission { text: Arc::new(text), file_name, linked }
}

/// A student's file, which stays out of its link and so out of the browser's history.
pub fn private(text: Arc<String>, file_name: String) -> Submission {
    Submission { text, file_name: Some(file_name), linked: LinkedText::Kept(unique_number()) }
}

/// A changed text. One from a file that was kept out of its link stays out.
pub fn edited(text: String, before: Option<&Submission>) -> Submission {
    match before {
        Some(Submission { file_name: Some(name), linked: LinkedText::Kept(_), .. }) => {
            private(text.into(), name.clone())
        }
        _ => new(text, None),
    }
}

/// Keeps the text if its link cannot hold it, so that the link can find it. Returns false if a
/// reload would lose it.
pub fn keep_for_link(submission: &Submission) -> bool {
    let Submission { text, file_name, linked } = submission;
    let LinkedText::Kept(number) = *linked else { return true };
    keep(submission.clone());
    texts::save(&WebStorage::Session, number, text, file_name.as_deref()).is_ok()
}

/// The text that a link refers to, if it is still available.
pub fn from_link(linked: &LinkedText) -> Option<Submission> {
    match linked {
        LinkedText::None => None,
        LinkedText::Example(example) => Some(new(example.text().into(), None)),
        LinkedText::Short(text) => Some(new(text.clone(), None)),
        LinkedText::Kept(number) => {
            recall::<Submission>().filter(|kept| kept.linked == *linked).or_else(|| {
                let (text, file_name) = texts::load(&WebStorage::Session, *number)?;
                Some(Submission { text: Arc::new(text), file_name, linked: linked.clone() })
            })
        }
    }
}

/// Drops the text that is in memory, if it came from one of some files.
pub fn forget_where(is_unwanted: impl Fn(&str) -> bool) {
    take::<Submission>()
        .filter(|kept| !kept.file_name.as_deref().is_some_and(is_unwanted))
        .into_iter()
        .for_each(keep);
}

/// An id taken from the clock, so that a link from another tab cannot match a text in this one.
pub fn unique_number() -> u64 {
    model::text::format::floor_u64(js_sys::Date::now())
}
