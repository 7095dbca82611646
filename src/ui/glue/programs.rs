//! Code on its way to the Program page. If it is too long for a link, the tab's storage keeps it.

use model::pages::Link;
use model::pages::program::{LinkedCode, ProgramLink};
use model::store::texts;

use super::address::Address;
use super::kept::{keep, recall};
use super::submissions::unique_number;
use crate::platform::storage::WebStorage;

/// The latest long code is kept in memory too, in case storage is blocked.
#[derive(Clone)]
struct KeptCode(u64, String);

/// How a link is to hold some code, and whether a reload will find it. Code that is being edited
/// keeps the number that it had `before`.
pub fn link_to(code: &str, before: Option<&LinkedCode>) -> (LinkedCode, bool) {
    let number = match (LinkedCode::short(code), before) {
        (Some(short), _) => return (short, true),
        (None, Some(&LinkedCode::Kept(number))) => number,
        (None, _) => unique_number(),
    };
    keep(KeptCode(number, code.into()));
    (LinkedCode::Kept(number), texts::save(&WebStorage::Session, number, code, None).is_ok())
}

/// The code that a link refers to, if it is still available.
pub fn from_link(linked: &LinkedCode) -> Option<String> {
    match *linked {
        LinkedCode::Short(ref code) => Some(code.clone()),
        LinkedCode::Kept(number) => recall::<KeptCode>()
            .filter(|kept| kept.0 == number)
            .map(|kept| kept.1)
            .or_else(|| Some(texts::load(&WebStorage::Session, number)?.0)),
    }
}

/// The code that the user has just asked to run, from another page. No link can say that.
#[derive(Clone)]
struct AskedToRun(Option<LinkedCode>);

/// Goes to Program with some code in its editor.
pub fn open(address: Address, code: &str, should_run: bool) {
    let (linked, _) = link_to(code, None);
    keep(AskedToRun(should_run.then(|| linked.clone())));
    address.go_to(&Link::Program(ProgramLink::of(linked)));
}

/// True, once, if [`open`] was told to run this code.
pub fn take_request_to_run(linked: &LinkedCode) -> bool {
    let asked = recall::<AskedToRun>().and_then(|asked| asked.0);
    keep(AskedToRun(None));
    asked.as_ref() == Some(linked)
}
