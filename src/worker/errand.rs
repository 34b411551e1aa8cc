//! Work on some bytes, such as a file's or a picture's, by code that only a worker fetches.

use super::{Job, Reply, Request};
use crate::browser::lifetime::Timer;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

/// It allows for fetching the errand's code over a poor connection.
const GIVE_UP: Duration = Duration::from_secs(40);

/// Runs one errand at a time, for as long as the view that made it exists.
#[derive(Clone, Copy)]
pub struct Errands {
    job: StoredValue<Option<Job>, LocalStorage>,
    timer: Timer,
}

impl Errands {
    pub fn new() -> Self {
        Self { job: StoredValue::new_local(None), timer: Timer::new() }
    }

    pub fn cancel(self) {
        self.timer.cancel();
        self.job.set_value(None);
    }

    /// Takes the place of any errand before it. `then` gets nothing if the worker fails or takes too long.
    pub fn start<T: DeserializeOwned>(self, name: &str, input: &[u8], then: impl FnOnce(Option<T>) + 'static) {
        let read = |reply: Option<Reply>| match reply? {
            Reply::Solved(bytes) => postcard::from_bytes(&bytes).ok(),
            Reply::Played { .. } => None,
        };
        self.start_boxed(name, input, Box::new(move |reply| then(read(reply))));
    }

    fn start_boxed(self, name: &str, input: &[u8], then: Box<dyn FnOnce(Option<Reply>)>) {
        self.cancel();
        let then = Rc::new(Cell::new(Some(then)));
        let end = move |reply: Option<Reply>| {
            if let Some(then) = then.take() {
                self.cancel();
                untrack(|| then(reply));
            }
        };
        let job = Job::start(&Request::Errand(name.to_owned(), input.to_vec()), end.clone());
        self.timer.start(if job.is_some() { GIVE_UP } else { Duration::ZERO }, move || end(None));
        self.job.set_value(job);
    }
}
