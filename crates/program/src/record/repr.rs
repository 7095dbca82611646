//! Values and calls, written as Python writes them.

use std::fmt::Write;

use super::{FrameId, Object, ObjectKind, Recording, Value};

/// Once a text is this long, the rest of each list becomes "…".
const MAX_LENGTH: usize = 400;
const MAX_DEPTH: usize = 4;

impl Recording {
    /// Python's `repr()` of a value at a step.
    pub fn repr(&self, value: Value, step: usize) -> String {
        let mut writer = Writer { recording: self, step, text: String::new() };
        writer.value(value, 0);
        writer.text
    }

    /// The same, but a list of lists has a line for each, as a grid is drawn.
    pub fn repr_in_rows(&self, value: Value, step: usize) -> String {
        let is_a_row = |&item: &Value| {
            self.object(item, step)
                .is_some_and(|row| row.kind == ObjectKind::Sequence && row.length > 2)
        };
        let has_rows = self
            .object(value, step)
            .is_some_and(|it| it.width > 2 || self.items(it).first().is_some_and(is_a_row));
        let text = self.repr(value, step);
        if has_rows { format!("\n{}", text.replace("], [", "],\n [")) } else { text }
    }

    /// A call such as `allowed(cols, 2, 1)`. An argument that has items goes by its name.
    pub fn call_text(&self, frame: FrameId) -> String {
        let (function, scope) = (self.function_of(frame), self.frames[frame].scope);
        let start = self.frames[scope].start;
        let argument = |name: &String| {
            let given = self.variables(frame, start).find(|made| self.text(made.name) == name);
            match given.map(|made| made.value) {
                Some(Value::Object(_)) | None => name.clone(),
                Some(value) => self.repr(value, start),
            }
        };
        let parameters = function.parameters.iter().filter(|name| *name != "self");
        format!("{}({})", function.name(), parameters.map(argument).collect::<Vec<_>>().join(", "))
    }
}

struct Writer<'a> {
    recording: &'a Recording,
    step: usize,
    text: String,
}

impl Writer<'_> {
    fn value(&mut self, value: Value, depth: usize) {
        let recording = self.recording;
        match value {
            Value::None => self.text += "None",
            Value::Bool(value) => self.text += if value { "True" } else { "False" },
            Value::Int(value) => _ = write!(self.text, "{value}"),
            Value::Str(text) => {
                let text = recording.text(text).replace('\\', r"\\").replace('\n', r"\n");
                _ = write!(self.text, "'{}'", text.replace('\'', r"\'"))
            }
            Value::Other(text) => self.text += recording.text(text),
            Value::Object(_) => match recording.object(value, self.step) {
                Some(object) if depth < MAX_DEPTH => self.object(object, depth + 1),
                _ => self.text += "…",
            },
        }
    }

    fn object(&mut self, object: &Object, depth: usize) {
        let (class, items) = (self.recording.text(object.class), self.recording.items(object));
        let (open, close, group) = match (object.kind, class) {
            (ObjectKind::Instance, _) => (format!("{class}("), ")", 2),
            (ObjectKind::Set, _) if items.is_empty() => ("set(".into(), ")", 1),
            (ObjectKind::Set, _) => ("{".into(), "}", 1),
            (ObjectKind::Dict, _) => ("{".into(), "}", 2),
            (_, "tuple") => ("(".into(), if items.len() == 1 { ",)" } else { ")" }, 1),
            (ObjectKind::Sequence, _) => ("[".into(), "]", object.width.max(1)),
        };
        self.text += &open;
        // A long sequence is recorded as its first few items and its last.
        let shown = if object.is_whole() { items } else { &items[..items.len().saturating_sub(1)] };
        let mut entries = shown.chunks_exact(group).enumerate().peekable();
        while let Some((index, entry)) = entries.next_if(|_| self.text.len() < MAX_LENGTH) {
            self.text += if index > 0 { ", " } else { "" };
            self.entry(object, entry, depth);
        }
        if entries.peek().is_some() || !object.is_whole() {
            _ = write!(self.text, " … {} in all", object.length);
        }
        self.text += close;
    }

    fn entry(&mut self, object: &Object, entry: &[Value], depth: usize) {
        match (object.kind, entry) {
            (ObjectKind::Instance, &[Value::Str(name), value]) => {
                _ = write!(self.text, "{}=", self.recording.text(name));
                self.value(value, depth);
            }
            (ObjectKind::Dict, &[key, value]) => {
                self.value(key, depth);
                self.text += ": ";
                self.value(value, depth);
            }
            (_, &[item]) if object.width == 0 => self.value(item, depth),
            (_, row) => {
                for (index, &item) in row.iter().enumerate() {
                    self.text += if index > 0 { ", " } else { "[" };
                    self.value(item, depth);
                }
                self.text += "]";
            }
        }
    }
}
