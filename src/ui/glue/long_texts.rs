//! Texts that a link names only by a number: long ones, and students' files. The tab's storage keeps
//! them through a reload. The latest of each kind is kept in memory too, since storage may refuse it.

use std::cell::RefCell;
use std::sync::Arc;

use model::store::texts;

use crate::platform::storage::WebStorage;

#[derive(Clone, Copy)]
pub enum Kind {
    Output,
    Code,
}

#[derive(Clone)]
pub struct LongText {
    pub number: u64,
    pub text: Arc<String>,
    pub file_name: Option<String>,
}

thread_local! {
    static LATEST: RefCell<[Option<LongText>; 2]> = RefCell::default();
}

/// Returns false if a reload would lose the text.
pub fn save(kind: Kind, long: LongText) -> bool {
    let saved =
        texts::save(&WebStorage::Session, long.number, &long.text, long.file_name.as_deref());
    LATEST.with_borrow_mut(|latest| latest[kind as usize] = Some(long));
    saved.is_ok()
}

pub fn load(kind: Kind, number: u64) -> Option<LongText> {
    let latest = LATEST.with_borrow(|latest| latest[kind as usize].clone());
    latest.filter(|long| long.number == number).or_else(|| {
        let (text, file_name) = texts::load(&WebStorage::Session, number)?;
        Some(LongText { number, text: text.into(), file_name })
    })
}

/// Removes the texts that came from some files.
pub fn remove_where(is_unwanted: impl Fn(&str) -> bool) {
    texts::remove_where(&WebStorage::Session, &is_unwanted);
    LATEST.with_borrow_mut(|latest| {
        for long in latest {
            long.take_if(|long| long.file_name.as_deref().is_some_and(&is_unwanted));
        }
    });
}

/// An id taken from the clock, so that a link from another tab cannot match a text in this one.
pub fn unique_number() -> u64 {
    model::text::format::floor_u64(js_sys::Date::now())
}
