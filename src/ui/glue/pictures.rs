//! Saves a picture as an SVG or a PNG. Export's worker draws the PNG, so that it is the same in
//! every browser.

use export::{Background, Picture, PngJob, words};
use leptos::prelude::*;
use model::store::settings::{Interface, Settings};
use model::text::words::failures;

use super::workers::Workers;
use crate::platform::{files, screen};

#[derive(Clone, Copy)]
pub struct PictureSaver {
    pub is_saving: RwSignal<bool>,
    workers: Workers,
    on_error: Callback<String>,
}

impl PictureSaver {
    pub fn new(on_error: impl Fn(String) + Send + Sync + 'static) -> Self {
        Self {
            is_saving: RwSignal::new(false),
            workers: Workers::new(),
            on_error: Callback::new(on_error),
        }
    }

    /// `name` has no extension.
    pub fn save(self, picture: Picture, name: &str, is_svg: bool) {
        if is_svg {
            return self.download(picture.svg.as_bytes(), "image/svg+xml", &format!("{name}.svg"));
        }
        let name = format!("{name}.png");
        self.draw_png(picture, move |png| self.download(&png, "image/png", &name));
    }

    pub fn draw_png(self, picture: Picture, on_png: impl Fn(Vec<u8>) + Clone + 'static) {
        let finish = move |outcome: Result<Vec<u8>, String>| {
            self.is_saving.set(false);
            outcome.map_or_else(|reason| self.on_error.run(reason), &on_png);
        };
        let fail = finish.clone();
        self.is_saving.set(true);
        self.workers.start(
            PngJob::new(picture),
            move |report, _| report.into_iter().for_each(&finish),
            move |failure| fail(Err(failures::of(failure, words::FAILED))),
        );
    }

    fn download(self, bytes: &[u8], media_type: &str, name: &str) {
        if files::byte_blob(bytes, media_type).and_then(|file| files::save(&file, name)).is_none() {
            self.on_error.run(failures::FILE_REFUSED.into());
        }
    }
}

/// The background that the page has at this moment.
pub fn page_background(settings: Settings) -> Background {
    let is_light = match settings.interface {
        Interface::System => screen::prefers_light(),
        interface => interface == Interface::Light,
    };
    if is_light { Background::Light } else { Background::Dark }
}
