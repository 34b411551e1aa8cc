//! A button that copies some text, and says whether it could.

use super::boxes::{block, status};
use super::controls::Button;
use crate::context::{Label, Text, browser, labels};
use leptos::prelude::*;

pub fn copy_button(label: Text, text: Signal<String>) -> AnyView {
    let outcome: RwSignal<Option<(String, Label)>> = RwSignal::new(None);
    let copy = move || {
        let text = text.get();
        leptos::task::spawn_local(async move {
            let said = if browser::copy(&text).await { labels::COPIED } else { labels::COPY_FAILED };
            outcome.try_set(Some((text, said)));
        });
    };
    let said =
        move || outcome.get().filter(|(copied, _)| *copied == text.get()).map_or(Text::NONE, |(_, said)| said.into());
    block("button-row", [Button::new(label, copy).view(), status("hint", said)])
}
