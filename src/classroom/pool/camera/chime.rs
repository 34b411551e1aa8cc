//! The sound for each code, so that no one has to watch the screen.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const LOUDNESS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    /// Short and high.
    Taken,
    /// Long and low.
    Refused,
}

pub struct Chime(AudioContext);

impl Chime {
    /// It must be made during a press, or browsers keep it silent.
    pub fn new() -> Option<Self> {
        AudioContext::new().ok().map(Self)
    }

    pub fn play(&self, sound: Sound) -> Result<(), JsValue> {
        let (pitch, seconds) = if sound == Sound::Taken { (1320.0, 0.15) } else { (330.0, 0.5) };
        let end = self.0.current_time() + seconds;
        let tone = self.0.create_oscillator()?;
        tone.frequency().set_value(pitch);
        let volume = self.0.create_gain()?;
        volume.gain().set_value(LOUDNESS);
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&self.0.destination())?;
        tone.start()?;
        tone.stop_with_when(end)
    }
}

impl Drop for Chime {
    fn drop(&mut self) {
        let _ = self.0.close();
    }
}
