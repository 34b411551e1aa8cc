//! The worker's side.

use super::{Reply, Request, Setup};
use crate::probability::simulation::{Experiment, Run};
use js_sys::{Date, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

const REPORT_EVERY_MS: f64 = 80.0;
const CHECK_CLOCK_EVERY_MS: f64 = 8.0;

/// How the worker reaches the lessons, which it cannot import.
pub struct Lessons {
    pub experiment: fn(&Setup) -> Option<Box<dyn Experiment>>,
    pub solve: fn(&Setup) -> Option<Vec<u8>>,
}

fn send(reply: &Reply) -> Option<()> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&Uint8Array::from(&postcard::to_allocvec(reply).ok()?[..])).ok()
}

/// Answers one request. `None` means that it could not.
pub fn serve(request: &[u8], lessons: &Lessons) -> Option<()> {
    match postcard::from_bytes(request).ok()? {
        Request::Solve(setup) => send(&Reply::Solved((lessons.solve)(&setup)?)),
        Request::Simulate { setup, seed, from, until } => {
            play(Run::resume(&*(lessons.experiment)(&setup)?, seed, from), until)
        }
    }
}

fn play(mut run: Run, until: u64) -> Option<()> {
    let (mut stride, mut reported) = (1, Date::now());
    loop {
        let started = Date::now();
        run.advance_to(until.min(run.trials() + stride));
        let (now, finished) = (Date::now(), run.trials() >= until);
        if now - started < CHECK_CLOCK_EVERY_MS {
            stride *= 2;
        }
        if finished || now - reported >= REPORT_EVERY_MS {
            send(&Reply::Played { record: run.report(), finished })?;
            reported = now;
        }
        if finished {
            return Some(());
        }
    }
}
