//! The camera's tab: the picture, and a tick or a reason for each code that comes into view.

use super::chime::{Chime, Sound};
use super::finder::READ_CODES;
use super::stream::{Camera, Trouble};
use super::{Scanned, Take};
use crate::browser;
use crate::browser::lifetime::{Tasks, Timer};
use crate::classroom::pool::text::camera as text;
use crate::language::{Text, say};
use crate::widgets::{Button, block, live_block, status};
use crate::worker::Errands;
use leptos::html::{Div, Video};
use leptos::prelude::*;
use std::time::Duration;

/// Between one picture's reading and the next picture, so that the page stays responsive.
const REST: Duration = Duration::from_millis(25);
/// A code that has been out of view for less than this is still being held up, and is not answered again.
const STILL_HELD_MS: f64 = 3000.0;
/// How long the picture is framed in the colour of its answer.
const FLASH: Duration = Duration::from_millis(700);
/// The reader can fail on a single odd picture. So many failures in a row mean that it never arrived.
const MOST_FAILURES: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Off,
    Asking,
    On,
    Failed(Trouble),
    ReaderFailed,
}

#[derive(Clone, Copy)]
struct Scanner {
    take: Take,
    state: RwSignal<State>,
    camera: StoredValue<Option<Camera>, LocalStorage>,
    chime: StoredValue<Option<Chime>, LocalStorage>,
    faces_user: RwSignal<bool>,
    video: NodeRef<Video>,
    frame: NodeRef<Div>,
    /// Each code in view lately, with when it was last seen.
    seen: StoredValue<Vec<(String, f64)>>,
    said: RwSignal<Text>,
    flash: RwSignal<Option<Sound>>,
    failures: StoredValue<u32>,
    tasks: Tasks,
    errands: Errands,
    next_picture: Timer,
    end_of_flash: Timer,
}

fn answer(scanned: Scanned) -> (Sound, Text) {
    match scanned {
        Scanned::Refused(why) => {
            (Sound::Refused, Text::symbol("✕", say!(text::refused)).styled("sign").then(why.styled("caption")))
        }
        Scanned::Taken { who, remark } => {
            let sign = Text::symbol("✓", say!(text::taken)).then(" ").then(who).styled("sign good");
            (Sound::Taken, sign.then(remark.map_or(Text::NONE, |remark| remark.styled("caption"))))
        }
    }
}

impl Scanner {
    fn stop(self, state: State) {
        self.next_picture.cancel();
        self.errands.cancel();
        self.camera.set_value(None);
        self.state.set(state);
    }

    fn start(self, faces_user: bool) {
        self.stop(State::Asking);
        self.said.set(Text::NONE);
        if self.chime.read_value().is_none() {
            self.chime.set_value(Chime::new());
        }
        self.tasks.spawn(Camera::open(faces_user), move |opened| match (opened, self.video.get()) {
            // It was stopped while the browser was asking.
            _ if self.state.get() != State::Asking => {}
            (Ok(camera), Some(video)) => {
                camera.show_in(&video, self.tasks);
                self.faces_user.set(camera.faces_user());
                self.camera.set_value(Some(camera));
                self.failures.set_value(0);
                self.state.set(State::On);
                self.next_picture.start(REST, move || {
                    self.frame.get_untracked().inspect(|frame| browser::bring_into_view(frame));
                    untrack(|| self.look());
                });
            }
            (opened, _) => self.stop(State::Failed(opened.err().unwrap_or(Trouble::Busy))),
        });
    }

    fn look_again(self) {
        self.next_picture.start(REST, move || untrack(|| self.look()));
    }

    fn look(self) {
        if !self.camera.read_value().as_ref().is_some_and(Camera::is_on) {
            return self.stop(State::Failed(Trouble::Lost));
        }
        let picture = self.video.get().and_then(|video| self.camera.read_value().as_ref()?.picture(&video));
        let Some(picture) = picture else { return self.look_again() };
        self.errands.start(READ_CODES.0, &picture.request(), move |found: Option<Vec<String>>| {
            self.failures.update_value(|failures| *failures = if found.is_some() { 0 } else { *failures + 1 });
            if self.failures.get_value() == MOST_FAILURES {
                return self.stop(State::ReaderFailed);
            }
            for code in found.unwrap_or_default() {
                self.hand_over(code);
            }
            self.look_again();
        });
    }

    fn hand_over(self, code: String) {
        let now = js_sys::Date::now();
        let is_held = self.seen.read_value().iter().any(|(known, time)| *known == code && now - time < STILL_HELD_MS);
        self.seen.update_value(|seen| {
            seen.retain(|(known, time)| *known != code && now - time < STILL_HELD_MS);
            seen.push((code.clone(), now));
        });
        if is_held {
            return;
        }
        let (sound, words) = answer(self.take.run(code));
        self.said.set(words);
        self.flash.set(Some(sound));
        self.end_of_flash.start(FLASH, move || self.flash.set(None));
        if let Some(chime) = self.chime.read_value().as_ref() {
            // The tick says the same.
            let _ = chime.play(sound);
        }
    }

    fn words(self) -> Text {
        let trouble = match self.state.get() {
            State::Off => return say!(text::help).styled("hint"),
            State::Asking => return say!(text::asking),
            State::On if self.said.get() == Text::NONE => return say!(text::ready),
            State::On => return self.said.get(),
            State::Failed(Trouble::Unsupported) => say!(text::unsupported),
            State::Failed(Trouble::Refused) => say!(text::not_allowed),
            State::Failed(Trouble::Missing) => say!(text::missing),
            State::Failed(Trouble::Busy) => say!(text::busy),
            State::Failed(Trouble::Lost) => say!(text::lost),
            State::ReaderFailed => say!(text::reader_failed),
        };
        say!(text::or_type, trouble).styled("error")
    }

    fn buttons(self) -> AnyView {
        let is_started = move || matches!(self.state.get(), State::Asking | State::On);
        let label = Text::live(move || if is_started() { say!(text::stop) } else { say!(text::start) });
        let toggle = move || if is_started() { self.stop(State::Off) } else { self.start(false) };
        let turn = move || Button::new(say!(text::other_camera), move || self.start(!self.faces_user.get())).view();
        let turn = live_block(is_started, move |is_started| is_started.then(turn).into_any());
        block("controls", [Button::showing(label, toggle).class("button primary").view(), turn])
    }
}

pub fn view(take: Take) -> AnyView {
    let scanner = Scanner {
        take,
        state: RwSignal::new(State::Off),
        camera: StoredValue::new_local(None),
        chime: StoredValue::new_local(None),
        faces_user: RwSignal::new(false),
        video: NodeRef::new(),
        frame: NodeRef::new(),
        seen: StoredValue::default(),
        said: RwSignal::new(Text::NONE),
        flash: RwSignal::new(None),
        failures: StoredValue::new(0),
        tasks: Tasks::new(),
        errands: Errands::new(),
        next_picture: Timer::new(),
        end_of_flash: Timer::new(),
    };
    let flashes = move |sound: Sound| move || scanner.flash.get() == Some(sound);
    view! {
        <div class="scanner" node_ref=scanner.frame class:taken=flashes(Sound::Taken) class:refused=flashes(Sound::Refused)>
            <video
                node_ref=scanner.video
                playsinline
                aria-hidden="true"
                hidden=move || scanner.state.get() != State::On
                class:mirrored=scanner.faces_user
            ></video>
            {block("stack", [status("scanned", move || scanner.words()), scanner.buttons()])}
        </div>
    }
    .into_any()
}
