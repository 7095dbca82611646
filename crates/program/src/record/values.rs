//! The program's variables and objects, at any step.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::EnumString;

use super::{FrameId, Recording};

/// An index into the record's table of names and strings.
pub type TextId = usize;
/// Python's `id()`. A new object may get the id of one that is gone.
pub type ObjectId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    None,
    Bool(bool),
    Int(i32),
    Str(TextId),
    /// Anything else that has no items, such as a float, as Python prints it.
    Other(TextId),
    Object(ObjectId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub scope: FrameId,
    pub name: TextId,
    pub step: usize,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ObjectKind {
    /// A list, a tuple, a deque or an array.
    Sequence,
    Set,
    /// Its items are keys and values in turn.
    Dict,
    /// An object of one of the program's classes. Its items are names and values in turn.
    Instance,
}

/// What an object holds, from one step until it next changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Object {
    pub id: ObjectId,
    pub step: usize,
    /// The line that made or changed it.
    pub line: usize,
    pub kind: ObjectKind,
    pub class: TextId,
    /// Python's `len()`.
    pub length: usize,
    /// The columns of a two-dimensional array, whose items are row by row. Otherwise 0.
    pub width: usize,
    pub(super) items: Range<usize>,
}

impl Object {
    /// False if it is long, and only some of its items are recorded.
    pub fn is_whole(&self) -> bool {
        let per_entry = match self.kind {
            ObjectKind::Sequence | ObjectKind::Set => self.width.max(1),
            ObjectKind::Dict | ObjectKind::Instance => 2,
        };
        self.length.checked_mul(per_entry) == Some(self.items.len())
    }
}

impl Recording {
    pub fn text(&self, text: TextId) -> &str {
        &self.texts[text]
    }

    pub fn items(&self, object: &Object) -> &[Value] {
        &self.items[object.items.clone()]
    }

    /// The keys and values of a dictionary, or the names and values of an instance.
    pub fn entries(&self, object: &Object) -> impl Iterator<Item = [Value; 2]> {
        self.items(object).as_chunks().0.iter().copied()
    }

    /// Every variable's assignments, one variable after another.
    pub fn all_assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    /// Every object's versions, one object after another.
    pub(crate) fn all_objects(&self) -> &[Object] {
        &self.objects
    }

    /// The latest assignment to each of a frame's variables.
    pub fn variables(&self, frame: FrameId, step: usize) -> impl Iterator<Item = Assignment> {
        let scope = self.frames[frame].scope;
        let mut rest = equal_range(&self.assignments, &scope, |made| made.scope);
        let next_variable = move || {
            let name = rest.first()?.name;
            let (variable, later) = rest.split_at(rest.partition_point(|made| made.name == name));
            rest = later;
            Some(around(variable, step, |made| made.step).0.copied())
        };
        std::iter::from_fn(next_variable).flatten()
    }

    pub fn variable(&self, frame: FrameId, name: TextId, step: usize) -> Option<Value> {
        self.assignment(frame, name, step).0.map(|made| made.value)
    }

    /// A variable's latest assignment, and the step of its next.
    pub(crate) fn assignment(
        &self,
        frame: FrameId,
        name: TextId,
        step: usize,
    ) -> (Option<&Assignment>, usize) {
        let variable = (self.frames[frame].scope, name);
        let all = equal_range(&self.assignments, &variable, |made| (made.scope, made.name));
        around(all, step, |made| made.step)
    }

    pub fn object(&self, value: Value, step: usize) -> Option<&Object> {
        self.version(value, step).0
    }

    /// What an object holds, and the step at which that next changes.
    pub(crate) fn version(&self, value: Value, step: usize) -> (Option<&Object>, usize) {
        let Value::Object(id) = value else { return (None, usize::MAX) };
        around(equal_range(&self.objects, &id, |object| object.id), step, |object| object.step)
    }

    /// The attributes of a value, if it is an instance.
    pub fn attributes(&self, value: Value, step: usize) -> impl Iterator<Item = (TextId, Value)> {
        let instance = self.object(value, step).filter(|it| it.kind == ObjectKind::Instance);
        instance.into_iter().flat_map(|it| self.entries(it)).filter_map(|entry| match entry {
            [Value::Str(name), value] => Some((name, value)),
            _ => None,
        })
    }

    /// Python's `bool()`.
    pub(crate) fn is_true(&self, value: Value, step: usize) -> bool {
        match value {
            Value::None | Value::Bool(false) | Value::Int(0) => false,
            Value::Str(text) => !self.text(text).is_empty(),
            _ => self.object(value, step).is_none_or(|object| object.length > 0),
        }
    }
}

fn equal_range<'a, T, K: Ord>(sorted: &'a [T], key: &K, key_of: impl Fn(&T) -> K) -> &'a [T] {
    let from = &sorted[sorted.partition_point(|item| key_of(item) < *key)..];
    &from[..from.partition_point(|item| key_of(item) == *key)]
}

/// The last change at or before a step, and the step of the next. That is `usize::MAX` for never.
pub(crate) fn around<T>(
    changes: &[T],
    step: usize,
    step_of: impl Fn(&T) -> usize,
) -> (Option<&T>, usize) {
    let (before, after) = changes.split_at(changes.partition_point(|it| step_of(it) <= step));
    (before.last(), after.first().map_or(usize::MAX, step_of))
}
