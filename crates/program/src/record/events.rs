//! What the recorder sends: lists of events, in the order in which they happened.
//!
//! A number is a line that starts. Any other event is a tuple, whose first item says what it is.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::marshal::{Reader, Token};
use super::{Function, ObjectId, ObjectKind, Statement, StatementKind};

type Text<'a> = Cow<'a, str>;

pub enum Event<'a> {
    Outline(Vec<Function>, Vec<Statement>),
    Line(usize),
    /// `id` is that of the Python frame, which a generator keeps when it is resumed.
    Call {
        function: usize,
        id: u32,
        arguments: Vec<RawValue<'a>>,
    },
    Resume {
        function: usize,
        id: u32,
    },
    Return(RawValue<'a>),
    Yield(RawValue<'a>),
    Raise,
    Local(Text<'a>, RawValue<'a>),
    Global(Text<'a>, RawValue<'a>),
    Nonlocal(Text<'a>, RawValue<'a>),
    Object(RawObject<'a>),
    /// An assignment to an index of an object.
    Write(ObjectId, usize),
    Print(Text<'a>),
    /// The recorder has stopped. Only output follows.
    Full,
    End(End),
}

pub enum RawValue<'a> {
    None,
    Bool(bool),
    Int(i32),
    Str(Text<'a>),
    /// Sent as a list of one string.
    Other(Text<'a>),
    /// Sent as a tuple of one number.
    Object(ObjectId),
}

pub struct RawObject<'a> {
    pub id: ObjectId,
    pub kind: ObjectKind,
    pub class: Text<'a>,
    pub length: usize,
    pub width: usize,
    pub items: Vec<RawValue<'a>>,
}

/// How a program ended, if it was not ended from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    Crashed(Crash),
    /// It has read all the input that it was given, and asks for more.
    WantsInput,
    TooMuchOutput,
}

/// An exception that the program did not catch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// Such as `IndexError`.
    pub name: String,
    /// The last line of Python's traceback, which starts with the name.
    pub message: String,
    /// `None` if it happened in the request's `call`.
    pub line: Option<usize>,
}

/// The events of a record, up to the first that cannot be read.
pub fn events(record: &[u8]) -> impl Iterator<Item = Event<'_>> {
    let mut reader = Reader(record);
    std::iter::from_fn(move || {
        loop {
            match reader.token()? {
                Token::List(_) => {}
                Token::Int(line) => return line.try_into().ok().map(Event::Line),
                Token::Tuple => return event(&mut reader),
                _ => return None,
            }
        }
    })
}

fn event<'a>(from: &mut Reader<'a>) -> Option<Event<'a>> {
    Some(match &*from.text()? {
        "local" => Event::Local(from.text()?, value(from)?),
        "global" => Event::Global(from.text()?, value(from)?),
        "nonlocal" => Event::Nonlocal(from.text()?, value(from)?),
        "call" => Event::Call {
            function: from.number()?,
            id: from.number()?,
            arguments: from.list(value)?,
        },
        "resume" => Event::Resume { function: from.number()?, id: from.number()? },
        "return" => Event::Return(value(from)?),
        "yield" => Event::Yield(value(from)?),
        "raise" => value(from).map(|_| Event::Raise)?,
        "object" => Event::Object(object(from)?),
        "write" => Event::Write(from.number()?, from.number()?),
        "print" => Event::Print(from.text()?),
        "outline" => Event::Outline(
            from.list(|it| it.tuple(function))?,
            from.list(|it| it.tuple(statement))?,
        ),
        "full" => Event::Full,
        "finished" => Event::End(End::Finished),
        "wants-input" => Event::End(End::WantsInput),
        "too-much-output" => Event::End(End::TooMuchOutput),
        "crashed" => Event::End(End::Crashed(Crash {
            name: from.text()?.into(),
            message: from.text()?.into(),
            line: Some(from.number()?).filter(|&line| line > 0),
        })),
        _ => return None,
    })
}

fn value<'a>(from: &mut Reader<'a>) -> Option<RawValue<'a>> {
    Some(match from.token()? {
        Token::None => RawValue::None,
        Token::Bool(value) => RawValue::Bool(value),
        Token::Int(value) => RawValue::Int(value),
        Token::Str(text) => RawValue::Str(text),
        Token::List(_) => RawValue::Other(from.text()?),
        Token::Tuple => RawValue::Object(from.number()?),
    })
}

fn object<'a>(from: &mut Reader<'a>) -> Option<RawObject<'a>> {
    Some(RawObject {
        id: from.number()?,
        kind: from.text()?.parse().ok()?,
        class: from.text()?,
        length: from.number()?,
        width: from.number()?,
        items: from.list(value)?,
    })
}

fn function(from: &mut Reader) -> Option<Function> {
    Some(Function {
        qualified_name: from.text()?.into(),
        line: from.number()?,
        parameters: from.list(|it| it.text().map(Into::into))?,
    })
}

fn statement(from: &mut Reader) -> Option<Statement> {
    Some(Statement {
        kind: from.text()?.parse().unwrap_or(StatementKind::Other),
        line: from.number()?,
        header_end: from.number()?,
        end: from.number()?,
    })
}
