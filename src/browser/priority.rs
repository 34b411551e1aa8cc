//! While a slider moves, the charts and the headline numbers follow it at once. The rest of the page waits for it to rest.
//!
//! Leptos runs every effect, those that patch the page included, as a task. This module is what runs those tasks, so it
//! can hold back all that are not marked as urgent.

use super::lifetime::effect;
use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Poll, Waker};
use std::time::Duration;

/// Longer than the gaps within a drag or between repeats of a key, and too short to be seen as a wait.
const RESTS_AFTER: Duration = Duration::from_millis(120);

/// As a context, it marks the effects under it.
#[derive(Clone, Copy)]
struct Urgent;

thread_local! {
    /// The tasks that are waiting to run. There is a list only while tasks are being held.
    static HELD: RefCell<Option<Vec<Waker>>> = const { RefCell::new(None) };
    static RESTING: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    static HAS_PAINTED: Cell<bool> = const { Cell::new(false) };
}

struct Scheduler;

impl CustomExecutor for Scheduler {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, mut task: PinnedLocalFuture<()>) {
        let is_urgent = use_context::<Urgent>().is_some();
        wasm_bindgen_futures::spawn_local(poll_fn(move |context| {
            if !is_urgent && hold(context.waker()) { Poll::Pending } else { task.as_mut().poll(context) }
        }));
    }

    fn poll_local(&self) {}
}

/// Says whether the task must wait.
fn hold(task: &Waker) -> bool {
    HELD.with_borrow_mut(|held| held.as_mut().map(|held| held.push(task.clone())).is_some())
}

fn release() {
    for task in HELD.take().unwrap_or_default() {
        task.wake();
    }
}

/// It must come before the first effect.
pub fn start() {
    let _ = Executor::init_local_custom_executor(Scheduler);
}

/// Marks all that Leptos renders for the view closure that calls this.
pub fn mark_urgent() {
    provide_context(Urgent);
}

pub fn urgent_effect(run: impl FnMut() + 'static) {
    fn erased(run: Box<dyn FnMut()>) {
        let owner = Owner::new();
        owner.with(|| {
            mark_urgent();
            effect(run);
        });
        // The effect would end with its owner.
        StoredValue::new(owner);
    }
    erased(Box::new(run));
}

pub fn note_chart_painted() {
    HAS_PAINTED.set(true);
}

#[expect(clippy::disallowed_methods, reason = "the held tasks must be released even if the slider has gone")]
pub fn note_slider_moved() {
    HELD.with_borrow_mut(|held| _ = held.get_or_insert_default());
    if let Some(earlier) = RESTING.replace(set_timeout_with_handle(release, RESTS_AFTER).ok()) {
        earlier.clear();
    }
    // With no chart to follow it, the rest of the page is what the slider is for. A frame's callbacks come before its paint.
    HAS_PAINTED.set(false);
    request_animation_frame(|| {
        if !HAS_PAINTED.get() {
            release();
        }
    });
}
