use leptos::prelude::*;

use super::memo;

/// A two-way binding: the value that a control shows, and a callback that changes it.
pub struct Field<T: Send + Sync + 'static> {
    value: Signal<T>,
    set: Callback<T>,
}

impl<T: Clone + Send + Sync> Field<T> {
    pub fn new(value: impl Into<Signal<T>>, set: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { value: value.into(), set: Callback::new(set) }
    }

    pub fn derive(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self
    where
        T: PartialEq,
    {
        Self::new(memo(move |_| get()), set)
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    /// The value, without subscribing to it.
    pub fn peek(self) -> T {
        self.value.get_untracked()
    }

    pub fn set(self, value: T) {
        self.set.run(value);
    }
}

impl<T: Clone + PartialEq + Send + Sync> Field<T> {
    /// Applies `edit` to a copy of the value, and sets the result only if it differs.
    pub fn edit(self, edit: impl FnOnce(&mut T)) {
        let mut edited = self.peek();
        edit(&mut edited);
        if edited != self.peek() {
            self.set(edited);
        }
    }

    /// A field for one part of the value, such as one setting in a link.
    pub fn part<P: Clone + PartialEq + Send + Sync>(self, part: fn(&mut T) -> &mut P) -> Field<P> {
        Field::derive(
            move || part(&mut self.get()).clone(),
            move |value| self.edit(|whole| *part(whole) = value),
        )
    }
}

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Field<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(signal, move |value| signal.set(value))
    }
}

impl<T: Send + Sync> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Field<T> {}
