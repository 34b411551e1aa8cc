//! Reads students' QR codes through the camera, one after another. No picture is kept, and none leaves the device.

mod chime;
mod finder;
mod scanner;
mod stream;

pub use finder::READ_CODES;

use crate::language::Text;
use crate::part::part;
use crate::widgets::once_loaded;
use leptos::prelude::*;

/// What became of a code that was held up.
pub enum Scanned {
    Taken { who: Text, remark: Option<Text> },
    Refused(Text),
}

/// Is given the text of each QR code.
pub type Take = Callback<String, Scanned>;

pub fn view(take: Take) -> AnyView {
    once_loaded(part!(pool_camera: fn(Take) -> AnyView = &(scanner::view as _)), move |view| view(take))
}
