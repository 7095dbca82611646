use crate::Choice;
use crate::link::{Params, Query};
use crate::pages::Link;
use crate::playback::StopAt;
use crate::store::settings::Settings;
use crate::text::Labels;

/// How a link asks for its page to be shown. It holds for the visit, and is never saved.
/// Where it is silent, the visitor's own settings hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ViewLink {
    pub labels: Option<Labels>,
    pub rays: Option<bool>,
    pub heatmap: Option<bool>,
    pub spoilers: Option<bool>,
    pub stop_at: Option<StopAt>,
    pub is_embedded: bool,
}

impl ViewLink {
    pub fn in_fragment(fragment: &str) -> Self {
        Self::read(&mut Params::in_fragment(fragment))
    }

    /// What a link must say to bring back the `shown` settings, both for a newcomer and for a
    /// visitor whose own are `saved`. It leaves out those that its page makes no use of.
    pub fn of(link: &Link, shown: Settings, saved: Settings) -> Self {
        fn unusual<T: PartialEq + Copy>(shown: T, expected: [T; 2]) -> Option<T> {
            (expected != [shown; 2]).then_some(shown)
        }
        let usual = Settings::default();
        let has_stop_menu = matches!(link, Link::Watch(watch) if watch.rival.is_none());
        let has_overlays = has_stop_menu || matches!(link, Link::Sandbox(_));
        Self {
            labels: unusual(shown.labels, [usual.labels, saved.labels]),
            rays: unusual(shown.rays, [usual.rays, saved.rays]).filter(|_| has_overlays),
            heatmap: unusual(shown.heatmap, [usual.heatmap, saved.heatmap])
                .filter(|_| has_overlays),
            spoilers: unusual(shown.spoilers, [usual.spoilers, saved.spoilers])
                .filter(|_| matches!(link, Link::Sandbox(_))),
            stop_at: unusual(shown.stop_at, [usual.stop_at, saved.stop_at])
                .filter(|_| has_stop_menu),
            is_embedded: false,
        }
    }

    pub const fn all_of(
        Settings { labels, rays, heatmap, spoilers, stop_at, .. }: Settings,
    ) -> Self {
        Self {
            labels: Some(labels),
            rays: Some(rays),
            heatmap: Some(heatmap),
            spoilers: Some(spoilers),
            stop_at: Some(stop_at),
            is_embedded: false,
        }
    }

    pub fn applied_to(self, settings: Settings) -> Settings {
        Settings {
            labels: self.labels.unwrap_or(settings.labels),
            rays: self.rays.unwrap_or(settings.rays),
            heatmap: self.heatmap.unwrap_or(settings.heatmap),
            spoilers: self.spoilers.unwrap_or(settings.spoilers),
            stop_at: self.stop_at.unwrap_or(settings.stop_at),
            ..settings
        }
    }

    pub(super) fn read(params: &mut Params) -> Self {
        Self {
            labels: params.choice("labels"),
            rays: params.switch("rays"),
            heatmap: params.switch("heatmap"),
            spoilers: params.switch("spoilers"),
            stop_at: params.choice("stop"),
            is_embedded: params.flag("embed"),
        }
    }

    pub(super) fn write(self, query: &mut Query) {
        query.optional("labels", self.labels.map(Choice::id));
        query.optional("rays", self.rays.map(u8::from));
        query.optional("heatmap", self.heatmap.map(u8::from));
        query.optional("spoilers", self.spoilers.map(u8::from));
        query.optional("stop", self.stop_at.map(Choice::id));
        query.flag("embed", self.is_embedded);
    }
}
