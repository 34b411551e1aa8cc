//! An exact result that may be too heavy for the main thread.

use super::{Job, Reply, Request, Setup};
use crate::browser::priority::Priority;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use std::sync::Arc;

pub enum Solving<T> {
    Pending,
    Failed,
    Ready(Arc<T>),
}

impl<T> Solving<T> {
    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    pub fn ready(&self) -> Option<&Arc<T>> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}

/// `quickly` answers what is light enough to answer at once; the rest goes to the workload's `solve` in
/// the worker. Work for earlier settings is dropped. The trigger tries a failed job again.
/// `priority` is that of the first thing to show the result.
pub fn solved<T: DeserializeOwned + Send + Sync + 'static>(
    priority: Priority,
    setup: Memo<Setup>,
    quickly: impl Fn() -> Option<T> + 'static,
) -> (ReadSignal<Solving<T>>, Trigger) {
    let (solution, set) = signal(Solving::Pending);
    let retry = Trigger::new();
    let job = StoredValue::new_local(None);
    priority.effect(move || {
        retry.track();
        let request = Request::Solve(setup.get());
        job.set_value(None);
        if let Some(value) = untrack(&quickly) {
            return set.set(Solving::Ready(Arc::new(value)));
        }
        let started = Job::start(&request, move |reply| {
            let value = if let Some(Reply::Solved(bytes)) = reply { postcard::from_bytes(&bytes).ok() } else { None };
            set.set(value.map_or(Solving::Failed, |value| Solving::Ready(Arc::new(value))));
        });
        set.set(if started.is_some() { Solving::Pending } else { Solving::Failed });
        job.set_value(started);
    });
    (solution, retry)
}
