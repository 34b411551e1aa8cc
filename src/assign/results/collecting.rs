//! The ways in for hand-in codes: typed or pasted, in a file, or through the camera.

use super::merge::Fate;
use super::store::{Change, Results};
use crate::assign::text::collecting as text;
use crate::assign::{SetPage, title_of};
use crate::classroom::pool::camera::{self, Scanned};
use crate::classroom::pool::{TextBox, TextReader, file_input, report};
use crate::classroom::problem_set::saved;
use crate::input::ResultCode;
use crate::input::hand_in::{FoundHandIn, HandIn, find_hand_ins};
use crate::input::tallies::MAX_TALLIES_BYTES;
use crate::language::{Text, labels, say};
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::navigation::tab_memory::remembered;
use crate::widgets::{block, live_block, option_buttons};
use leptos::prelude::*;

const BY_CAMERA: ChoiceSetting<bool> = ChoiceSetting::new("view", &[("codes", false), ("camera", true)]);
/// Of a line that holds a faulty code, no more than this is quoted.
const MOST_QUOTED_BYTES: usize = 160;

/// What became of one code.
enum Handled {
    Read { seat: u32, fate: Fate, remark: Option<Text> },
    Refused { written: String, why: Text },
}

fn of_other_set(code: &HandIn) -> Text {
    match saved::given().into_iter().find(|set| set.number() == code.set) {
        Some(set) => say!(
            text::known_set,
            seat = code.seat,
            check = set.check(),
            set = title_of(&set).linked(SetPage::Results.link(&set))
        ),
        None => say!(text::other_set, seat = code.seat, check = format!("{:05X}", code.set)),
    }
}

fn remark(fate: Fate, seat: u32, class_size: Option<u32>) -> Option<Text> {
    match fate {
        Fate::Added => class_size.filter(|size| seat > *size).map(|size| say!(text::beyond_class, seat, size)),
        Fate::Repeat => Some(say!(text::repeat, seat)),
        Fate::Replaces => Some(say!(text::replaced, seat)),
        Fate::Older => Some(say!(text::older, seat)),
        Fate::Clashes { .. } => Some(say!(text::clash, seat)),
    }
}

/// Adds every code in a text to the class on show, as one action.
fn add(results: Results, all_text: &str) -> Vec<Handled> {
    let Some(class) = results.register.chosen.get() else { return Vec::new() };
    let set = results.set();
    let number = set.number();
    let others: Vec<_> = results.all.get().into_iter().filter(|(other, _)| other.id != class.id).collect();
    let mut held = results.shown_codes();
    let mut change = Change::new();
    let mut handled = Vec::new();
    for line in all_text.split(['\n', '\r']) {
        let found = find_hand_ins(line);
        let is_alone = found.len() == 1 && line.len() <= MOST_QUOTED_BYTES;
        for (found, place) in found {
            let code_alone = &line[place];
            // The name beside a mistyped code says whom to ask.
            let written = if is_alone { line.trim() } else { code_alone };
            let refused = |why: Text| Handled::Refused { written: written.to_owned(), why };
            handled.push(match found {
                _ if ResultCode::parse(code_alone).is_some() => refused(say!(text::result_code, code = code_alone)),
                FoundHandIn::Mistyped => refused(say!(text::mistyped, code = written)),
                FoundHandIn::Newer => refused(say!(text::newer, code = written)),
                FoundHandIn::Code(code) if code.set != number || code.marks.len() != set.items.len() => {
                    refused(of_other_set(&code))
                }
                FoundHandIn::Code(code) => {
                    let seat = code.seat;
                    // Codes with nothing done are alike in every class.
                    if let Some((other, _)) = others.iter().find(|(_, codes)| code.time > 0 && codes.contains(&code)) {
                        refused(say!(text::in_other_class, seat, class = other.shown_name()))
                    } else {
                        let fate = Fate::of(&code, held.iter().rfind(|old| old.seat == seat));
                        if fate.is_stored() {
                            held.push(code.clone());
                            change.push((seat, Some(code)));
                        }
                        Handled::Read { seat, fate, remark: remark(fate, seat, class.size) }
                    }
                }
            });
        }
    }
    results.change(change);
    handled
}

/// Says what became of each code, and returns those that may yet be of use.
fn add_text(results: Results, typed: &str) -> (Text, String) {
    if typed.len() > MAX_TALLIES_BYTES {
        return (say!(text::too_large), typed.to_owned());
    }
    let handled = add(results, typed);
    if handled.is_empty() {
        return (say!(text::none), typed.to_owned());
    }
    let mut count = 0u32;
    let mut refusals = Vec::new();
    let mut remarks = Vec::new();
    let mut kept = Vec::new();
    for code in handled {
        match code {
            Handled::Read { fate, remark, .. } => {
                count += u32::from(fate.is_stored());
                // Only so many remarks are shown, so those that call for action come first.
                if matches!(fate, Fate::Clashes { .. }) { &mut refusals } else { &mut remarks }.extend(remark);
            }
            Handled::Refused { written, why } => {
                refusals.push(why);
                kept.push(written);
            }
        }
    }
    (report(say!(text::added, count), [refusals, remarks].concat()), kept.join("\n"))
}

fn add_scanned(results: Results, code: &str) -> Scanned {
    match add(results, code).pop() {
        None => Scanned::Refused(say!(text::not_a_code)),
        Some(Handled::Refused { why, .. }) => Scanned::Refused(why),
        Some(Handled::Read { seat, remark, .. }) => Scanned::Taken { who: say!(text::seat, seat), remark },
    }
}

pub fn view(link: Link, results: Results, outcome: RwSignal<Text>) -> AnyView {
    let typed = remembered("hand-ins", String::new());
    let reader = TextReader::new(Callback::new(move |files: Vec<(String, Result<String, Text>)>| {
        let of_file = |(name, read): (String, Result<String, Text>)| {
            let read = results.class().ok_or(say!(text::choose_a_class)).and(read);
            let said = read.map_or_else(|why| why, |all_text| add_text(results, &all_text).0);
            Text::from(name).styled("file-name").then(said).styled("of-source")
        };
        outcome.set(Text::joined(files.into_iter().map(of_file)));
    }));
    let add_file = Callback::new(move |file| {
        outcome.set(labels::LOADING.into());
        reader.add(file);
    });
    let submit = Callback::new(move |()| {
        let (said, kept) = add_text(results, &typed.get());
        outcome.set(said);
        typed.set(kept);
    });
    let by_camera = link.get(BY_CAMERA);
    let way = move |by_camera: bool| {
        if by_camera {
            return camera::view(Callback::new(move |code: String| add_scanned(results, &code)));
        }
        let entry =
            TextBox { label: say!(text::label), typed, action: say!(text::add), submit, submits_on_enter: true };
        block("stack", [entry.view(), block("controls", [file_input::chooser(add_file)])])
    };
    let ways = move |has_class: bool| {
        if !has_class {
            return block("hint", [say!(text::choose_a_class).view()]);
        }
        let tabs =
            option_buttons(link, BY_CAMERA, "tabs", labels::VIEW.into(), vec![say!(text::codes), say!(text::camera)]);
        block("stack", [tabs, live_block(move || by_camera.get(), way)])
    };
    [live_block(move || results.class().is_some(), ways), file_input::drop_zone(add_file)].into_any()
}
