/// When playback is too fast to read, or for the device, the board is redrawn at once, and the other
/// parts of the page take turns, so that no frame has more than one of them to draw.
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

    const ROUND: [Self; 10] = {
        use Turn::{Code, Explorer, Figures, Gallery, Log, Strip, Timeline};
        [Timeline, Figures, Explorer, Strip, Timeline, Log, Figures, Timeline, Code, Gallery]
    };
}

/// Says whose turn each frame is. Between two panels the board has a frame to itself, or three
/// if one came late, which lets a slow phone catch up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rota {
    next: usize,
    frames_waited: u8,
    is_behind: bool,
}

impl Rota {
    /// A frame and a half.
    const LATE_MS: f64 = 25.0;

    /// The turns of a frame that comes this long after the last.
    pub fn turns_after(&mut self, frame_ms: f64) -> impl Iterator<Item = Turn> + use<> {
        self.is_behind |= frame_ms > Self::LATE_MS;
        self.frames_waited += 1;
        let is_due = self.frames_waited > if self.is_behind { 3 } else { 1 };
        let panel = is_due.then_some(Turn::ROUND[self.next]);
        if is_due {
            *self = Self { next: (self.next + 1) % Turn::ROUND.len(), ..Self::default() };
        }
        panel.into_iter().chain([Turn::Board])
    }
}

/// Tells from the lengths of frames whether a device is too slow to redraw everything at each step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strain {
    /// The time lost in late frames, less some for those that came in time.
    lost_ms: f64,
}

impl Strain {
    /// Longer than two frames, since a phone that is saving power draws only every other one.
    const LATE_MS: f64 = 40.0;
    /// One long pause, as on coming back to the tab, says nothing of the device.
    const MOST_AT_ONCE_MS: f64 = 100.0;
    const TOO_MUCH_MS: f64 = 300.0;

    /// Notes a frame, and says whether the device is falling behind.
    pub fn is_too_much_after(&mut self, frame_ms: f64) -> bool {
        let lost = if frame_ms > Self::LATE_MS {
            frame_ms.min(Self::MOST_AT_ONCE_MS)
        } else {
            -frame_ms / 2.0
        };
        self.lost_ms = (self.lost_ms + lost).max(0.0);
        self.lost_ms > Self::TOO_MUCH_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strains(frames_ms: &[f64]) -> bool {
        let mut strain = Strain::default();
        frames_ms.iter().cycle().take(600).any(|&frame_ms| strain.is_too_much_after(frame_ms))
    }

    #[test]
    fn late_frames_halve_the_panels_turns_and_leave_none_out() {
        let panels_in = |frames: usize, frame_ms: f64| {
            let mut rota = Rota::default();
            let turns: Vec<_> = (0..frames).flat_map(|_| rota.turns_after(frame_ms)).collect();
            let (board, panels): (Vec<_>, Vec<_>) =
                turns.into_iter().partition(|&turn| turn == Turn::Board);
            assert_eq!(board.len(), frames);
            panels
        };
        assert_eq!(panels_in(40, 16.7), Turn::ROUND.repeat(2));
        assert_eq!(panels_in(40, 33.4), Turn::ROUND);
    }

    #[test]
    fn only_frames_that_keep_coming_late_are_a_strain() {
        assert!(strains(&[66.7, 16.7]) && strains(&[50.0, 16.7, 16.7, 16.7, 16.7]));
        assert!(!strains(&[16.7]) && !strains(&[33.4]));
        assert!(!strains(&[vec![5_000.0], vec![16.7; 30]].concat()));
    }
}
