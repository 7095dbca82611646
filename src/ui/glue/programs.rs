//! Code on its way to the Program page.

use model::pages::Link;
use model::pages::program::{LinkedCode, ProgramLink};

use super::address::Address;
use super::kept::{keep, take};
use super::long_texts::{self, Kind, LongText, unique_number};

/// How a link is to hold some code, and whether a reload will find it. A student's file stays out of
/// its link, and so out of the browser's history. Edited code keeps the number that it had `before`.
pub fn link_to(
    code: &str,
    file_name: Option<String>,
    before: Option<&LinkedCode>,
) -> (LinkedCode, bool) {
    let number = match (LinkedCode::short(code), before) {
        (Some(short), _) if file_name.is_none() => return (short, true),
        (_, Some(&LinkedCode::Kept(number))) => number,
        _ => unique_number(),
    };
    let long = LongText { number, text: code.to_owned().into(), file_name };
    (LinkedCode::Kept(number), long_texts::save(Kind::Code, long))
}

/// The code that a link refers to, if it is still available, and the name of its file.
pub fn from_link(linked: &LinkedCode) -> Option<(String, Option<String>)> {
    match *linked {
        LinkedCode::Short(ref code) => Some((code.clone(), None)),
        LinkedCode::Kept(number) => {
            long_texts::load(Kind::Code, number).map(|long| (long.text.to_string(), long.file_name))
        }
    }
}

/// The code that the user has just asked to run, from another page. No link can say that.
struct AskedToRun(LinkedCode);

/// A link to Program with some code in its editor.
pub fn link_with(code: &str) -> ProgramLink {
    ProgramLink::of(link_to(code, None, None).0)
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
