use super::{Lesson, lessons};
use crate::link::{Params, Query};
use crate::text::format;
use crate::text::words::links;

/// A link to a lesson's screen. Both fields count from 0, but the URL counts screens from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LearnLink {
    /// `None` means the list of lessons.
    pub lesson: Option<usize>,
    pub screen: usize,
    /// The page for teachers takes the place of the list.
    pub is_for_teachers: bool,
}

impl LearnLink {
    pub const LIST: Self = Self { lesson: None, screen: 0, is_for_teachers: false };
    pub const TEACH: Self = Self { is_for_teachers: true, ..Self::LIST };

    pub const fn to(lesson: usize) -> Self {
        Self { lesson: Some(lesson), ..Self::LIST }
    }

    pub fn read(params: &mut Params) -> Self {
        let lesson = params.read("lesson", |text| {
            let is_named = |(number, lesson): (usize, &Lesson)| {
                lesson.id.eq_ignore_ascii_case(text) || text.parse() == Ok(number)
            };
            (1..)
                .zip(lessons())
                .position(is_named)
                .ok_or_else(|| links::must_be_one_of(lessons().iter().map(|lesson| &*lesson.id)))
        });
        let screen = lesson
            .and_then(|lesson| params.number("screen", 1..=lessons()[lesson].screens.len() as u64));
        let screen = screen.map_or(0, |number| format::index(number - 1));
        Self { lesson, screen, is_for_teachers: params.flag("teach") && lesson.is_none() }
    }

    pub fn write(&self, query: &mut Query) {
        if let Some(lesson) = self.lesson {
            query.set("lesson", &lessons()[lesson].id);
        }
        query.flag("teach", self.is_for_teachers);
        if self.screen > 0 {
            query.set("screen", self.screen + 1);
        }
    }
}
