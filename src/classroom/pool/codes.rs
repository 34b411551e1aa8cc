//! Result codes, typed, pasted amid other text, or read by the camera.

use super::camera::Scanned;
use super::merge::{Fate, Merger, Overlap};
use super::remarks::{self, report};
use super::rows::is_code;
use super::store::Pool;
use super::text::{camera, codes as text};
use super::text_box::TextBox;
use crate::input::hand_in::{FoundHandIn, find_hand_ins};
use crate::input::tallies::{Arrival, MAX_TALLIES_BYTES};
use crate::input::{Found, named_codes};
use crate::language::{Text, say};
use leptos::prelude::*;

/// What became of one code.
struct Handled {
    /// Its name, or else the code.
    name: String,
    /// There is none if it could not be used.
    fate: Option<Fate>,
    remark: Option<Text>,
    /// The code with its name.
    written: String,
}

/// Adds every code in a text, as one action.
fn add(pool: Pool, text: &str) -> Vec<Handled> {
    let Some(class) = pool.class() else { return Vec::new() };
    let experiment = pool.experiment().number;
    let mut handled = Vec::new();
    let mut arrivals = Vec::new();
    let mut rest = text.to_owned();
    for (found, place) in find_hand_ins(text) {
        if let FoundHandIn::Code(code) = found {
            let written = code.to_string();
            let remark = Some(say!(text::hand_in, code = written.as_str()));
            handled.push(Handled { name: String::new(), fate: None, remark, written });
            rest.replace_range(place.clone(), &" ".repeat(place.len()));
        }
    }
    for (found, name) in named_codes(&rest) {
        let code = match &found {
            Found::Code(code) => code.to_string(),
            Found::Mistyped(code) | Found::Newer(code) => code.clone(),
        };
        let written = if name.is_empty() { code.clone() } else { format!("{name}: {code}") };
        let remark = match found {
            Found::Code(code) if code.experiment == experiment => {
                arrivals.push((class.clone(), Arrival::of_code(code, &name)));
                None
            }
            Found::Code(code) => Some(remarks::other_experiment(&code, &written)),
            Found::Mistyped(_) => Some(remarks::mistyped(&written)),
            Found::Newer(_) => Some(remarks::newer(&written)),
        };
        handled.push(Handled { name: if name.is_empty() { code } else { name }, fate: None, remark, written });
    }
    // Only a student who drew another's id is matched by name, and their later code is the same games.
    let merger = Merger::new(&pool.rows_of_every_class(), &arrivals, Overlap::SameGames);
    pool.take(&merger);
    for (code, fate) in handled.iter_mut().filter(|code| code.remark.is_none()).zip(merger.fates) {
        code.remark = remarks::of_fate(pool, &fate, &code.name).or_else(|| remarks::of_seat(pool, &code.name));
        code.fate = Some(fate);
    }
    handled
}

pub fn add_scanned(pool: Pool, text: &str) -> Scanned {
    let Some(Handled { name, fate, remark, .. }) = add(pool, text).into_iter().next() else {
        return Scanned::Refused(say!(camera::not_a_code));
    };
    if matches!(fate, None | Some(Fate::InOtherClass(_))) {
        return Scanned::Refused(remark.unwrap_or(Text::NONE));
    }
    let who = match name.parse::<u32>() {
        Ok(seat) => say!(camera::seat, seat),
        Err(_) if is_code(&name) => say!(camera::no_seat),
        Err(_) => name.into(),
    };
    Scanned::Taken { who, remark }
}

/// Says what became of each code, and returns those that may yet be of use.
fn add_typed(pool: Pool, typed: &str) -> (Text, String) {
    if typed.len() > MAX_TALLIES_BYTES {
        return (say!(text::too_large), typed.to_owned());
    }
    let handled = add(pool, typed);
    if handled.is_empty() {
        return (say!(text::none), typed.to_owned());
    }
    let count = handled.iter().filter(|code| code.fate.as_ref().is_some_and(Fate::is_counted)).count() as u64;
    let kept: Vec<&str> = handled.iter().filter(|code| code.fate.is_none()).map(|code| code.written.as_str()).collect();
    (report(say!(text::added, count), handled.iter().filter_map(|code| code.remark.clone()).collect()), kept.join("\n"))
}

pub fn view(pool: Pool, typed: RwSignal<String>, outcome: RwSignal<Text>) -> AnyView {
    let submit = Callback::new(move |()| {
        let (said, kept) = add_typed(pool, &typed.get());
        outcome.set(said);
        typed.set(kept);
    });
    TextBox { label: say!(text::label), typed, action: say!(text::add), submit, submits_on_enter: true }.view()
}
