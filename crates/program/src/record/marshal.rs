//! Reads the few types that the recorder sends, in version 2 of Python's `marshal` format. Python
//! writes that ten times as fast as JSON, which would take as long as all the rest of the recording.

use std::borrow::Cow;

/// A value, or the start of a tuple or a list with its length. Their items come next.
pub enum Token<'a> {
    None,
    Bool(bool),
    Int(i32),
    Str(Cow<'a, str>),
    Tuple,
    List(usize),
}

/// Each method returns `None` if the bytes run out, or hold something else.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn token(&mut self) -> Option<Token<'a>> {
        Some(match self.0.split_off_first()? {
            b'N' => Token::None,
            b'F' => Token::Bool(false),
            b'T' => Token::Bool(true),
            b'i' => Token::Int(self.four_bytes()?),
            b'u' => {
                let length = self.four_bytes()?.try_into().ok()?;
                Token::Str(String::from_utf8_lossy(self.0.split_off(..length)?))
            }
            b'(' => self.four_bytes().map(|_| Token::Tuple)?,
            b'[' => Token::List(self.four_bytes()?.try_into().ok()?),
            _ => return None,
        })
    }

    pub fn number<T: TryFrom<i32>>(&mut self) -> Option<T> {
        match self.token()? {
            Token::Int(number) => number.try_into().ok(),
            _ => None,
        }
    }

    pub fn text(&mut self) -> Option<Cow<'a, str>> {
        match self.token()? {
            Token::Str(text) => Some(text),
            _ => None,
        }
    }

    /// A tuple whose items `read` knows.
    pub fn tuple<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        matches!(self.token()?, Token::Tuple).then(|| read(self))?
    }

    pub fn list<T>(&mut self, mut read_item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        match self.token()? {
            Token::List(length) => (0..length).map(|_| read_item(self)).collect(),
            _ => None,
        }
    }

    fn four_bytes(&mut self) -> Option<i32> {
        Some(i32::from_le_bytes(self.0.split_off(..4)?.try_into().ok()?))
    }
}
