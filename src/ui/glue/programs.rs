//! Code on its way to the Program page. If it is too long for a link, the tab's storage keeps it.

use model::pages::Link;
use model::pages::program::{LinkedCode, ProgramLink};
use model::store::texts;

use super::address::Address;
use super::kept::{keep, recall, take};
use super::submissions::unique_number;
use crate::platform::storage::WebStorage;

/// The latest long code is kept in memory too, in case storage is blocked.
#[derive(Clone)]
struct KeptCode(u64, String, Option<String>);

/// How a link is to hold some code, and whether a reload will find it. Code that is being edited
/// keeps the number that it had `before`.
pub fn link_to(code: &str, before: Option<&LinkedCode>) -> (LinkedCode, bool) {
    let number = match (LinkedCode::short(code), before) {
        (Some(short), _) => return (short, true),
        (None, Some(&LinkedCode::Kept(number))) => number,
        (None, _) => unique_number(),
    };
    (LinkedCode::Kept(number), keep_as(number, code, None))
}

/// Keeps a student's file out of its link, and so out of the browser's history.
pub fn link_to_file(
    code: &str,
    file_name: &str,
    before: Option<&LinkedCode>,
) -> (LinkedCode, bool) {
    let number =
        if let Some(&LinkedCode::Kept(number)) = before { number } else { unique_number() };
    (LinkedCode::Kept(number), keep_as(number, code, Some(file_name)))
}

fn keep_as(number: u64, code: &str, file_name: Option<&str>) -> bool {
    keep(KeptCode(number, code.into(), file_name.map(Into::into)));
    texts::save(&WebStorage::Session, number, code, file_name).is_ok()
}

/// Drops the code that is in memory, if it came from one of some files.
pub fn forget_where(is_unwanted: impl Fn(&str) -> bool) {
    take::<KeptCode>()
        .filter(|kept| !kept.2.as_deref().is_some_and(is_unwanted))
        .into_iter()
        .for_each(keep);
}

/// The code that a link refers to, if it is still available, and the name of its file.
pub fn from_link(linked: &LinkedCode) -> Option<(String, Option<String>)> {
    match *linked {
        LinkedCode::Short(ref code) => Some((code.clone(), None)),
        LinkedCode::Kept(number) => recall::<KeptCode>()
            .filter(|kept| kept.0 == number)
            .map(|kept| (kept.1, kept.2))
            .or_else(|| texts::load(&WebStorage::Session, number)),
    }
}

/// The code that the user has just asked to run, from another page. No link can say that.
struct AskedToRun(LinkedCode);

/// A link to Program with some code in its editor.
pub fn link_with(code: &str) -> ProgramLink {
    ProgramLink::of(link_to(code, None).0)
}

pub fn open(address: Address, link: ProgramLink, should_run: bool) {
    if should_run {
        keep(AskedToRun(link.code.clone()));
    }
    address.go_to(&Link::Program(link));
}

/// True, once, if [`open`] was told to run this code.
pub fn take_request_to_run(linked: &LinkedCode) -> bool {
    take::<AskedToRun>().is_some_and(|asked| asked.0 == *linked)
}
