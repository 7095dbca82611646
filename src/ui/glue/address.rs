//! Keeps the address bar and the page in sync, in both directions.

use check::Task;
use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use model::Choice;
use model::pages::{Link, Page, Section, ViewLink};
use model::store::Storage;

use super::shell::{Arrival, Layout, Shell};
use super::shortcuts::closest_to_target;
use super::{Slot, effect, memo, on_window, slot};
use crate::platform::storage::WebStorage;
use crate::platform::{location, runner};

/// The shortest time between rewrites of the address. Safari throws after 100 in 30 seconds.
const REWRITE_INTERVAL_MS: u32 = 350;
const PENDING_FRAGMENT_KEY: &str = "n-queens.parting";

#[derive(Clone, Copy)]
pub struct Address {
    shell: Shell,
    /// The link that the current page was opened with. Setting it rebuilds the page.
    pub opened: RwSignal<Link>,
    /// Each page's link at the time the user left it, so that its tab restores that state.
    last_links: RwSignal<Vec<Link>>,
    /// The current page's task.
    task: Memo<Option<Task>>,
    /// The URL fragment as it was last read or written, with the link and the view that it encodes.
    synced: StoredValue<(String, Link, ViewLink)>,
    /// The fragment before the last rewrite, which a reload that has already begun will open.
    previous_fragment: StoredValue<Option<String>>,
    /// The `href` of the link that was clicked last.
    clicked_href: StoredValue<Option<String>>,
    /// Runs after each rewrite of the address, and delays the next one.
    throttle: Slot<Timeout>,
}

