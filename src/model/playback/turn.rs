/// When playback is too fast to read, the board is redrawn in every frame, and the other parts of
/// the page take turns, so that no frame has more than one of them to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Board,
    Explorer,
    Figures,
    Strip,
    Timeline,
    Code,
    Log,
    Gallery,
}

impl Turn {
    pub const COUNT: usize = Self::Gallery as usize + 1;

    /// Every other frame is the board's alone, which lets a slow phone catch up.
    const ROUND: [Self; 10] = {
        use Turn::{Code, Explorer, Figures, Gallery, Log, Strip, Timeline};
        [Timeline, Figures, Explorer, Strip, Timeline, Log, Figures, Timeline, Code, Gallery]
    };

    pub fn of_frame(frame: usize) -> impl Iterator<Item = Self> {
        let other = frame.is_multiple_of(2).then(|| Self::ROUND[frame / 2 % Self::ROUND.len()]);
        other.into_iter().chain([Self::Board])
    }
}
