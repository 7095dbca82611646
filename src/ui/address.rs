//! Keeps the address bar and the page in step, in both directions.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;

use super::shell::{Layout, Shell};
use super::shortcuts::control_of;
use super::{Slot, effect, on_window, slot};
use crate::platform::{location, runner};
use crate::player::Choice;
use crate::player::link::{Link, Page};

/// Safari throws after 100 rewrites in 30 seconds.
const REWRITE_GAP_MS: u32 = 350;

#[derive(Clone, Copy)]
pub struct Address {
    shell: Shell,
    /// The link that the page on show was opened with. Setting it opens the page afresh.
    pub opened: RwSignal<Link>,
    /// How each page was left, so that its tab leads back there.
    left: RwSignal<Vec<Link>>,
    /// The fragment as it was last read or written, and what it stands for.
    shown: StoredValue<(String, Link)>,
    pause: Slot<Timeout>,
}

impl Address {
    pub fn follow(shell: Shell) -> Self {
        let link = shell.link.get_untracked();
        let address = Self {
            shell,
            opened: RwSignal::new(link.clone()),
            left: RwSignal::default(),
            shown: StoredValue::new((String::new(), link)),
            pause: slot(),
        };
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
            if control_of(&event, "a[href]").is_some() {
                address.pause.set_value(None);
                address.rewrite();
            }
        });
        effect(move || {
            if shell.is_at_rest.get() {
                shell.link.track();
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

    fn open(self) {
        let fragment = location::fragment();
        let (link, problems) = Link::read(&fragment);
        match (Link::is_embedded(&fragment), self.shell.layout.get_untracked()) {
            (true, Layout::Full | Layout::Presenting) => self.shell.layout.set(Layout::Embedded),
            (false, Layout::Embedded) => self.shell.layout.set(Layout::Full),
            _ => {}
        }
        if link.page() != self.opened.get_untracked().page() {
            runner::end_idle_workers();
        }
        self.shown.set_value((fragment, link.clone()));
        self.shell.alerts.set(problems);
        self.shell.is_at_rest.set(false);
        self.shell.link.set(link.clone());
        self.opened.set(link);
    }

    fn rewrite(self) {
        let link = self.shell.link.get_untracked();
        let (fragment, shown) = self.shown.get_value();
        // A fragment that we did not write is a new link whose `hashchange` is on its way.
        let is_ours = fragment == location::fragment();
        // A board that the user made never waits, or a reload could lose their last move.
        let must_wait = self.pause.with_value(Option::is_some) && link.page() != Page::Sandbox;
        if link == shown || !is_ours || must_wait {
            return;
        }
        let is_embedded = self.shell.layout.get_untracked() == Layout::Embedded;
        location::replace_fragment(&link.fragment_with(is_embedded));
        self.shown.set_value((location::fragment(), link));
        self.pause.set_value(Some(Timeout::new(REWRITE_GAP_MS, move || {
            self.pause.set_value(None);
            if self.shell.is_at_rest.get_untracked() {
                self.rewrite();
            }
        })));
    }
}
