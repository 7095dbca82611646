//! What the recorder sends: chunks of JSON, each an array of events in the order that they happened.
//!
//! The two commonest are kept short. A number is a line that starts, and `[name, value]` is an
//! assignment to a local variable. Every other is `{kind: details}`.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Function, ObjectId, ObjectKind, Statement};

pub enum Event<'a> {
    Line(usize),
    Local(Name<'a>, RawValue),
    Other(OtherEvent<'a>),
}

#[derive(Deserialize)]
pub struct Name<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OtherEvent<'a> {
    Outline(Vec<Function>, Vec<Statement>),
    /// A function's number, the id of its Python frame, and its arguments.
    Call(usize, u32, Vec<RawValue>),
    Resume(usize, u32, IgnoredAny),
    Return(RawValue),
    Yield(RawValue),
    Raise(RawValue),
    Global(Name<'a>, RawValue),
    Nonlocal(Name<'a>, RawValue),
    /// An object's id, kind, class, length, width and items.
    Object(ObjectId, ObjectKind, #[serde(borrow)] Name<'a>, usize, usize, Vec<RawValue>),
    /// An object, and the index that was assigned to if that is known.
    Write(ObjectId, Option<i64>),
    Print(String),
    /// The recorder has stopped. Only output follows.
    Full,
    End(End),
}

/// How a program ended, if it was not ended from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

pub enum RawValue {
    None,
    Bool(bool),
    Int(i32),
    Str(String),
    Tagged(TaggedValue),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaggedValue {
    Object(ObjectId),
    Text(String),
}

// `#[serde(untagged)]` would do for both of these, but it copies each event before it reads it.
impl<'de> Deserialize<'de> for Event<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EventVisitor)
    }
}

impl<'de> Deserialize<'de> for RawValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct EventVisitor;

impl<'de> Visitor<'de> for EventVisitor {
    type Value = Event<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an event")
    }

    fn visit_u64<E: Error>(self, line: u64) -> Result<Self::Value, E> {
        line.try_into().map(Event::Line).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> Result<Self::Value, A::Error> {
        let (name, value) = Deserialize::deserialize(SeqAccessDeserializer::new(pair))?;
        Ok(Event::Local(name, value))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        OtherEvent::deserialize(MapAccessDeserializer::new(map)).map(Event::Other)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = RawValue;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: Error>(self) -> Result<RawValue, E> {
        Ok(RawValue::None)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<RawValue, E> {
        Ok(RawValue::Bool(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<RawValue, E> {
        value.try_into().map(RawValue::Int).map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<RawValue, E> {
        value.try_into().map(RawValue::Int).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<RawValue, E> {
        Ok(RawValue::Str(text.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<RawValue, A::Error> {
        TaggedValue::deserialize(MapAccessDeserializer::new(map)).map(RawValue::Tagged)
    }
}
