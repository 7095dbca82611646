use crate::Tone;

/// One plain sentence on what just happened, after a word or two that sum it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub tone: Tone,
    pub lead: String,
    pub sentence: String,
}

impl Narration {
    pub fn new(tone: Tone, lead: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { tone, lead: lead.into(), sentence: sentence.into() }
    }
}
