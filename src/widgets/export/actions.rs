//! What each of the panel's buttons does.

use super::figure::Figure;
use super::{script, text};
use crate::browser::lifetime::Tasks;
use crate::export::{file_name, latex_document};
use crate::language::{Text, labels, say};
use crate::{browser, csv_file, navigation};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub struct Actions {
    pub figure: Memo<Figure>,
    pub is_blank: RwSignal<bool>,
    /// Empty until the figure has been traced.
    pub svg: RwSignal<String>,
    pub outcome: RwSignal<Text>,
    pub tasks: Tasks,
}

impl Actions {
    fn file_name(self, extension: &str) -> String {
        let route = navigation::route();
        let view = route.query.get("view").unwrap_or_default();
        let blank = if self.is_blank.get() { say!(text::blank_name).plain() } else { String::new() };
        file_name(&[&route.place.lesson, &route.place.step, view, &blank, &self.figure.read().name], extension)
    }

    fn note_saved(self, name: &str, has_worked: bool) {
        let failed = || Text::from(labels::DOWNLOAD_FAILED).styled("error");
        self.outcome.set(if has_worked { say!(text::saved, name) } else { failed() });
    }

    fn save(self, extension: &str, media_type: &str, contents: &str) {
        let name = self.file_name(extension);
        self.note_saved(&name, browser::save_text(&name, media_type, contents).is_ok());
    }

    fn copy(self, function: &str, arguments: &[JsValue], done: Text) {
        self.outcome.set(Text::NONE);
        self.tasks.spawn(script::call_and_wait(function, arguments), move |copied| {
            self.outcome.set(if copied.is_some() { done } else { say!(text::not_copied).styled("error") });
        });
    }

    pub fn copy_picture(self) {
        self.copy("copyPicture", &[self.svg.get().into()], say!(text::picture_copied));
    }

    pub fn save_png(self) {
        let name = self.file_name("png");
        self.tasks.spawn(script::call_and_wait("pngAddress", &[self.svg.get().into()]), move |address| {
            let address = address.and_then(|address| address.as_string());
            self.note_saved(&name, address.is_some_and(|address| browser::save_url(&name, &address).is_ok()));
        });
    }

    pub fn save_svg(self) {
        self.save("svg", "image/svg+xml", &self.svg.read());
    }

    pub fn copy_table(self) {
        let sheet = self.figure.read().sheet();
        self.copy("copyTable", &[sheet.html().into(), sheet.tab_separated().into()], say!(text::table_copied));
    }

    pub fn save_csv(self) {
        self.save("csv", csv_file::MEDIA_TYPE, &self.figure.read().csv());
    }

    pub fn copy_latex(self) {
        self.copy("copyText", &[self.figure.read().latex().into()], say!(text::latex_copied));
    }

    pub fn save_latex(self) {
        self.save("tex", "application/x-tex", &latex_document(&self.figure.read().latex()));
    }
}
