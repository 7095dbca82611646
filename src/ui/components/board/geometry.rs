use std::fmt::Write;

use leptos::prelude::*;

use crate::engine::{Size, Square};
use crate::model::drawing::scene::Scene;
use crate::ui::glue::memo;

/// The side of a square in the SVG's units.
pub const CELL: usize = 100;

/// Where things go. The origin is the top left corner of the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    pub size: Size,
}

impl Geometry {
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    pub const fn side(self) -> usize {
        self.size.get() * CELL
    }

    /// The strip for the coordinates, which is the same share of the picture at any size.
    pub const fn margin(self) -> usize {
        self.side() / 20
    }

    /// How much to thicken lines, which would otherwise fade away as the squares get smaller.
    pub fn line_weight(self) -> f64 {
        (self.size.get() as f64 / 11.0).max(1.0)
    }

    pub fn view_box(self) -> String {
        format!("-{} 0 {1} {1}", self.margin(), self.side() + self.margin())
    }

    pub fn corner(self, square: Square) -> (usize, usize) {
        (square.column() * CELL, self.size.row_of(square) * CELL)
    }

    pub fn centre(self, square: Square) -> (usize, usize) {
        let (x, y) = self.corner(square);
        (x + CELL / 2, y + CELL / 2)
    }

    /// A transform that puts a drawing of 100×100 units on a square.
    pub fn onto(self, square: Square) -> String {
        let (x, y) = self.corner(square);
        format!("translate({x} {y})")
    }

    /// One path with a shape on each of the squares. The shape is drawn from a square's centre.
    pub fn stamp(self, squares: impl IntoIterator<Item = Square>, shape: &str) -> String {
        let mut path = String::new();
        for (x, y) in squares.into_iter().map(|square| self.centre(square)) {
            _ = write!(path, "M{x} {y}{shape}");
        }
        path
    }

    /// A layer's part of the scene. A scene of another size gives nothing, since it can arrive a
    /// moment before the layers are built again for it.
    pub fn part<T>(self, scene: Memo<Scene>, pick: fn(&Scene) -> T) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        memo(move |_| {
            scene.with(
                |scene| if scene.board.size() == self.size { pick(scene) } else { T::default() },
            )
        })
    }
}
