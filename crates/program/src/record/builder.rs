//! Turns the recorder's events into a [`Recording`]. A program can send what it likes in the
//! recorder's place, so an event that makes no sense is dropped.

use rustc_hash::{FxHashMap, FxHashSet};

use super::events::{End, Event, RawObject, RawValue, events};
use super::{
    Assignment, Exit, Frame, FrameId, Function, Object, ObjectId, Print, Recording, Source,
    Statement, Step, TOP_LEVEL, TextId, Value, Write,
};

impl Recording {
    /// Later steps are not recorded. `python/recorder/recorder.py` has the same limit.
    pub const MAX_STEPS: usize = 1_000_000;

    /// Returns the recording, all that the program printed, and its end if the record has one.
    pub(crate) fn read(code: &str, record: &[u8]) -> (Self, String, Option<End>) {
        let mut builder = Builder::default();
        builder.recording.source = Source::of(code);
        events(record).for_each(|event| _ = builder.add(event));

        let Builder { mut recording, output, end, .. } = builder;
        recording.assignments.sort_by_key(|made| (made.scope, made.name));
        recording.objects.sort_by_key(|object| object.id);
        (recording, output, end)
    }
}

#[derive(Default)]
struct Builder {
    recording: Recording,
    output: String,
    line_breaks: usize,
    end: Option<End>,
    /// The frames that are running, each with its latest step and the id of its Python frame.
    stack: Vec<(FrameId, usize, u32)>,
    /// The scope and the latest step of each generator that has yielded, by that id.
    suspended: FxHashMap<u32, (FrameId, usize)>,
    /// The names that each function has as its own variables.
    locals: FxHashSet<(usize, TextId)>,
    parameters: Vec<Vec<TextId>>,
    text_ids: FxHashMap<String, TextId>,
    /// The index of each object's latest version.
    latest: FxHashMap<ObjectId, usize>,
}

