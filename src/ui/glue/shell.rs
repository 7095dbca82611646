//! The state that all pages share, and that survives a change of page.

use jobs::Failure;
use leptos::prelude::*;
use model::pages::puzzles::{PuzzleId, PuzzlesLink};
use model::pages::{Link, ViewLink};
use model::store::settings::{SCHEMA, Settings};
use model::text::Labels;
use model::text::words::failures;

use super::field::Field;
use super::records::Records;
use super::{effect, memo};
use crate::platform::{files, screen};

/// How much of a page is visible. The style sheets apply this, through the `data-view` attribute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Full,
    Embedded,
    Presenting,
}

/// How the user reached the current page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// By clicking a tab or another link within the site.
    InternalLink,
    /// By any other link, such as a bookmark or a pasted address.
    ExternalLink,
    BackOrForward,
}

#[derive(Clone, Copy)]
pub struct Shell {
    /// The active settings: the saved ones, plus any that a link overrides for this visit.
    settings: RwSignal<Settings>,
    /// The user's saved settings, without a link's overrides.
    saved: RwSignal<Settings>,
    records: Records,
    pub layout: RwSignal<Layout>,
    /// The sound switch of an embedded page. It starts off and is never stored.
    embedded_sound: RwSignal<bool>,
    pub alerts: RwSignal<Vec<String>>,
    /// A link to what the page shows at this moment.
    pub link: RwSignal<Link>,
    /// The puzzle that was opened last, which `link` leaves out if it leads to today's.
    pub open_puzzle: RwSignal<Option<PuzzleId>>,
    /// True when the page is not playing or searching. The address bar waits for this before it
    /// follows `link`.
    pub is_idle: RwSignal<bool>,
    /// True when playback is too fast to describe each step to a screen reader.
    pub is_playing_fast: RwSignal<bool>,
    pub arrival: StoredValue<Arrival>,
    /// Asks whatever is playing to pause.
    pub pause: Trigger,
    /// How many parts of the page are still loading or computing.
    busy_parts: RwSignal<u32>,
}

/// The active notation for squares, as a memo that a component can subscribe to.
pub fn labels() -> Memo<Labels> {
    let (shell, own) = (Shell::get(), use_context::<OwnLabels>());
    memo(move |_| own.map_or_else(|| shell.labels(), |own| own.0))
}

/// As context, makes a board name its squares in this way, whatever the setting.
#[derive(Clone, Copy)]
pub struct OwnLabels(pub Labels);

