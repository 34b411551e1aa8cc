//! Compiled prose, fetched once for each language.

use super::{Language, Text};
use crate::part::Loading;
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Where the files are. The build script writes one of these for each folder of Markdown.
#[derive(Debug, PartialEq)]
pub struct Book {
    pub english: &'static str,
    pub japanese: &'static str,
    pub headings: &'static [Heading],
}

#[derive(Debug, PartialEq)]
pub struct Heading {
    pub id: &'static str,
    pub line: usize,
}

/// The module `text`, with a type for each passage of the named folder's Markdown.
macro_rules! prose {
    ($title:literal) => {
        mod text {
            use $crate::context::{Book, Text};
            include!(concat!(env!("OUT_DIR"), "/", $title, ".rs"));
        }
    };
}
pub(crate) use prose;

thread_local! {
    static FETCHED: RefCell<Vec<(&'static str, Vec<String>)>> = const { RefCell::new(Vec::new()) };
}

impl Book {
    fn url(&self, language: Language) -> &'static str {
        language.pick(self.english, self.japanese)
    }

    pub fn title(&'static self, heading: usize) -> Text {
        Text::passage(self, self.headings[heading].line, [])
    }

    /// The fetch that it still needs, if any.
    pub fn missing(&'static self, language: Language) -> Option<Loading> {
        let is_fetched = FETCHED.with_borrow(|files| files.iter().any(|(url, _)| *url == self.url(language)));
        (!is_fetched).then(|| Box::pin(async move { self.fetch(language).await.is_ok() }) as Loading)
    }

    async fn fetch(&self, language: Language) -> Result<(), JsValue> {
        let url = self.url(language);
        let response: web_sys::Response = JsFuture::from(window().fetch_with_str(url)).await?.unchecked_into();
        let text = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
        // A captive portal, or a host that answers every address with the home page, also says OK.
        let is_page = text.get(..9).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype"));
        if !response.ok() || is_page {
            return Err(response.into());
        }
        FETCHED.with_borrow_mut(|files| files.push((url, text.split('\n').map(String::from).collect())));
        Ok(())
    }

    pub(super) fn passage(&self, line: usize) -> String {
        let wanted = self.url(Language::shown());
        FETCHED
            .with_borrow(|files| files.iter().find(|(url, _)| *url == wanted)?.1.get(line).cloned())
            .unwrap_or_default()
    }
}