impl Address {
    pub fn follow(shell: Shell) -> Self {
        let link = shell.link.get_untracked();
        let address = Self {
            shell,
            opened: RwSignal::new(link.clone()),
            last_links: RwSignal::default(),
            task: memo(move |_| shell.link.read().task()),
            synced: StoredValue::new((String::new(), link, ViewLink::default())),
            previous_fragment: StoredValue::new(None),
            clicked_href: StoredValue::new(None),
            throttle: slot(),
        };
        address.preserve_across_reload();
        address.open();
        on_window(ev::hashchange, move |_| {
            let link = shell.link.get_untracked().without_run();
            address.last_links.update(|last_links| {
                last_links.retain(|earlier| earlier.page() != link.page());
                last_links.push(link);
            });
            address.open();
        });
        on_window(ev::click, move |event| {
            if let Some(anchor) = closest_to_target(&event, "a[href]") {
                // Leaving cancels a running job, and Back must not start it again.
                if !event.default_prevented()
                    && matches!(document().query_selector("main[data-state=busy]"), Ok(Some(_)))
                {
                    shell.link.set(shell.link.get_untracked().without_run());
                }
                address.prepare_to_leave(anchor.get_attribute("href"));
            }
        });
        effect(move || {
            if shell.is_idle.get() {
                address.view();
                address.rewrite();
            }
        });
        provide_context(address);
        address
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows a link within the site, as a click on it would.
    pub fn go_to(self, link: &Link) {
        let fragment = self.shell.internal_fragment(link);
        self.prepare_to_leave(Some(fragment.clone()));
        location::go_to(&fragment);
    }

    /// Brings the entry that Back returns to up to date, before a link is followed.
    fn prepare_to_leave(self, href: Option<String>) {
        self.clicked_href.set_value(href);
        self.throttle.set_value(None);
        self.rewrite();
    }

    /// Where a page's tab leads. A task goes along from one page to another that takes it.
    pub fn fragment_of(self, page: Page) -> String {
        let last = self.last_links.read().iter().find(|link| link.page() == page).cloned();
        let bare = format!("#/{}", page.id());
        match (last, self.task.get()) {
            (last, task @ Some(_)) if Section::of(page) == Section::Check => {
                last.unwrap_or_else(|| Link::read(&bare).0).with_task(task).fragment()
            }
            (last, _) => last.map_or(bare, |link| link.fragment()),
        }
    }

    /// The URL fragment of the section's most recently visited page, or else of its first page.
    pub fn fragment_of_section(self, section: Section) -> String {
        let latest = self
            .last_links
            .read()
            .iter()
            .map(Link::page)
            .rfind(|&page| Section::of(page) == section);
        self.fragment_of(latest.unwrap_or(section.pages()[0]))
    }

    fn view(self) -> ViewLink {
        ViewLink { is_embedded: self.shell.is_embedded(), ..self.shell.view() }
    }

    /// Makes a reload open the latest state. The address lags behind a page that is changing, and
    /// cannot be rewritten once a reload has begun. So on `pagehide` the page stores the
    /// outdated fragments and then the correct one, which the next load puts in their place.
    fn preserve_across_reload(self) {
        let note = WebStorage::Session.get(PENDING_FRAGMENT_KEY);
        let note = note.filter(|_| location::is_reloaded()).unwrap_or_default();
        WebStorage::Session.remove(PENDING_FRAGMENT_KEY);
        if let Some((outdated, pending)) = note.rsplit_once(' ')
            && outdated.split(' ').any(|written| written == location::fragment())
        {
            location::replace_fragment(pending);
        }
        on_window(ev::pagehide, move |_| {
            let (fragment, link, view) = self.synced.get_value();
            let pending = untrack(|| (self.shell.link.get(), self.view()));
            let unwritten = (pending != (link, view)).then(|| pending.0.fragment_with(pending.1));
            let fragments = [self.previous_fragment.get_value(), Some(fragment), unwritten];
            let fragments: Vec<_> = fragments.into_iter().flatten().collect();
            if fragments.len() > 1 && !view.is_embedded {
                _ = WebStorage::Session.set(PENDING_FRAGMENT_KEY, &fragments.join(" "));
            }
        });
    }

    /// Opens the page that the address bar names.
    fn open(self) {
        let fragment = location::fragment();
        let (link, problems) = Link::read(&fragment);
        let view = ViewLink::in_fragment(&fragment);
        let arrival = match self.clicked_href.try_update_value(Option::take).flatten() {
            _ if location::visit_entry() => Arrival::BackOrForward,
            Some(clicked_href) if clicked_href == fragment => Arrival::InternalLink,
            _ => Arrival::ExternalLink,
        };
        self.shell.arrival.set_value(arrival);
        if arrival != Arrival::InternalLink {
            self.shell.restore_saved_view();
        }
        self.shell.apply_view(view);
        match (view.is_embedded, self.shell.layout.get_untracked()) {
            (true, Layout::Full | Layout::Presenting) => self.shell.layout.set(Layout::Embedded),
            (false, Layout::Embedded) => self.shell.layout.set(Layout::Full),
            _ => {}
        }
        if link.page() != self.opened.get_untracked().page() {
            runner::end_idle_workers();
            // A change of fragment keeps the scroll position, which belongs to the old page.
            if arrival == Arrival::InternalLink {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
        self.previous_fragment.set_value(None);
        self.synced.set_value((fragment, link.clone(), view));
        self.shell.alerts.set(problems);
        self.shell.is_idle.set(false);
        self.shell.link.set(link.clone());
        self.opened.set(link);
    }

    /// Writes the page's link to the address bar, throttled by [`REWRITE_INTERVAL_MS`].
    fn rewrite(self) {
        let (link, view) = untrack(|| (self.shell.link.get(), self.view()));
        let (fragment, synced_link, synced_view) = self.synced.get_value();
        // A fragment that we did not write is a new link whose `hashchange` is on its way.
        let is_ours = fragment == location::fragment();
        let must_wait = self.throttle.with_value(Option::is_some);
        if (&link, view) == (&synced_link, synced_view) || !is_ours || must_wait {
            return;
        }

        // If the browser refuses, the address stays out of sync, and the timer tries again.
        if location::replace_fragment(&link.fragment_with(view)) {
            self.previous_fragment.set_value(Some(fragment));
            self.synced.set_value((location::fragment(), link, view));
        }
        self.throttle.set_value(Some(Timeout::new(REWRITE_INTERVAL_MS, move || {
            self.throttle.set_value(None);
            if self.shell.is_idle.get_untracked() {
                self.rewrite();
            }
        })));
    }
}
