use crate::Choice;
use crate::link::{Params, Query};
use crate::pages::Link;
use crate::playback::StopAt;
use crate::store::settings::Settings;
use crate::text::Labels;

/// The display settings that a link overrides. They last for the visit, and are never saved. A
/// field that is `None` leaves the visitor's own setting in effect.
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

    /// The overrides that the address needs to reproduce the `shown` settings, both for a new
    /// visitor and for one whose own settings are `saved`.
    pub fn of(link: &Link, shown: Settings, saved: Settings) -> Self {
        fn if_different<T: PartialEq + Copy>(shown: T, expected: [T; 2]) -> Option<T> {
            (expected != [shown; 2]).then_some(shown)
        }
        let defaults = Settings::default();
        let view = Self {
            labels: if_different(shown.labels, [defaults.labels, saved.labels]),
            rays: if_different(shown.rays, [defaults.rays, saved.rays]),
            heatmap: if_different(shown.heatmap, [defaults.heatmap, saved.heatmap]),
            spoilers: if_different(shown.spoilers, [defaults.spoilers, saved.spoilers]),
            stop_at: if_different(shown.stop_at, [defaults.stop_at, saved.stop_at]),
            is_embedded: false,
        };
        view.used_by(link)
    }

    /// The overrides for a link that goes to someone else, whose settings are unknown. It has every
    /// `shown` setting but `spoilers`, since a visitor who has turned those off wants none.
    pub fn for_sharing(self, link: &Link, shown: Settings) -> Self {
        Self { spoilers: self.spoilers, ..Self::from_settings(shown) }.used_by(link)
    }

    /// Leaves out the settings that the link's page does not use.
    fn used_by(self, link: &Link) -> Self {
        let is_sandbox = matches!(link, Link::Sandbox(_));
        let is_watch = matches!(link, Link::Watch(watch) if watch.rival.is_none());
        let has_stop_menu = is_watch || matches!(link, Link::Program(_) | Link::Variants(_));
        let has_overlays = is_watch || is_sandbox;
        Self {
            rays: self.rays.filter(|_| has_overlays),
            heatmap: self.heatmap.filter(|_| has_overlays),
            spoilers: self.spoilers.filter(|_| is_sandbox),
            stop_at: self.stop_at.filter(|_| has_stop_menu),
            ..self
        }
    }

    pub const fn from_settings(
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
