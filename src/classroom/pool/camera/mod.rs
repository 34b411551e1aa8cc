//! Reads students' QR codes through the camera, one after another. No picture is kept, and none leaves the device.

mod chime;
mod finder;
mod scanner;
mod stream;

pub use finder::READ_CODES;

use super::store::Pool;
use crate::part::part;
use crate::widgets::once_loaded;
use leptos::prelude::*;

pub fn view(pool: Pool) -> AnyView {
    once_loaded(part!(pool_camera: fn(Pool) -> AnyView = &(scanner::view as _)), move |view| view(pool))
}
