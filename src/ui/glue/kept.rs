//! What a page keeps while the user is on another one: the latest value of each type.

use std::any::Any;
use std::cell::RefCell;

thread_local! {
    static KEPT: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(vec![]) };
}

pub fn keep<T: 'static>(value: T) {
    KEPT.with_borrow_mut(|kept| {
        kept.retain(|earlier| !earlier.is::<T>());
        kept.push(Box::new(value));
    });
}

pub fn recall<T: Clone + 'static>() -> Option<T> {
    KEPT.with_borrow(|kept| kept.iter().find_map(|value| value.downcast_ref().cloned()))
}
