//! Spreads redrawing over several frames when playback is too fast to redraw everything in each.

/// A part of the page that is redrawn as a unit. When playback is too fast to read, or too fast for
/// the device, the board is redrawn on every frame. The other parts take turns, so that no frame
/// draws more than one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RedrawTurn {
    Board,
    Explorer,
    Figures,
    Strip,
    Timeline,
    Code,
    Log,
    Gallery,
}

impl RedrawTurn {
    pub const COUNT: usize = Self::Gallery as usize + 1;

    const ROTATION: [Self; 10] = {
        use RedrawTurn::{Code, Explorer, Figures, Gallery, Log, Strip, Timeline};
        [Timeline, Figures, Explorer, Strip, Timeline, Log, Figures, Timeline, Code, Gallery]
    };
}

/// Chooses the parts to redraw on each frame. After each panel, one frame redraws only the board.
/// If a frame was late there are three such frames, which lets a slow phone catch up.
#[derive(Clone, Copy, Debug, Default)]
pub struct RedrawSchedule {
    next: usize,
    frames_waited: u8,
    is_behind: bool,
}

impl RedrawSchedule {
    /// A frame and a half.
    const LATE_MS: f64 = 25.0;

    /// The parts to redraw in a frame that comes `frame_ms` after the previous one.
    pub fn turns_for_frame(&mut self, frame_ms: f64) -> impl Iterator<Item = RedrawTurn> + use<> {
        self.is_behind |= frame_ms > Self::LATE_MS;
        self.frames_waited += 1;
        let is_due = self.frames_waited > if self.is_behind { 3 } else { 1 };
        let panel = is_due.then_some(RedrawTurn::ROTATION[self.next]);
        if is_due {
            *self = Self { next: (self.next + 1) % RedrawTurn::ROTATION.len(), ..Self::default() };
        }
        panel.into_iter().chain([RedrawTurn::Board])
    }
}

/// Detects from frame times that a device is too slow to redraw everything at each step.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameLag {
    /// The time spent in late frames, minus half of the time spent in the others.
    lost_ms: f64,
}

impl FrameLag {
    /// Longer than two frames, since a phone that is saving power draws only every other one.
    const LATE_MS: f64 = 40.0;
    /// Caps what one frame adds, since a single long pause, such as on returning to the tab, says
    /// nothing about the device.
    const MAX_LOSS_PER_FRAME_MS: f64 = 100.0;
    const LAG_THRESHOLD_MS: f64 = 300.0;

    /// Records a frame, and returns true if the device is falling behind.
    pub fn is_lagging_after(&mut self, frame_ms: f64) -> bool {
        let lost = if frame_ms > Self::LATE_MS {
            frame_ms.min(Self::MAX_LOSS_PER_FRAME_MS)
        } else {
            -frame_ms / 2.0
        };
        self.lost_ms = (self.lost_ms + lost).max(0.0);
        self.lost_ms > Self::LAG_THRESHOLD_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lags(frames_ms: &[f64]) -> bool {
        let mut lag = FrameLag::default();
        frames_ms.iter().cycle().take(600).any(|&frame_ms| lag.is_lagging_after(frame_ms))
    }

    #[test]
    fn late_frames_halve_the_panels_turns_and_leave_none_out() {
        let panels_in = |frames: usize, frame_ms: f64| {
            let mut schedule = RedrawSchedule::default();
            let turns: Vec<_> =
                (0..frames).flat_map(|_| schedule.turns_for_frame(frame_ms)).collect();
            let (board, panels): (Vec<_>, Vec<_>) =
                turns.into_iter().partition(|&turn| turn == RedrawTurn::Board);
            assert_eq!(board.len(), frames);
            panels
        };
        assert_eq!(panels_in(40, 16.7), RedrawTurn::ROTATION.repeat(2));
        assert_eq!(panels_in(40, 33.4), RedrawTurn::ROTATION);
    }

    #[test]
    fn only_frames_that_keep_coming_late_count_as_lag() {
        assert!(lags(&[66.7, 16.7]) && lags(&[50.0, 16.7, 16.7, 16.7, 16.7]));
        assert!(!lags(&[16.7]) && !lags(&[33.4]));
        assert!(!lags(&[vec![5_000.0], vec![16.7; 30]].concat()));
    }
}
