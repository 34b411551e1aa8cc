//! While a slider moves, the chart follows it first, then the headline numbers. The rest of the page waits for a pause.
//!
//! Leptos runs every effect, those that patch the page included, as a task. This module is what runs those tasks, so it
//! can hold some of them back.
#![expect(clippy::disallowed_methods, reason = "held tasks must be released even if the slider has gone")]

use super::lifetime::effect;
use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use js_sys::Date;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Poll, Waker};
use std::time::Duration;

/// A pause is this many times as long as the page last took to catch up. So on a fast machine all of it follows a drag.
const PAUSE_PER_CATCHING_UP: f64 = 8.0;
/// Longer than the gaps within a drag or between repeats of a key, and too short to be seen as a wait.
const LONGEST_PAUSE_MS: f64 = 150.0;

/// As a context, it is the priority of the effects under it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Priority {
    /// What cannot be put off: the chart, and the field beside the slider.
    Chart,
    Numbers,
    Rest,
}

thread_local! {
    /// Tasks that come after this are held.
    static LAST_TO_RUN: Cell<Priority> = const { Cell::new(Priority::Rest) };
    static HELD: RefCell<Vec<(Priority, Waker)>> = const { RefCell::new(Vec::new()) };
    /// Whether a chart or a number has been worked out afresh since the slider last moved.
    static HAS_FOLLOWED: Cell<bool> = const { Cell::new(false) };
    static PAUSE_MS: Cell<f64> = const { Cell::new(LONGEST_PAUSE_MS) };
    static PAUSE_TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

struct Scheduler;

impl CustomExecutor for Scheduler {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, mut task: PinnedLocalFuture<()>) {
        let priority = use_context().unwrap_or(Priority::Rest);
        wasm_bindgen_futures::spawn_local(poll_fn(move |context| {
            if priority <= LAST_TO_RUN.get() {
                return task.as_mut().poll(context);
            }
            HELD.with_borrow_mut(|held| held.push((priority, context.waker().clone())));
            Poll::Pending
        }));
    }

    fn poll_local(&self) {}
}

/// It must come before the first effect.
pub fn start() {
    let _ = Executor::init_local_custom_executor(Scheduler);
}

impl Priority {
    /// Gives this priority to all that Leptos renders for the view closure that calls it.
    pub fn give_to_view(self) {
        provide_context(self);
    }

    pub fn effect(self, run: impl FnMut() + 'static) {
        fn erased(priority: Priority, run: Box<dyn FnMut()>) {
            let owner = Owner::new();
            owner.with(|| {
                provide_context(priority);
                effect(run);
            });
            // The effect would end with its owner.
            StoredValue::new(owner);
        }
        erased(self, Box::new(run));
    }

    /// Lets the tasks of this priority run, and those before it.
    fn release(self) {
        if self > LAST_TO_RUN.get() {
            LAST_TO_RUN.set(self);
            let (ready, later): (Vec<_>, Vec<_>) = HELD.take().into_iter().partition(|(priority, _)| *priority <= self);
            HELD.set(later);
            for (_, task) in ready {
                task.wake();
            }
        }
    }
}

fn catch_up() {
    // There is nothing to measure if it has caught up already.
    if LAST_TO_RUN.get() == Priority::Rest {
        return;
    }
    Priority::Rest.release();
    let begun = Date::now();
    let measure = move || PAUSE_MS.set(((Date::now() - begun) * PAUSE_PER_CATCHING_UP).min(LONGEST_PAUSE_MS));
    set_timeout(measure, Duration::ZERO);
}

/// How long to wait before asking again, if a slider is moving.
pub fn delay_for_slider() -> Option<Duration> {
    (LAST_TO_RUN.get() != Priority::Rest).then(|| Duration::from_millis(LONGEST_PAUSE_MS as u64))
}

/// Ends once what has been built so far is on the screen.
pub async fn next_paint() {
    let mut has_asked = false;
    let wait = poll_fn(|context| {
        if std::mem::replace(&mut has_asked, true) {
            return Poll::Ready(());
        }
        let task = context.waker().clone();
        request_animation_frame(|| set_timeout(|| task.wake(), Duration::ZERO));
        Poll::Pending
    });
    wait.await;
}

/// For a chart or a number to call when it is worked out afresh.
pub fn note_following() {
    HAS_FOLLOWED.set(true);
}

pub fn note_slider_moved() {
    LAST_TO_RUN.set(Priority::Chart);
    HAS_FOLLOWED.set(false);
    let timer = set_timeout_with_handle(catch_up, Duration::from_millis(PAUSE_MS.get() as u64));
    if let Some(earlier) = PAUSE_TIMER.replace(timer.ok()) {
        earlier.clear();
    }
    // With no chart, the numbers take its place in this frame. With no numbers either, the rest is what the slider is for.
    request_animation_frame(|| {
        if !HAS_FOLLOWED.get() {
            Priority::Numbers.release();
        }
        let after_paint = || {
            let next = if HAS_FOLLOWED.get() { Priority::Numbers } else { Priority::Rest };
            next.release();
        };
        set_timeout(after_paint, Duration::ZERO);
    });
}
