//! Keeps the address bar and the page in step, in both directions.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use model::Choice;
use model::pages::{Link, Page, Section, ViewLink};

use super::shell::{Arrival, Layout, Shell};
use super::shortcuts::control_of;
use super::{Slot, effect, on_window, slot};
use crate::platform::{location, runner, storage};

/// Safari throws after 100 rewrites in 30 seconds.
const REWRITE_GAP_MS: u32 = 350;
const PARTING_KEY: &str = "n-queens.parting";

#[derive(Clone, Copy)]
pub struct Address {
    shell: Shell,
    /// The link that the page on show was opened with. Setting it builds the page anew.
    pub opened: RwSignal<Link>,
    /// How each page was left, so that its tab leads back there.
    left: RwSignal<Vec<Link>>,
    /// The fragment as it was last read or written, and what it stands for.
    shown: StoredValue<(String, Link, ViewLink)>,
    /// Where the link that was clicked last leads.
    clicked: StoredValue<Option<String>>,
    pause: Slot<Timeout>,
}

impl Address {
    pub fn follow(shell: Shell) -> Self {
        let link = shell.link.get_untracked();
        let address = Self {
            shell,
            opened: RwSignal::new(link.clone()),
            left: RwSignal::default(),
            shown: StoredValue::new((String::new(), link, ViewLink::default())),
            clicked: StoredValue::new(None),
            pause: slot(),
        };
        address.outlast_a_reload();
        address.open();
        on_window(ev::hashchange, move |_| {
            let link = shell.link.get_untracked().without_run();
            address.left.update(|left| {
                left.retain(|earlier| earlier.page() != link.page());
                left.push(link);
            });
            address.open();
        });
        // The entry that Back returns to must be up to date before a link is followed.
        on_window(ev::click, move |event| {
            if let Some(anchor) = control_of(&event, "a[href]") {
                address.clicked.set_value(anchor.get_attribute("href"));
                // Leaving cancels a job that is under way, and Back must not start it again.
                if !event.default_prevented()
                    && matches!(document().query_selector("main[data-state=busy]"), Ok(Some(_)))
                {
                    shell.link.set(shell.link.get_untracked().without_run());
                }
                address.pause.set_value(None);
                address.rewrite();
            }
        });
        effect(move || {
            if shell.is_at_rest.get() {
                address.view();
                address.rewrite();
            }
        });
        address
    }

    pub fn fragment_of(self, page: Page) -> String {
        let left = self.left.read();
        let link = left.iter().find(|link| link.page() == page);
        link.map_or_else(|| format!("#/{}", page.id()), Link::fragment)
    }

    /// The page of a section that was left last, or else its first.
    pub fn fragment_of_section(self, section: Section) -> String {
        let latest =
            self.left.read().iter().map(Link::page).rfind(|&page| Section::of(page) == section);
        self.fragment_of(latest.unwrap_or(section.pages()[0]))
    }

    fn view(self) -> ViewLink {
        ViewLink { is_embedded: self.shell.is_embedded(), ..self.shell.view() }
    }

    /// The address lags behind a page that is playing, and cannot be rewritten once a reload has
    /// begun. So the page leaves a note of what it said, and of what it should have said.
    fn outlast_a_reload(self) {
        let note =
            storage::take_note(PARTING_KEY).filter(|_| location::is_reloaded()).unwrap_or_default();
        if let Some((_, due)) =
            note.split_once(' ').filter(|&(said, _)| said == location::fragment())
        {
            location::replace_fragment(due);
        }
        on_window(ev::pagehide, move |_| {
            let (fragment, link, view) = self.shown.get_value();
            let due = untrack(|| (self.shell.link.get(), self.view()));
            if due != (link, view) && !view.is_embedded {
                storage::leave_note(
                    PARTING_KEY,
                    &format!("{fragment} {}", due.0.fragment_with(due.1)),
                );
            }
        });
    }

    fn open(self) {
        let fragment = location::fragment();
        let (link, problems) = Link::read(&fragment);
        let view = ViewLink::in_fragment(&fragment);
        let arrival = match self.clicked.try_update_value(Option::take).flatten() {
            _ if location::visit_entry() => Arrival::BackOrForward,
            Some(clicked) if clicked == fragment => Arrival::OwnLink,
            _ => Arrival::OtherLink,
        };
        self.shell.arrival.set_value(arrival);
        if arrival != Arrival::OwnLink {
            self.shell.drop_view();
        }
        self.shell.show(view);
        match (view.is_embedded, self.shell.layout.get_untracked()) {
            (true, Layout::Full | Layout::Presenting) => self.shell.layout.set(Layout::Embedded),
            (false, Layout::Embedded) => self.shell.layout.set(Layout::Full),
            _ => {}
        }
        if link.page() != self.opened.get_untracked().page() {
            runner::end_idle_workers();
        }
        self.shown.set_value((fragment, link.clone(), view));
        self.shell.alerts.set(problems);
        self.shell.is_at_rest.set(false);
        self.shell.link.set(link.clone());
        self.opened.set(link);
    }

    fn rewrite(self) {
        let (link, view) = untrack(|| (self.shell.link.get(), self.view()));
        let (fragment, shown, shown_view) = self.shown.get_value();
        // A fragment that we did not write is a new link whose `hashchange` is on its way.
        let is_ours = fragment == location::fragment();
        // A board that the user made never waits, or a reload could lose their last move.
        let must_wait = self.pause.with_value(Option::is_some) && link.page() != Page::Sandbox;
        if (&link, view) == (&shown, shown_view) || !is_ours || must_wait {
            return;
        }

        location::replace_fragment(&link.fragment_with(view));
        self.shown.set_value((location::fragment(), link, view));
        self.pause.set_value(Some(Timeout::new(REWRITE_GAP_MS, move || {
            self.pause.set_value(None);
            if self.shell.is_at_rest.get_untracked() {
                self.rewrite();
            }
        })));
    }
}
