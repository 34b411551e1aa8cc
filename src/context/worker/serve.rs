//! The worker's side.

use super::{Reply, Request, Solver};
use crate::link::Reader;
use crate::probability::simulation::{Experiment, play_on, stream_after};
use js_sys::{Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

pub fn answer(
    request: Request,
    experiment: fn(&mut Reader) -> Box<dyn Experiment>,
    solve: Option<Solver>,
) -> Option<Reply> {
    Some(match request {
        Request::Solve(setup) => Reply::Solved(solve?(&mut Reader::new(&setup.settings))?),
        Request::Simulate { setup, seed, from, until } => {
            let experiment = experiment(&mut Reader::new(&setup.settings));
            let stream = stream_after(&*experiment, seed, from.trials);
            let started = Date::now();
            let record = play_on(&*experiment, seed, stream, from, until);
            Reply::Played { record, took_ms: (Date::now() - started) as u32 }
        }
    })
}

/// The page reads anything but bytes as a failure.
pub fn send(reply: Option<Reply>) {
    let bytes = reply.and_then(|reply| reply.write());
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let _ = scope.post_message(&bytes.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into()));
}
