//! Texts submitted to the Check page.

use std::sync::Arc;

use model::pages::check::{LinkedText, Submission};

use super::long_texts::{self, Kind, LongText, unique_number};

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
    let Submission { text, file_name, linked } = submission.clone();
    let LinkedText::Kept(number) = linked else { return true };
    long_texts::save(Kind::Output, LongText { number, text, file_name })
}

/// The text that a link refers to, if it is still available.
pub fn from_link(linked: &LinkedText) -> Option<Submission> {
    match linked {
        LinkedText::None => None,
        LinkedText::Example(example) => Some(new(example.text().into(), None)),
        LinkedText::Short(text) => Some(new(text.clone(), None)),
        LinkedText::Kept(number) => {
            let LongText { text, file_name, .. } = long_texts::load(Kind::Output, *number)?;
            Some(Submission { text, file_name, linked: linked.clone() })
        }
    }
}
