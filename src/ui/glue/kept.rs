//! What a page keeps while the user is on another one: the latest value of each type.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    static KEPT: RefCell<Vec<Rc<dyn Any>>> = const { RefCell::new(vec![]) };
}

pub fn keep<T: 'static>(value: T) {
    replace(Rc::new(value));
}

pub fn recall<T: Clone + 'static>() -> Option<T> {
    find(TypeId::of::<T>())?.downcast_ref().cloned()
}

// These two are compiled once, and not for each type.

fn replace(value: Rc<dyn Any>) {
    KEPT.with_borrow_mut(|kept| {
        kept.retain(|earlier| (**earlier).type_id() != (*value).type_id());
        kept.push(value);
    });
}

fn find(wanted: TypeId) -> Option<Rc<dyn Any>> {
    KEPT.with_borrow(|kept| kept.iter().find(|&value| (**value).type_id() == wanted).cloned())
}
