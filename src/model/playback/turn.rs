/// When playback is too fast to read, the board is redrawn in every frame, and the other parts of
/// the page take turns, so that no frame has more than one of them to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Explorer,
    Figures,
    Sentence,
    Timeline,
    Code,
    Log,
    Gallery,
}

impl Turn {
    const ROUND: [Self; 12] = {
        use Turn::{Code, Explorer, Figures, Gallery, Log, Sentence, Timeline};
        [
            Explorer, Timeline, Figures, Code, Sentence, Timeline, Log, Figures, Gallery, Timeline,
            Sentence, Figures,
        ]
    };

    pub fn has(self, frame: usize) -> bool {
        Self::ROUND[frame % Self::ROUND.len()] == self
    }
}
