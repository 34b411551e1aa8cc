//! The device's camera, and single pictures from it.

use super::finder::Picture;
use crate::browser::lifetime::Tasks;
use js_sys::{JSON, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaStream, MediaStreamTrack};

/// A phone held at arm's length from a laptop is still legible at this width, and more would only be slower.
const WIDEST: u32 = 1280;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// The page is not served over TLS, or the browser has no cameras to offer.
    Unsupported,
    Refused,
    Missing,
    Busy,
    /// It was unplugged, or its permission was taken back.
    Lost,
}

/// The camera is on until this is dropped.
pub struct Camera {
    stream: MediaStream,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

fn trouble(error: &JsValue) -> Trouble {
    match Reflect::get(error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("NotAllowedError" | "SecurityError") => Trouble::Refused,
        Some("NotFoundError" | "OverconstrainedError") => Trouble::Missing,
        Some("NotSupportedError") => Trouble::Unsupported,
        _ => Trouble::Busy,
    }
}

impl Camera {
    async fn ask(faces_user: bool) -> Result<Self, JsValue> {
        let facing = if faces_user { "user" } else { "environment" };
        let wishes = JSON::parse(&format!(r#"{{"video":{{"facingMode":"{facing}","width":{{"ideal":{WIDEST}}}}}}}"#))?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let context = canvas.get_context_with_context_options("2d", &JSON::parse(r#"{"willReadFrequently":true}"#)?)?;
        let context = context.ok_or(JsValue::NULL)?.unchecked_into();
        let asked = window().navigator().media_devices()?.get_user_media_with_constraints(wishes.unchecked_ref())?;
        Ok(Self { stream: JsFuture::from(asked).await?.unchecked_into(), canvas, context })
    }

    /// A device with one camera gives that one, whichever way it faces.
    pub async fn open(faces_user: bool) -> Result<Self, Trouble> {
        if window().navigator().media_devices().is_ok_and(|devices| !devices.is_undefined()) {
            Self::ask(faces_user).await.map_err(|error| trouble(&error))
        } else {
            Err(Trouble::Unsupported)
        }
    }

    fn tracks(&self) -> impl Iterator<Item = MediaStreamTrack> {
        self.stream.get_tracks().into_iter().map(JsCast::unchecked_into)
    }

    /// A laptop's camera does not say which way it faces.
    pub fn faces_user(&self) -> bool {
        let facing =
            |track: MediaStreamTrack| Reflect::get(&track.get_settings(), &"facingMode".into()).ok()?.as_string();
        self.tracks().find_map(facing).as_deref() != Some("environment")
    }

    pub fn is_on(&self) -> bool {
        self.stream.active()
    }

    pub fn show_in(&self, video: &HtmlVideoElement, tasks: Tasks) {
        video.set_muted(true);
        video.set_src_object(Some(&self.stream));
        // With `autoplay`, browsers would pause it while it is out of sight.
        // The promise fails if the camera is stopped before it starts. Awaiting it keeps that out of the console.
        if let Ok(playing) = video.play() {
            tasks.spawn(JsFuture::from(playing), drop);
        }
    }

    /// There is none until the video has begun.
    pub fn picture(&self, video: &HtmlVideoElement) -> Option<Picture> {
        let longest = video.video_width().max(video.video_height()).max(WIDEST);
        let [width, height] = [video.video_width(), video.video_height()].map(|side| side * WIDEST / longest);
        if width == 0 || height == 0 {
            return None;
        }
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        let (across, down) = (f64::from(width), f64::from(height));
        self.context.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, across, down).ok()?;
        let colours = self.context.get_image_data(0.0, 0.0, across, down).ok()?.data();
        Some(Picture::of_colours(width as usize, &colours))
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.tracks() {
            track.stop();
        }
    }
}
