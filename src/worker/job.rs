//! The page's side.

use super::{Reply, Request};
use crate::browser;
use js_sys::{Array, Uint8Array};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

/// A request in a worker's hands. Dropping it stops the work.
pub struct Job {
    worker: Worker,
    finished: Rc<Cell<bool>>,
    _listener: Closure<dyn Fn(JsValue)>,
}

fn spawn() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let files = browser::find("meta[name=app]")?;
    let worker = Worker::new_with_options(&files.get_attribute("data-worker")?, &options).ok()?;
    let bindings = files.get_attribute("data-bindings")?;
    worker.post_message(&Array::of2(&bindings.into(), &wasm_bindgen::module())).ok()?;
    Some(worker)
}

impl Job {
    /// `on_reply` gets `None` if the worker fails. There is no job if none could be started.
    pub(super) fn start(request: &Request, on_reply: impl Fn(Option<Reply>) + 'static) -> Option<Self> {
        let worker = IDLE.with_borrow_mut(Vec::pop).or_else(spawn)?;
        let finished = Rc::new(Cell::new(false));
        let listener = Closure::<dyn Fn(JsValue)>::new({
            let finished = Rc::clone(&finished);
            move |event: JsValue| {
                let bytes = event.dyn_into::<MessageEvent>().and_then(|event| event.data().dyn_into::<Uint8Array>());
                let reply = bytes.ok().and_then(|bytes| Reply::read(&bytes.to_vec()));
                finished.set(reply.is_some());
                on_reply(reply);
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let job = Self { worker, finished, _listener: listener };
        job.worker.post_message(&Uint8Array::from(&request.write()?[..])).ok()?;
        Some(job)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        if self.finished.get() {
            IDLE.with_borrow_mut(|idle| idle.push(self.worker.clone()));
        } else {
            self.worker.terminate();
        }
    }
}
