//! Versioned browser storage. Where it is blocked or full, values simply do not outlive the page.

use leptos::prelude::window;

/// `boot.js` reads the language and theme under the same names.
const PREFIX: &str = "kakuritsu.v1.";

#[derive(Clone, Copy)]
pub enum Store {
    Device,
    Tab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Device => window().local_storage(),
            Self::Tab => window().session_storage(),
        }
        .ok()?
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    pub fn set(self, key: &str, value: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.set_item(&format!("{PREFIX}{key}"), value);
        }
    }
}
