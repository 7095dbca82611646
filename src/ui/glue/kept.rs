//! An in-memory cache for state that must survive a change of page. It holds the latest value of
//! each type.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    static KEPT: RefCell<HashMap<TypeId, Box<dyn Any>>> = RefCell::default();
}

pub fn keep<T: 'static>(value: T) {
    KEPT.with_borrow_mut(|kept| kept.insert(TypeId::of::<T>(), Box::new(value)));
}

pub fn recall<T: Clone + 'static>() -> Option<T> {
    KEPT.with_borrow(|kept| kept.get(&TypeId::of::<T>())?.downcast_ref().cloned())
}

/// Removes the value, and returns it.
pub fn take<T: 'static>() -> Option<T> {
    let value = KEPT.with_borrow_mut(|kept| kept.remove(&TypeId::of::<T>()))?;
    value.downcast().ok().map(|value| *value)
}
