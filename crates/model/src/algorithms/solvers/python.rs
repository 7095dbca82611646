//! A run as a Python program: a shared head and tail around the solver's own code.
//!
//! A template line may end in `#:` and some tags. A role, such as `Place`, highlights the line at
//! steps with that role, and `Start` highlights it at the start. An option, such as `mrv`, keeps
//! the line only if that option is on, and `!mrv` only if it is off.

use engine::{SizeIndex, Square};

use super::{Contender, Role, RunState};
use crate::Choice;

const HEAD: &str = include_str!("python/head.py.in");
const TAIL: &str = include_str!("python/tail.py.in");

const ROLES: [(&str, Option<Role>); 10] = [
    ("Start", None),
    ("Test", Some(Role::Test)),
    ("Revise", Some(Role::Revise)),
    ("Refuse", Some(Role::Refuse)),
    ("Unsupported", Some(Role::Unsupported)),
    ("Choose", Some(Role::Choose)),
    ("Place", Some(Role::Place)),
    ("Backtrack", Some(Role::Backtrack)),
    ("Jump", Some(Role::Jump)),
    ("Solution", Some(Role::Solution)),
];

/// Each line of the program, and whether a step with this role highlights it. The list is empty if
/// the solver has no program.
pub fn program(at: RunState, role: Option<Role>) -> Vec<(String, bool)> {
    let Some(body) = at.description().python else { return vec![] };
    let direction = at.names.direction;
    let options = [
        ("mrv", at.description().has(Role::Choose)),
        ("arcs", at.description().has(Role::Revise)),
        ("lcv", at.run.is_least_constraining()),
        ("chess", at.names.labels.base().is_none()),
    ];
    let entry = |queen: Square| format!("{}: {}", at.size().row_index(queen), queen.column());
    let fixed: Vec<_> = at.run.fixed().queens_from_top().into_iter().map(entry).collect();
    let text = direction
        .code(&[HEAD, body, TAIL].concat())
        .replace("@NAME", Contender::of(at.run).name())
        .replace("@N", &at.size().get().to_string())
        .replace("@FIXED", &fixed.join(", "))
        .replace("@FIRST_ONLY", if at.run.is_first_only() { "True" } else { "False" })
        .replace("@BASE", if at.names.labels.base() == Some(1) { " + 1" } else { "" });
    let line = |line: &str| {
        let (code, tags) = line.split_once("#:").unwrap_or((line, ""));
        let excludes = |tag: &str| {
            let unwanted = tag.strip_prefix('!').map_or((tag, false), |option| (option, true));
            options.contains(&unwanted)
        };
        let is_highlighted = tags.split(' ').any(|tag| ROLES.contains(&(tag, role)));
        (!tags.split(' ').any(excludes)).then(|| (code.trim_end().to_owned(), is_highlighted))
    };
    text.lines().filter_map(line).collect()
}
