//! The worker's side.

use super::{Reply, Request, Setup};
use crate::probability::simulation::{Experiment, Run};
use js_sys::{Date, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

const REPORT_EVERY_MS: f64 = 80.0;
const CHECK_CLOCK_EVERY_MS: f64 = 8.0;

/// Answers one request. `None` means that it could not.
pub fn serve(request: &[u8], find: fn(&Setup) -> Option<Box<dyn Experiment>>) -> Option<()> {
    let Request { setup, seed, from, until } = postcard::from_bytes(request).ok()?;
    let experiment = find(&setup)?;
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut run = Run::resume(&*experiment, seed, from);
    let (mut stride, mut reported) = (1, Date::now());
    loop {
        let started = Date::now();
        run.advance_to(until.min(run.trials() + stride));
        let (now, finished) = (Date::now(), run.trials() >= until);
        if now - started < CHECK_CLOCK_EVERY_MS {
            stride *= 2;
        }
        if finished || now - reported >= REPORT_EVERY_MS {
            let reply = postcard::to_allocvec(&Reply { record: run.report(), finished }).ok()?;
            scope.post_message(&Uint8Array::from(&reply[..])).ok()?;
            reported = now;
        }
        if finished {
            return Some(());
        }
    }
}
