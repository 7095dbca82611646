/// The maximum number of edits that can be undone.
const MAX_DEPTH: usize = 1_000;

/// A value, with the values that Undo and Redo lead to.
#[derive(Clone, Debug)]
pub struct UndoStack<T> {
    states: Vec<T>,
    current: usize,
}

impl<T: PartialEq> UndoStack<T> {
    pub fn new(state: T) -> Self {
        Self { states: vec![state], current: 0 }
    }

    pub fn current(&self) -> &T {
        &self.states[self.current]
    }

    pub fn previous(&self) -> Option<&T> {
        self.states.get(self.current.checked_sub(1)?)
    }

    /// Makes a state the current one, and returns whether that is a change.
    pub fn push(&mut self, state: T) -> bool {
        let is_change = state != *self.current();
        if is_change {
            self.states.truncate(self.current + 1);
            self.states.drain(..self.states.len().saturating_sub(MAX_DEPTH));
            self.current = self.states.len();
            self.states.push(state);
        }
        is_change
    }

    /// Takes back the latest edit, so that Redo cannot return to it.
    pub fn pop(&mut self) {
        self.undo();
        self.states.truncate(self.current + 1);
    }

    /// Makes a state reachable: if it is not in the stack, it becomes the oldest.
    pub fn remember(&mut self, state: T) {
        if !self.states.contains(&state) {
            self.states.insert(0, state);
            self.current += 1;
        }
    }

    pub const fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.current + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.current -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.current += usize::from(self.can_redo());
    }
}
