//! Pointer and keyboard input for the search tree.

use std::cell::Cell;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use model::drawing::gesture::Motion;
use model::pages::watch::tree::CameraMode;
use web_sys::Event;

use super::{Viewer, ZOOM_STEP};
use crate::ui::glue::gestures::Gesture;
use crate::ui::glue::set_if_changed;
use crate::ui::glue::shortcuts::{closest_to_target, has_modifier};

/// The position of the node that an event happened on.
pub fn node_of(event: &Event) -> Option<u64> {
    closest_to_target(event, "[role=treeitem]")?.id().strip_prefix("node-")?.parse().ok()
}

impl Viewer {
    /// `scale` converts screen pixels to the picture's units. Playback may redraw the tree between
    /// a press and its release, so `pressed` stores the node and the camera mode at the press.
    pub(super) fn on_gesture(
        &self,
        gesture: Gesture,
        scale: f64,
        pressed: &Cell<(Option<u64>, CameraMode)>,
    ) {
        let node_at = |(x, y): (f64, f64)| {
            let tree = self.tree.read_untracked();
            let index = self.camera.get_untracked().node_at(&tree, (x * scale, y * scale))?;
            Some(tree.nodes[index].position)
        };
        let mut pointed = None;
        match gesture {
            Gesture::Hover(point) => pointed = node_at(point),
            Gesture::Leave => {}
            Gesture::Press(point) => pressed.set((node_at(point), self.mode.get_untracked())),
            Gesture::Cancel => self.mode.set(pressed.get().1),
            Gesture::Tap(_) => {
                pressed.get().0.into_iter().for_each(|position| self.activate(position))
            }
            Gesture::Move(Motion { pan, zoom, about }) => {
                let camera = self.camera.get_untracked().panned(pan.0 * scale, pan.1 * scale);
                self.mode
                    .set(CameraMode::Free(camera.zoomed(zoom, (about.0 * scale, about.1 * scale))));
            }
        }
        set_if_changed(self.pointed, pointed);
    }

    pub(super) fn on_key(&self, event: &KeyboardEvent) {
        if has_modifier(event) {
            return;
        }
        let (tree, key) = (self.tree.get_untracked(), event.key());
        let index = untrack(|| self.pointed_index()).unwrap_or(tree.current);
        let node = tree.nodes[index];
        match (key.as_str(), tree.neighbour(index, &key)) {
            (_, Some(next)) => {
                self.pointed.set(Some(tree.nodes[next].position));
                let camera = self.camera.get_untracked();
                let moved = camera.panned_to_show(&tree, next, self.frame.get_untracked());
                if moved != camera {
                    self.mode.set(CameraMode::Free(moved));
                }
            }
            ("Enter", _) => self.activate(node.position),
            ("ArrowDown", _) if node.is_folded() => self.activate(node.position),
            ("+" | "=", _) => self.zoom(ZOOM_STEP),
            ("-", _) => self.zoom(1.0 / ZOOM_STEP),
            _ => return,
        }
        event.prevent_default();
    }
}
