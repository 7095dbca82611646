//! Recognises taps, drags and pinches from pointer events on a picture.

use engine::{Size, SizeIndex, Square};

type Point = (f64, f64);

/// A press that moves no more than this many pixels is a tap.
const MAX_TAP_DISTANCE: f64 = 8.0;

/// A pan, and then a zoom about a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub pan: Point,
    pub zoom: f64,
    pub about: Point,
}

/// The pointers that are down, each with its id.
#[derive(Clone, Debug, Default)]
pub struct Pointers {
    pointers: Vec<(i32, Point)>,
    has_moved: bool,
}

impl Pointers {
    pub const fn is_empty(&self) -> bool {
        self.pointers.is_empty()
    }

    pub fn press(&mut self, id: i32, point: Point) {
        self.release(id);
        self.has_moved = !self.is_empty();
        self.pointers.push((id, point));
    }

    pub fn move_to(&mut self, id: i32, to: Point) -> Option<Motion> {
        let other = self.pointers.iter().find(|pointer| pointer.0 != id).map(|pointer| pointer.1);
        let (_, point) = self.pointers.iter_mut().find(|pointer| pointer.0 == id)?;
        self.has_moved |= is_too_far_for_tap(*point, to);
        if !self.has_moved {
            return None;
        }
        let from = std::mem::replace(point, to);
        Some(match other {
            Some(about) => {
                Motion { pan: (0.0, 0.0), zoom: distance(about, to) / distance(about, from), about }
            }
            None => Motion { pan: (to.0 - from.0, to.1 - from.1), zoom: 1.0, about: to },
        })
    }

    /// Removes a pointer, and returns true if that ends a tap.
    pub fn release(&mut self, id: i32) -> bool {
        let before = self.pointers.len();
        self.pointers.retain(|pointer| pointer.0 != id);
        self.pointers.len() < before && !self.has_moved
    }
}

/// Whether a press has moved too far to be a tap.
pub fn is_too_far_for_tap(from: Point, to: Point) -> bool {
    distance(from, to) > MAX_TAP_DISTANCE
}

/// `from`, `to` and the squares between them, since the pointer events of a quick drag skip squares.
pub fn squares_along(size: Size, from: Square, to: Square) -> Vec<Square> {
    let (Some(first), Some(last)) = (size.row_of(from), size.row_of(to)) else { return vec![] };
    let ends = [[first, last], [from.column(), to.column()]];
    let steps = ends.iter().map(|[from, to]| from.abs_diff(*to)).fold(1, usize::max);
    let square = |step| {
        let [row, column] =
            ends.map(|[from, to]| (from * (steps - step) + to * step + steps / 2) / steps);
        size.square_at(row, column)
    };
    (0..=steps).map(square).collect()
}

/// Whether two touches, this many milliseconds apart, are the two halves of a double tap.
pub fn is_double_tap(first: Point, second: Point, interval_ms: f64) -> bool {
    const MAX_INTERVAL_MS: f64 = 350.0;
    const MAX_DISTANCE: f64 = 16.0;
    interval_ms <= MAX_INTERVAL_MS && distance(first, second) <= MAX_DISTANCE
}

/// At least 1, so that it is safe to divide by.
fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1).max(1.0)
}

/// The zoom factor for a wheel event. The delta is capped, since it varies widely between devices.
pub fn wheel_zoom(delta: f64) -> f64 {
    let step = 1.0 + delta.abs().min(100.0) / 400.0;
    if delta < 0.0 { step } else { 1.0 / step }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_is_a_tap_until_it_moves_too_far() {
        let mut pointers = Pointers::default();
        pointers.press(1, (10.0, 10.0));
        assert_eq!((pointers.move_to(1, (13.0, 10.0)), pointers.release(1)), (None, true));
        pointers.press(1, (10.0, 10.0));
        assert_eq!(pointers.move_to(1, (30.0, 10.0)).map(|motion| motion.pan), Some((20.0, 0.0)));
        assert!(!pointers.release(1));
    }

    #[test]
    fn a_double_tap_is_quick_and_in_one_place() {
        let follows = |point, interval_ms| is_double_tap((50.0, 50.0), point, interval_ms);
        assert!(follows((58.0, 44.0), 200.0));
        assert!(!follows((58.0, 44.0), 600.0));
        assert!(!follows((90.0, 50.0), 200.0));
    }

    #[test]
    fn a_pinch_zooms_about_the_finger_that_stays() {
        let mut pointers = Pointers::default();
        pointers.press(1, (0.0, 0.0));
        pointers.press(2, (10.0, 0.0));
        assert_eq!(
            pointers.move_to(2, (30.0, 0.0)),
            Some(Motion { pan: (0.0, 0.0), zoom: 3.0, about: (0.0, 0.0) })
        );
    }
}