impl Shell {
    pub fn provide() -> Self {
        let records = Records::default();
        let settings = Settings::from_record(&records.read(&SCHEMA));
        let shell = Self {
            settings: RwSignal::new(settings),
            saved: RwSignal::new(settings),
            records,
            layout: RwSignal::new(Layout::Full),
            embedded_sound: RwSignal::new(false),
            alerts: RwSignal::default(),
            link: RwSignal::new(Link::read("").0),
            open_puzzle: RwSignal::new(None),
            is_idle: RwSignal::new(false),
            is_playing_fast: RwSignal::new(false),
            arrival: StoredValue::new(Arrival::ExternalLink),
            pause: Trigger::new(),
            busy_parts: RwSignal::new(0),
        };
        records.on_import(move || {
            let saved = Settings::from_record(&records.read(&SCHEMA));
            shell.settings.update(|settings| *settings = settings.filled_from(saved));
            shell.saved.set(saved);
        });
        provide_context(shell);
        shell
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The current page's records. A page that saves as it closes must keep this handle, since the
    /// layout may have changed by then.
    pub fn records(self) -> Records {
        self.records.for_page(self.is_embedded_untracked())
    }

    /// The settings, without subscribing to them.
    pub fn settings(self) -> Settings {
        Settings { sound: untrack(|| self.has_sound()), ..self.settings.get_untracked() }
    }

    pub fn labels(self) -> Labels {
        self.settings.get().labels
    }

    pub fn is_embedded(self) -> bool {
        self.layout.get() == Layout::Embedded
    }

    /// Whether the page is embedded, without subscribing to the layout.
    pub fn is_embedded_untracked(self) -> bool {
        self.layout.get_untracked() == Layout::Embedded
    }

    fn has_sound(self) -> bool {
        if self.is_embedded() { self.embedded_sound.get() } else { self.settings.get().sound }
    }

    pub fn sound(self) -> Field<bool> {
        let stored = self.setting(|settings| &mut settings.sound);
        Field::derive(
            move || self.has_sound(),
            move |is_on| match self.layout.get_untracked() {
                Layout::Embedded => self.embedded_sound.set(is_on),
                Layout::Full | Layout::Presenting => stored.set(is_on),
            },
        )
    }

    /// One setting, as a field to read and write. Writing stores only that setting, and an embedded
    /// page stores nothing.
    pub fn setting<T: Copy + PartialEq + Send + Sync>(
        self,
        field: fn(&mut Settings) -> &mut T,
    ) -> Field<T> {
        let settings = self.settings;
        Field::new(memo(move |_| *field(&mut settings.get())), move |value| {
            self.change_settings(|settings| *field(settings) = value)
        })
    }

    fn change_settings(self, change: impl Fn(&mut Settings) + Copy) {
        self.settings.update(change);
        if self.is_embedded_untracked() {
            return;
        }
        self.saved.update(change);
        self.records.update(&SCHEMA, |stored| {
            let mut stored = Settings::from_record(stored);
            change(&mut stored);
            stored.to_record()
        });
    }

    /// Discards the view settings that a link applied, and restores the user's saved ones.
    pub fn restore_saved_view(self) {
        self.apply_view(ViewLink::from_settings(self.saved.get_untracked()));
    }

    /// Applies a link's view settings for this visit, without saving them.
    pub fn apply_view(self, view: ViewLink) {
        self.settings.update(|settings| *settings = view.applied_to(*settings));
    }

    /// The view settings that a link to the current page must include. The embed flag is never set.
    pub fn view(self) -> ViewLink {
        ViewLink::of(&self.link.read(), self.settings.get(), self.saved.get())
    }

    /// The page's link in a form that opens the same thing on any day: today's puzzle gets its
    /// date.
    pub fn permalink(self) -> Link {
        match self.link.get() {
            link @ Link::Puzzles(PuzzlesLink::Today(_)) => {
                self.open_puzzle.get().map_or(link, PuzzleId::link)
            }
            link => link,
        }
    }

    /// The URL fragment that reproduces the current page, including its view settings.
    pub fn fragment(self) -> String {
        self.permalink().fragment_with(self.view())
    }

    /// The URL fragment for a link to one of the site's pages, which stays embedded if this page
    /// is.
    pub fn internal_fragment(self, link: &Link) -> String {
        link.fragment_with(ViewLink {
            is_embedded: self.is_embedded_untracked(),
            ..ViewLink::default()
        })
    }

    /// Whether a page may show a result that it cached earlier. A link with the `run` parameter
    /// (`has_run`) makes it compute the result again, unless the user came by Back or Forward.
    pub fn may_use_cached_result(self, has_run: bool) -> bool {
        !has_run || self.arrival.get_value() == Arrival::BackOrForward
    }

    pub fn alert(self, message: impl Into<String>) {
        self.alerts.set(vec![message.into()]);
    }

    /// Says why a job failed, and what that means for the page.
    pub fn alert_failure(self, failure: Failure, consequence: &str) {
        self.alert(failures::of(failure, consequence));
    }

    /// Starts or stops presenting, which uses the full screen.
    pub fn present(self, should_present: bool) {
        if should_present != (self.layout.get_untracked() == Layout::Presenting) {
            self.layout.set(if should_present { Layout::Presenting } else { Layout::Full });
            screen::set_fullscreen(should_present);
        }
    }

    pub fn clear_alerts(self) {
        self.alerts.maybe_update(|alerts| !std::mem::take(alerts).is_empty());
    }

    /// Offers a text as a download, or shows an alert if the browser refuses.
    pub fn save_text(self, text: &str, media_type: &str, name: &str) {
        if files::text_blob(text, media_type).and_then(|file| files::save(&file, name)).is_none() {
            self.alert(failures::FILE_REFUSED);
        }
    }

    /// Runs `save`, for a file that takes a while to write, and shows an alert if it fails.
    /// `is_saving` is true in the meantime.
    pub fn save_async(
        self,
        is_saving: RwSignal<bool>,
        save: impl Future<Output = Option<()>> + 'static,
    ) {
        is_saving.set(true);
        leptos::task::spawn_local(async move {
            if save.await.is_none() {
                self.alert(failures::FILE_REFUSED);
            }
            _ = is_saving.try_set(false);
        });
    }

    /// Marks the page as busy until the current reactive owner is cleaned up.
    pub fn mark_busy_until_cleanup(self) {
        *self.busy_parts.write() += 1;
        on_cleanup(move || _ = self.busy_parts.try_update(|parts| *parts -= 1));
    }

    pub fn has_busy_part(self) -> bool {
        self.busy_parts.get() > 0
    }

    /// Keeps the Share button and the address bar in sync with a page's link.
    pub fn publish(self, link: impl Fn() -> Link + 'static, is_idle: impl Fn() -> bool + 'static) {
        effect(move || {
            self.link.set(link());
            self.is_idle.set(is_idle());
        });
    }
}