impl Builder {
    fn add(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Print(text) => self.print(&text),
            Event::End(end) => self.end = Some(end),
            _ if self.recording.is_truncated => {}
            Event::Full => self.recording.is_truncated = true,
            Event::Line(_) if self.now() == Recording::MAX_STEPS => {
                self.recording.is_truncated = true
            }
            Event::Line(line) => {
                let (frame, latest_step, _) = self.stack.last_mut()?;
                self.recording.steps.push(Step { line, frame: *frame });
                *latest_step = self.recording.steps.len();
            }
            Event::Outline(functions, statements) => self.add_outline(functions, statements),
            Event::Call { function, id, arguments } => {
                self.enter(function, id, None)?;
                for (index, value) in arguments.into_iter().enumerate() {
                    self.assign_local(*self.parameters[function].get(index)?, value)?;
                }
            }
            Event::Resume { function, id } => {
                let suspended = self.suspended.remove(&id);
                self.enter(function, id, suspended)?;
            }
            Event::Return(value) => self.exit(value, Exit::Return)?,
            Event::Yield(value) => {
                let &(frame, step, id) = self.stack.last()?;
                self.suspended.insert(id, (self.recording.frames[frame].scope, step));
                self.exit(value, Exit::Yield)?;
            }
            Event::Raise => self.exit(RawValue::None, |_| Exit::Raise)?,
            Event::Local(name, value) => {
                let name = self.text_id(&name);
                self.assign_local(name, value)?;
            }
            Event::Global(name, value) => {
                let name = self.text_id(&name);
                self.assign(TOP_LEVEL, name, value)?;
            }
            Event::Nonlocal(name, value) => {
                let name = self.text_id(&name);
                self.assign(self.owner_of(name)?, name, value)?;
            }
            Event::Object(object) => self.add_version(object),
            Event::Write(object, index) => {
                self.recording.writes.push(Write { step: self.now(), object, index })
            }
        }
        Some(())
    }

    fn add_outline(&mut self, functions: Vec<Function>, statements: Vec<Statement>) {
        for function in functions {
            let names = function.parameters.iter().map(|name| self.text_id(name)).collect();
            self.parameters.push(names);
            self.recording.source.functions.push(function);
        }
        for statement in statements {
            self.recording.source.add_statement(statement);
        }
    }

    /// The innermost running call that has a variable of this name.
    fn owner_of(&self, name: TextId) -> Option<FrameId> {
        let owns_it =
            |&frame: &FrameId| self.locals.contains(&(self.recording.frames[frame].function, name));
        self.stack.iter().rev().map(|&(frame, ..)| frame).find(owns_it)
    }

    const fn now(&self) -> usize {
        self.recording.steps.len()
    }

    /// The line that the innermost frame is running.
    fn line(&self) -> usize {
        self.stack.last().map_or(0, |&(_, step, _)| self.recording.line_at(step))
    }

    fn enter(&mut self, function: usize, id: u32, resumed: Option<(FrameId, usize)>) -> Option<()> {
        self.parameters.get(function)?;
        let (frame, start, caller) = (self.recording.frames.len(), self.now(), self.stack.last());
        let (scope, latest_step) = resumed.unwrap_or((frame, start));
        self.recording.frames.push(Frame {
            function,
            scope,
            caller: caller.map(|&(caller, ..)| caller),
            called_at: caller.map_or(start, |&(_, step, _)| step),
            start,
            end: None,
        });
        self.stack.push((frame, latest_step, id));
        Some(())
    }

    fn exit(&mut self, value: RawValue, how: fn(Value) -> Exit) -> Option<()> {
        let ((frame, ..), value) = (self.stack.pop()?, self.value(value));
        self.recording.frames[frame].end = Some((self.now(), how(value)));
        Some(())
    }

    fn assign_local(&mut self, name: TextId, value: RawValue) -> Option<()> {
        let &(frame, ..) = self.stack.last()?;
        self.locals.insert((self.recording.frames[frame].function, name));
        self.assign(frame, name, value)
    }

    fn assign(&mut self, frame: FrameId, name: TextId, value: RawValue) -> Option<()> {
        let (scope, value) = (self.recording.frames.get(frame)?.scope, self.value(value));
        self.recording.assignments.push(Assignment { scope, name, step: self.now(), value });
        Some(())
    }

    /// The recorder sends an object whenever it may have changed. Only real changes are kept.
    fn add_version(&mut self, RawObject { id, kind, class, length, width, items }: RawObject) {
        let (class, first) = (self.text_id(&class), self.recording.items.len());
        for item in items {
            let item = self.value(item);
            self.recording.items.push(item);
        }
        let (step, line, items) = (self.now(), self.line(), first..self.recording.items.len());
        let object = Object { id, step, line, kind, class, length, width, items };

        let Recording { objects, items, .. } = &mut self.recording;
        let contents = |it: &Object| (it.class, it.length, it.width, &items[it.items.clone()]);
        let latest = self.latest.get(&object.id).map(|&index| &objects[index]);
        if latest.is_some_and(|latest| contents(latest) == contents(&object)) {
            items.truncate(object.items.start);
        } else {
            self.latest.insert(object.id, objects.len());
            objects.push(object);
        }
    }

    fn print(&mut self, text: &str) {
        // The judge also starts a new line at a lone carriage return.
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        self.output.push_str(text);
        self.line_breaks += text.matches('\n').count();
        if self.recording.is_truncated || text.is_empty() {
            return;
        }
        let lines_begun = self.line_breaks + usize::from(!text.ends_with('\n'));
        let print =
            Print { step: self.now(), line: self.line(), lines_begun, bytes: self.output.len() };
        let prints = &mut self.recording.prints;
        prints.pop_if(|last| (last.step, last.line) == (print.step, print.line));
        prints.push(print);
    }

    fn value(&mut self, value: RawValue) -> Value {
        match value {
            RawValue::None => Value::None,
            RawValue::Bool(value) => Value::Bool(value),
            RawValue::Int(value) => Value::Int(value),
            RawValue::Str(text) => Value::Str(self.text_id(&text)),
            RawValue::Other(text) => Value::Other(self.text_id(&text)),
            RawValue::Object(id) => Value::Object(id),
        }
    }

    fn text_id(&mut self, text: &str) -> TextId {
        self.text_ids.get(text).copied().unwrap_or_else(|| {
            self.recording.texts.push(text.into());
            *self.text_ids.entry(text.into()).or_insert(self.recording.texts.len() - 1)
        })
    }
}
