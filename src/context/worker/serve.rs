//! The worker's side.

use super::{Reply, Request, Solver};
use crate::link::Reader;
use crate::probability::simulation::{Experiment, Run};
use js_sys::{Date, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

const REPORT_EVERY_MS: f64 = 80.0;
const CHECK_CLOCK_EVERY_MS: f64 = 8.0;

fn send(reply: &Reply) -> Option<()> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&Uint8Array::from(&postcard::to_allocvec(reply).ok()?[..])).ok()
}

/// Answers a request with its lesson's experiment or solver. `None` means that it could not.
pub fn serve(
    request: Request,
    experiment: fn(&mut Reader) -> Box<dyn Experiment>,
    solve: Option<Solver>,
) -> Option<()> {
    match request {
        Request::Solve(setup) => send(&Reply::Solved(solve?(&mut Reader::new(&setup.settings))?)),
        Request::Simulate { setup, seed, from, until } => {
            play(Run::resume(&*experiment(&mut Reader::new(&setup.settings)), seed, from), until)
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
