//! Signals that last as long as the app.
//!
//! A signal holds on to everything that has ever read it, so these would keep a little of every page.

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    static SHEDDERS: RefCell<Vec<Rc<dyn Fn()>>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn lasting<T: Send + Sync + 'static>(value: T) -> ArcRwSignal<T> {
    let signal = ArcRwSignal::new(value);
    let held = signal.clone();
    // Readers that are still alive run again, and so sign up afresh.
    let shed = move || {
        held.notify();
        held.clear_subscribers();
    };
    SHEDDERS.with_borrow_mut(|shedders| shedders.push(Rc::new(shed)));
    signal
}

/// Lets go of the pages that are gone.
pub fn shed_readers() {
    SHEDDERS.with_borrow(Vec::clone).iter().for_each(|shed| shed());
}
