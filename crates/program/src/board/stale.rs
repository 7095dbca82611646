//! Which entries of a vector are in use. A search that writes `columns[row] = c` need never clear
//! an entry, so those past its row are left over from earlier, and are not queens.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::record::{Flow, ObjectId, ObjectKind, Value, Write, around};

/// The share of writes that must go no further than one past the write before.
const MIN_IN_ORDER: f64 = 0.98;

/// From a step on, the entries before an index are in use.
#[derive(Clone, Copy)]
pub struct InUse {
    pub step: usize,
    pub before: usize,
}

/// The objects that are written to as a stack is, each with the changes in how much is in use.
pub struct Stacks {
    changes: FxHashMap<ObjectId, Vec<InUse>>,
    /// Those that a recursive function writes to, which are very likely to have stale entries.
    in_recursion: FxHashSet<ObjectId>,
}

impl Stacks {
    pub fn of(flow: &Flow) -> Self {
        let mut writes = flow.recording.writes.clone();
        // A dictionary that removes its entries has no stale ones.
        let versions = flow.recording.all_objects().windows(2);
        let shrunk = versions.filter(|pair| {
            pair[0].id == pair[1].id
                && pair[1].kind == ObjectKind::Dict
                && pair[1].length < pair[0].length
        });
        let shrunk: FxHashSet<_> = shrunk.map(|pair| pair[0].id).collect();
        writes.retain(|write| !shrunk.contains(&write.object));
        writes.sort_by_key(|write| (write.object, write.step, write.index));
        // A swap writes two entries at once, and the first of them is the row.
        writes.dedup_by_key(|write| (write.object, write.step));
        let objects = writes.chunk_by(|one, next| one.object == next.object);
        let is_in_recursion =
            |write: &&Write| flow.stack(write.step).take(2).any(|it| flow.is_in_recursion(it.0));
        Self {
            changes: objects
                .filter_map(|writes| Some((writes[0].object, follow(flow, writes)?)))
                .collect(),
            in_recursion: writes.iter().filter(is_in_recursion).map(|write| write.object).collect(),
        }
    }

    pub fn is_in_recursion(&self, value: Value) -> bool {
        matches!(value, Value::Object(object) if self.in_recursion.contains(&object))
    }

    /// How much of a value is in use, if it is a stack, and the step at which that next changes.
    pub fn in_use(&self, value: Value, step: usize) -> (Option<InUse>, usize) {
        let Value::Object(object) = value else { return (None, usize::MAX) };
        let Some(changes) = self.changes.get(&object) else { return (None, usize::MAX) };
        let (latest, next) = around(changes, step, |change| change.step);
        (Some(latest.copied().unwrap_or(InUse { step: 0, before: 0 })), next)
    }
}

/// A write puts its entry in use, and frees those after it. In a recursive search the entry is free
/// again when the loop that wrote it moves on, or writes it a second time to undo the first.
fn follow(flow: &Flow, writes: &[Write]) -> Option<Vec<InUse>> {
    let (mut changes, mut seen) = (vec![], FxHashMap::default());
    let (mut indices, mut undone) = (vec![], FxHashSet::default());
    for &Write { step, index, .. } in writes {
        let iteration = flow.iteration_at(step).filter(|it| flow.is_in_recursion(it.frame));
        match iteration.map(|it| (it.start, *seen.entry(it.start).or_insert((step, index)))) {
            Some((start, first)) if first.0 < step => {
                if first.1 == index && undone.insert(start) {
                    changes.push(InUse { step, before: index });
                }
            }
            _ => {
                indices.push(index);
                changes.push(InUse { step, before: index + 1 });
                changes
                    .extend(iteration.and_then(|it| Some(InUse { step: it.next?, before: index })));
            }
        }
    }
    changes.sort_by_key(|change| change.step);
    let jumps = indices.windows(2).filter(|pair| pair[1] > pair[0] + 1).count();
    (jumps as f64 <= (1.0 - MIN_IN_ORDER) * indices.len() as f64).then_some(changes)
}
