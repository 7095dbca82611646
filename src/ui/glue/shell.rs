//! The state that outlives a page.

use jobs::Failure;
use leptos::prelude::*;
use model::pages::puzzles::{PuzzleId, PuzzlesLink};
use model::pages::{Link, ViewLink};
use model::store::settings::{STORAGE_KEY, Settings};
use model::text::Labels;
use model::text::words::failures;

use super::field::Field;
use super::{effect, local_now, memo, record};
use crate::platform::{files, screen};

/// How much of a page is on show. The style sheets do the rest, by `data-view`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Full,
    Embedded,
    Presenting,
}

/// How the page on show was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// By a tab, or another link of the site's own.
    OwnLink,
    OtherLink,
    BackOrForward,
}

#[derive(Clone, Copy)]
pub struct Shell {
    /// Those in force, which a link may have changed for this visit.
    settings: RwSignal<Settings>,
    /// The visitor's own.
    saved: RwSignal<Settings>,
    pub layout: RwSignal<Layout>,
    /// An embedded page has a switch of its own, which starts off and is never stored.
    embedded_sound: RwSignal<bool>,
    pub alerts: RwSignal<Vec<String>>,
    /// A link to what the page shows at this moment.
    pub link: RwSignal<Link>,
    /// The page is not playing or searching, so its link is worth writing in the address bar.
    pub is_at_rest: RwSignal<bool>,
    /// Playback goes faster than anyone could be told of each step.
    pub is_hurried: RwSignal<bool>,
    pub arrival: StoredValue<Arrival>,
    /// Asks whatever is playing to pause.
    pub pause: Trigger,
    /// How many parts of the page are still loading or computing.
    busy_parts: RwSignal<u32>,
}

/// The notation in force, for a component to follow.
pub fn labels() -> Memo<Labels> {
    let shell = Shell::get();
    memo(move |_| shell.labels())
}

impl Shell {
    pub fn provide() -> Self {
        let settings = Settings::from_record(&record::load(STORAGE_KEY));
        let shell = Self {
            settings: RwSignal::new(settings),
            saved: RwSignal::new(settings),
            layout: RwSignal::new(Layout::Full),
            embedded_sound: RwSignal::new(false),
            alerts: RwSignal::default(),
            link: RwSignal::new(Link::read("").0),
            is_at_rest: RwSignal::new(false),
            is_hurried: RwSignal::new(false),
            arrival: StoredValue::new(Arrival::OtherLink),
            pause: Trigger::new(),
            busy_parts: RwSignal::new(0),
        };
        provide_context(shell);
        shell
    }

    pub fn get() -> Self {
        expect_context()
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

    /// The same, without subscribing to it.
    pub fn peek_embedded(self) -> bool {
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

    /// One setting, to read and to write. Writing saves it alone, and in an embed nothing.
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
        if self.peek_embedded() {
            return;
        }
        self.saved.update(change);
        record::update(self, STORAGE_KEY, |stored| {
            let mut stored = Settings::from_record(stored);
            change(&mut stored);
            stored.to_record()
        });
    }

    /// Goes back to the visitor's own view.
    pub fn drop_view(self) {
        self.show(ViewLink::all_of(self.saved.get_untracked()));
    }

    /// Takes up a link's view for this visit.
    pub fn show(self, view: ViewLink) {
        self.settings.update(|settings| *settings = view.applied_to(*settings));
    }

    /// The view of the page on show, as a link to its full page gives it.
    pub fn view(self) -> ViewLink {
        ViewLink::of(&self.link.read(), self.settings.get(), self.saved.get())
    }

    /// The page's link for someone else, who may open it on another day.
    pub fn lasting_link(self) -> Link {
        match self.link.get() {
            Link::Puzzles(PuzzlesLink { puzzle: None }) => {
                PuzzleId::Daily(local_now().today).link()
            }
            link => link,
        }
    }

    /// A link to all that is on show.
    pub fn fragment(self) -> String {
        self.lasting_link().fragment_with(self.view())
    }

    /// A link to another of the site's pages, which stays embedded if this one is.
    pub fn own_fragment(self, link: &Link) -> String {
        link.fragment_with(ViewLink { is_embedded: self.peek_embedded(), ..ViewLink::default() })
    }

    /// Whether a page may show a result that it kept. A link with `run` has it worked out again.
    pub fn may_recall(self, has_run: bool) -> bool {
        !has_run || self.arrival.get_value() == Arrival::BackOrForward
    }

    pub fn alert(self, message: impl Into<String>) {
        self.alerts.set(vec![message.into()]);
    }

    /// Says why a job failed, and what that means for the page.
    pub fn alert_failure(self, failure: Failure, upshot: &str) {
        self.alert(failures::of(failure, upshot));
    }

    pub fn present(self, is_wanted: bool) {
        if is_wanted != (self.layout.get_untracked() == Layout::Presenting) {
            self.layout.set(if is_wanted { Layout::Presenting } else { Layout::Full });
            screen::fill(is_wanted);
        }
    }

    pub fn clear_alerts(self) {
        self.alerts.maybe_update(|alerts| !std::mem::take(alerts).is_empty());
    }

    /// Offers a text as a download, or says that the browser would not.
    pub fn save_text(self, text: &str, media_type: &str, name: &str) {
        if files::text_blob(text, media_type).and_then(|file| files::save(&file, name)).is_none() {
            self.alert(failures::FILE_REFUSED);
        }
    }

    /// The same for a file that takes a while to write, during which `is_saving` is set.
    pub fn save_slowly(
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

    /// Counts the page as busy for as long as the current view lasts.
    pub fn hold_busy(self) {
        *self.busy_parts.write() += 1;
        on_cleanup(move || _ = self.busy_parts.try_update(|parts| *parts -= 1));
    }

    pub fn has_busy_part(self) -> bool {
        self.busy_parts.get() > 0
    }

    /// Keeps the Share button and the address bar in step with a page.
    pub fn publish(
        self,
        link: impl Fn() -> Link + 'static,
        is_at_rest: impl Fn() -> bool + 'static,
    ) {
        effect(move || {
            self.link.set(link());
            self.is_at_rest.set(is_at_rest());
        });
    }
}
