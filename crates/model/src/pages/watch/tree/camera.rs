//! Which part of a tree is in view, and at what size.

use super::Tree;
use super::layout::half_width;

/// Clear space around the tree, for its labels.
const SIDE: f64 = 14.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = 41.0;

/// The smallest spacing of levels and siblings. A following camera pans instead of shrinking
/// further.
const MIN_LEVEL_HEIGHT: f64 = 19.0;
const MIN_X_SCALE: f64 = 0.8;
/// A tree that is shown whole may shrink further, if all of it then fits.
const MIN_WHOLE_X_SCALE: f64 = 0.5;
const MAX_LEVEL_HEIGHT: f64 = 96.0;
const MAX_X_SCALE: f64 = 2.6;

/// How far the pointer may be from a node and still hit it, in pixels.
const HIT_RADIUS: f64 = 14.0;

/// The size of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraMode {
    /// Keeps the current node in view. The value is the zoom, relative to a legible size.
    Follow(f64),
    Fit,
    /// Stays where the user put it.
    Free(Camera),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the root is in the frame.
    root: (f64, f64),
    /// Pixels for each unit of a node's `x`.
    x_scale: f64,
    /// Pixels from one level to the next.
    level_height: f64,
}

impl CameraMode {
    pub fn camera(self, tree: &Tree, frame: Frame) -> Camera {
        let (left, right) = tree.extent();
        let levels = f64::from(tree.levels().max(1));
        let x_scale = ((frame.width - 2.0 * SIDE) / (right - left)).clamp(0.01, MAX_X_SCALE);
        let level_height = ((frame.height - TOP - BOTTOM) / levels).clamp(1.0, MAX_LEVEL_HEIGHT);
        let (x_scale, level_height) = match self {
            Self::Free(camera) => return camera,
            Self::Fit => (x_scale, level_height),
            Self::Follow(zoom) => {
                let fits_whole = tree.is_whole && x_scale >= MIN_WHOLE_X_SCALE;
                let x_scale = if fits_whole { x_scale } else { x_scale.max(MIN_X_SCALE) };
                (x_scale * zoom, level_height.max(MIN_LEVEL_HEIGHT) * zoom)
            }
        };
        // The current node goes in the middle, unless that would leave room empty at one edge.
        let current = &tree.nodes[tree.current];
        let (min_x, max_x) = (frame.width - SIDE - right * x_scale, SIDE - left * x_scale);
        let x = if min_x < max_x {
            (frame.width / 2.0 - f64::from(current.x) * x_scale).clamp(min_x, max_x)
        } else {
            f64::midpoint(min_x, max_x)
        };
        let y = (frame.height * 0.6 - current.depth as f64 * level_height)
            .max(frame.height - BOTTOM - levels * level_height);
        Camera { root: (x, y.min(TOP)), x_scale, level_height }
    }

    /// The mode after a press of a zoom button. A following camera keeps following.
    pub fn zoomed(self, factor: f64, camera: Camera, frame: Frame) -> Self {
        match self {
            Self::Follow(zoom) => Self::Follow((zoom * factor).clamp(0.2, 6.0)),
            _ => Self::Free(camera.zoomed(factor, (frame.width / 2.0, frame.height / 2.0))),
        }
    }
}

impl Camera {
    pub fn point(&self, tree: &Tree, index: usize) -> (f64, f64) {
        let node = &tree.nodes[index];
        (
            self.root.0 + f64::from(node.x) * self.x_scale,
            self.root.1 + node.depth as f64 * self.level_height,
        )
    }

    /// The node nearest to a point, if there is one within reach.
    pub fn node_at(&self, tree: &Tree, (x, y): (f64, f64)) -> Option<usize> {
        let squared_distance = |index| {
            let (node_x, node_y) = self.point(tree, index);
            (node_x - x).powi(2) + (node_y - y).powi(2)
        };
        (0..tree.nodes.len())
            .filter(|&index| squared_distance(index) <= HIT_RADIUS * HIT_RADIUS)
            .min_by(|&first, &second| squared_distance(first).total_cmp(&squared_distance(second)))
    }

    pub fn panned(self, right: f64, down: f64) -> Self {
        Self { root: (self.root.0 + right, self.root.1 + down), ..self }
    }

    /// Zooms about a point, which stays where it is.
    pub fn zoomed(self, factor: f64, (x, y): (f64, f64)) -> Self {
        let factor = (self.level_height * factor)
            .clamp(self.level_height.min(5.0), self.level_height.max(300.0))
            / self.level_height;
        Self {
            root: (x + (self.root.0 - x) * factor, y + (self.root.1 - y) * factor),
            x_scale: self.x_scale * factor,
            level_height: self.level_height * factor,
        }
    }

    /// Pans as little as it takes to have a node well in view.
    pub fn panned_to_show(self, tree: &Tree, index: usize, frame: Frame) -> Self {
        let (x, y) = self.point(tree, index);
        self.panned(
            x.min(frame.width - SIDE).max(SIDE) - x,
            y.min(frame.height - BOTTOM).max(TOP) - y,
        )
    }

    /// The scale at which to draw the nodes so that they do not overlap. It changes in steps of
    /// 0.1, since each new font size costs the browser a few milliseconds.
    pub fn magnification(&self) -> f64 {
        ((self.x_scale.min(self.level_height / 22.0) * 10.0).floor() / 10.0).clamp(0.25, 1.3)
    }
}

impl Tree {
    fn extent(&self) -> (f64, f64) {
        let edges =
            self.nodes.iter().map(|node| (node.x - half_width(node), node.x + half_width(node)));
        let (left, right) =
            edges.fold((0, 0), |all, edges| (all.0.min(edges.0), all.1.max(edges.1)));
        (left.into(), right.into())
    }

    /// The frame that shows every node at a comfortable size.
    pub fn natural_frame(&self) -> Frame {
        let (left, right) = self.extent();
        Frame {
            width: (right - left) * 1.7 + 2.0 * SIDE,
            height: f64::from(self.levels().max(1)) * 64.0 + TOP + BOTTOM,
        }
    }
}
