//! The parameters of a link, in the forms that the pages share.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use engine::{Board, BoardIndex, Size};

use crate::Choice;
use crate::text::words::links::{self, bad_value};
use crate::text::{Labels, Names, format};

/// Parameters being read, and the problems found so far.
pub struct Params {
    pairs: Vec<(String, String)>,
    problems: Vec<String>,
}

impl Params {
    pub fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Self { pairs, problems: vec![] }
    }

    /// Those of a whole link, whatever its page.
    pub fn in_fragment(fragment: &str) -> Self {
        Self::new(fragment.split_once('?').map_or("", |(_, query)| query))
    }

    pub fn into_problems(self) -> Vec<String> {
        self.problems
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// The value of a parameter, if it is there and good. `parse` says why it is not.
    pub fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let outcome = parse(self.text(name)?.trim());
        outcome.map_err(|reason| self.refuse(name, &reason)).ok()
    }

    /// Notes a parameter as unused, with the reason, if it is there.
    pub fn refuse(&mut self, name: &str, reason: &str) {
        if let Some(text) = self.text(name) {
            self.problems.push(bad_value(name, text, reason));
        }
    }

    /// Notes a parameter as unused, with the reason, unless it `is_allowed`.
    pub fn allows(&mut self, name: &str, is_allowed: bool, reason: &str) -> bool {
        self.read(name, |_| if is_allowed { Ok(()) } else { Err(reason.into()) }).is_some()
    }

    /// A parameter just as it is.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(key, _)| key == name).map(|(_, text)| text.as_str())
    }

    pub fn number(&mut self, name: &str, allowed: RangeInclusive<u64>) -> Option<u64> {
        self.read(name, |text| {
            whole_number(text, &allowed).ok_or_else(|| links::must_be_within(&allowed))
        })
    }

    pub fn small_number(&mut self, name: &str, allowed: RangeInclusive<u32>) -> Option<u32> {
        let (least, most) = allowed.into_inner();
        self.number(name, least.into()..=most.into())?.try_into().ok()
    }

    /// A place in a list whose length is not known yet.
    pub fn ordinal(&mut self, name: &str) -> Option<u64> {
        self.read(name, |text| {
            whole_number(text, &(1..=u64::MAX)).ok_or_else(|| links::MUST_BE_ORDINAL.into())
        })
    }

    pub fn size(&mut self, largest: usize) -> Option<Size> {
        self.number("n", 1..=largest as u64).and_then(|n| Size::new(format::index(n)).ok())
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.switch(name).unwrap_or(false)
    }

    pub fn switch(&mut self, name: &str) -> Option<bool> {
        let parse = |text: &str| match text {
            "1" => Ok(true),
            "0" => Ok(false),
            _ => Err(links::MUST_BE_SWITCH.into()),
        };
        self.read(name, parse)
    }

    pub fn choice<T: Choice>(&mut self, name: &str) -> Option<T> {
        self.read(name, |text| {
            T::from_id(&text.to_ascii_lowercase())
                .ok_or_else(|| links::must_be_one_of(T::ALL.iter().map(|choice| choice.id())))
        })
    }

    /// The `queens` parameter, as `accept` takes it. Like `parse`, that says why a board is refused.
    pub fn queens<T>(
        &mut self,
        size: Size,
        accept: impl FnOnce(Board, Names) -> Result<T, String>,
    ) -> Option<T> {
        self.read("queens", |text| {
            let names = text.split([',', ' ']).filter(|name| !name.is_empty());
            let squares = names.map(|name| {
                name.parse()
                    .ok()
                    .filter(|&square| size.contains(square))
                    .ok_or_else(|| links::not_a_square(name, size))
            });
            let board = squares
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .fold(Board::empty(size), Board::with);
            accept(board, Labels::Chess.on(size))
        })
    }
}

/// A number in plain digits, if it is in range.
pub fn whole_number(text: &str, allowed: &RangeInclusive<u64>) -> Option<u64> {
    text.parse().ok().filter(|number| allowed.contains(number))
}

/// A fragment being written. A value that needs escaping comes escaped.
pub struct Query(String);

impl Query {
    pub fn new(page: &str) -> Self {
        Self(format!("#/{page}"))
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        let separator = if self.0.contains('?') { '&' } else { '?' };
        _ = write!(self.0, "{separator}{name}={value}");
    }

    pub fn optional(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(name, value);
        }
    }

    pub fn flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.set(name, 1);
        }
    }

    /// Leaves out a choice that is the usual one.
    pub fn choice<T: Choice>(&mut self, name: &str, choice: T, usual: T) {
        if choice != usual {
            self.set(name, choice.id());
        }
    }

    pub fn queens(&mut self, board: &Board) {
        if board.queen_count() > 0 {
            self.set("queens", board.to_string().to_ascii_lowercase().replace(' ', ","));
        }
    }

    pub fn into_fragment(self) -> String {
        self.0
    }
}

/// The options that a list names by their ids, with commas or spaces between them.
pub fn listed<T: Choice>(text: &str) -> Result<Vec<T>, String> {
    let ids = text.split([',', ' ']).filter(|id| !id.is_empty());
    let listed: Option<_> = ids.map(|id| T::from_id(&id.to_ascii_lowercase())).collect();
    listed.ok_or_else(|| links::must_list(T::ALL.iter().map(|option| option.id())))
}
