//! Finds the function to call in a file that only defines some.

use super::Source;

impl Source {
    /// A call that gives `n` to the function that looks most like the entry point.
    pub(crate) fn entry_call(&self, n: usize) -> Option<String> {
        let has = |name: String| self.functions.iter().find(|it| it.qualified_name == name);
        let calls = self.functions.iter().skip(1).filter_map(|function| {
            let given = function.parameters.iter().filter(|name| *name != "self").count();
            let arguments = |count| [String::new(), n.to_string()].into_iter().nth(count);
            let call = match function.qualified_name.split('.').collect::<Vec<_>>()[..] {
                [.., name] if name.starts_with('_') => None,
                [name] => Some(format!("{name}({})", arguments(given)?)),
                [class, name] => {
                    let to_make = has(format!("{class}.__init__"))
                        .map_or(0, |it| it.parameters.len().saturating_sub(1));
                    Some(format!("{class}({}).{name}({})", arguments(to_make)?, arguments(given)?))
                }
                _ => None,
            }?;
            // The entry point is a function that no other one mentions.
            let is_used = self.words(..).filter(|&word| word == function.name()).count() > 1;
            Some(((is_used, !call.contains(&format!("({n})"))), call))
        });
        calls.min_by_key(|(rank, _)| *rank).map(|(_, call)| call)
    }
}
