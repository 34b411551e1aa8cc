//! The worker's side.

use super::{Errand, Reply, Request, Setup, Workload};
use crate::link::Reader;
use crate::part::Part;
use crate::probability::simulation::{play_on, stream_after};
use js_sys::{Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

/// Finds work by its name.
#[derive(Clone, Copy)]
pub struct Catalogue {
    pub workload: fn(&str) -> Option<Part<Workload>>,
    pub errand: fn(&str) -> Option<Part<Errand>>,
}

async fn answer(request: &[u8], catalogue: Catalogue) -> Option<Reply> {
    let (request, input) = postcard::take_from_bytes(request).ok()?;
    let missing = match &request {
        Request::Simulate { setup, .. } | Request::Solve(setup) => (catalogue.workload)(&setup.workload)?.missing(),
        Request::Errand(name, _) => (catalogue.errand)(name)?.missing(),
    };
    if let Some(loading) = missing
        && !loading.await
    {
        return None;
    }
    let workload = |setup: &Setup| Some((catalogue.workload)(&setup.workload)?.get());
    match request {
        Request::Errand(name, _) => (catalogue.errand)(&name)?(input).map(Reply::Solved),
        Request::Solve(setup) => workload(&setup)?.solve?(&mut Reader::new(&setup.settings)).map(Reply::Solved),
        Request::Simulate { setup, seed, from, until } => {
            let experiment = (workload(&setup)?.experiment)(&mut Reader::new(&setup.settings));
            let stream = stream_after(&*experiment, seed, from.trials);
            let started = Date::now();
            let record = play_on(&*experiment, seed, stream, from, until);
            Some(Reply::Played { record, took_ms: (Date::now() - started) as u32 })
        }
    }
}

/// Answers one request from the page, which reads anything but bytes as a failure.
pub fn serve(request: Vec<u8>, catalogue: Catalogue) {
    wasm_bindgen_futures::spawn_local(async move {
        let reply = answer(&request, catalogue).await.and_then(|reply| reply.write());
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let _ = scope.post_message(&reply.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into()));
    });
}
