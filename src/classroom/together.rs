//! A student's side of a class experiment: play by hand, and get a result code.

use super::experiment::{ClassExperiment, Counted, GAMES};
use super::text;
use crate::browser;
use crate::browser::lifetime::{Timer, while_shown};
use crate::input::{self, InputError, MAX_CODE_TRIALS, MAX_SEAT, ResultCode};
use crate::language::{Text, labels, say};
use crate::lessons::{Lesson, Page};
use crate::navigation::Link;
use crate::storage::notes;
use crate::widgets::{
    Button, ExactColumns, Score, block, copy_button, dialog, dialog_while, live_block, qr_code, scores, status,
    style_sheet,
};
use leptos::prelude::*;
use std::time::Duration;

pub const ID: &str = "together";
/// It holds for every experiment.
const SEAT_NOTE: &str = "seat";
/// How long the last game stays in view before the code does.
const LAST_GAME_SHOWN: Duration = Duration::from_millis(1200);

/// Builds a game, which reports the arm and the success of each one that is played.
pub type Game<'a> = &'a dyn Fn(Callback<(usize, bool)>) -> AnyView;

fn seat() -> Option<u32> {
    notes::read(SEAT_NOTE)?.parse().ok()
}

fn seat_field() -> AnyView {
    let typed = RwSignal::new(untrack(seat).map(|seat| seat.to_string()).unwrap_or_default());
    let read = move || input::seat(&typed.read());
    let is_bad = move || read().is_err_and(|error| error != InputError::Empty);
    let edit = move |event: web_sys::Event| {
        typed.set(event_target_value(&event));
        notes::write(SEAT_NOTE, &read().map(|seat| seat.to_string()).unwrap_or_default());
    };
    let field = view! {
        <label class="seat-field">
            {say!(text::seat).view()}
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                prop:value=typed
                aria-invalid=move || is_bad().then_some("true")
                on:input=while_shown(edit)
            />
        </label>
    };
    let error = status("error", move || if is_bad() { say!(text::bad_seat, most = MAX_SEAT) } else { Text::NONE });
    [field.into_any(), error].into_any()
}

fn start_again(key: StoredValue<String>) -> AnyView {
    let confirm = move |close: Callback<()>| {
        let confirm = Button::new(labels::START_AGAIN, move || {
            close.run(());
            notes::clear(SEAT_NOTE);
            notes::clear(&key.get_value());
        });
        block(
            "stack",
            [say!(text::restart_warning).view(), block("controls", [confirm.class("button primary").view()])],
        )
    };
    dialog(|open| Button::new(labels::START_AGAIN, open).class("button quiet").view(), labels::START_AGAIN, confirm)
}

/// The code as text and as a QR code, with the seat if there is one.
fn code_card(code: Signal<String>, key: StoredValue<String>) -> AnyView {
    let with_seat = Signal::derive(move || seat().map_or_else(|| code.get(), |seat| format!("{seat} {}", code.get())));
    let picture = move || Text::live(move || qr_code(&with_seat.get()));
    let is_large = RwSignal::new(false);
    let large = move |_| block("large-code", [picture(), Text::live(move || Text::number(with_seat.get()))]);
    let written = view! { <p class="result-code"><span class="hint">{say!(text::your_code).view()}</span><code translate="no">{move || code.get()}</code></p> };
    let buttons = [
        Button::new(say!(text::enlarge), move || is_large.set(true)).view(),
        dialog_while(is_large, say!(text::your_code), Box::new(large)),
        copy_button(labels::COPY.into(), with_seat),
        start_again(key),
    ];
    block(
        "code-card",
        [block("stack tight", [written.into_any(), seat_field(), block("controls", buttons)]), picture()],
    )
}

/// The game, the student's own counts, and their code.
pub fn play(link: Link, experiment: &ClassExperiment, arms: Vec<Counted>, game: Game) -> AnyView {
    let wanted = link.get(GAMES);
    let number = experiment.number;
    // The code itself is what is kept.
    let key = StoredValue::new(format!("together.{}", experiment.key));
    let result = Memo::new(move |_| ResultCode::parse(&notes::read(&key.get_value())?));
    let count = move |(arm, hit): (usize, bool)| {
        notes::update(&key.get_value(), &|note| {
            let mut code = ResultCode::parse(note).unwrap_or_else(|| ResultCode::fresh(number, browser::entropy()));
            if code.trials() < MAX_CODE_TRIALS {
                code.counts[arm] = (code.counts[arm].0 + u32::from(hit), code.counts[arm].1 + 1);
            }
            code.to_string()
        });
    };
    let tallies = scores(ExactColumns::LeftOut, move || {
        let counts = result.get().map(|code| code.counts).unwrap_or_default();
        let score = |(arm, (hits, trials)): (&Counted, (u32, u32))| Score {
            label: arm.label.clone(),
            tone: arm.tone,
            hits: hits.into(),
            out_of: trials.into(),
            exact: None,
            name: None,
        };
        arms.iter().zip(counts).map(score).collect()
    });
    let progress = status("narration", move || match result.get().map_or(0, |code| code.trials()) {
        MAX_CODE_TRIALS => say!(text::code_full, most = MAX_CODE_TRIALS),
        played if played < wanted.get() => say!(text::played, played, wanted = wanted.get()),
        played => say!(text::hand_in, played),
    });
    let code = Signal::derive(move || result.get().map(|code| code.to_string()).unwrap_or_default());
    let card = live_block(
        move || result.get().is_some(),
        move |has_played| has_played.then(|| code_card(code, key)).into_any(),
    );
    // On a phone the code is below the game, and a student would play on.
    let handing_in: NodeRef<leptos::html::Div> = NodeRef::new();
    let pause = Timer::new();
    let show_code = move || {
        if let Some(element) = handing_in.get_untracked() {
            browser::bring_into_view(&element);
        }
    };
    let end_game = move |game: (usize, bool)| {
        count(game);
        if result.get().is_some_and(|code| code.trials() == wanted.get()) {
            pause.start(LAST_GAME_SHOWN, show_code);
        }
    };
    let parts = [
        game(Callback::new(end_game)),
        block("tallies", [tallies]),
        view! { <div class="handing-in" node_ref=handing_in>{progress}{card}</div> }.into_any(),
        style_sheet(include_str!("../../style/together.css")),
    ];
    block("stack together", parts)
}

/// The title and the page, around a game with these rules.
pub fn page_of(link: Link, rules: Signal<Text>, figure: AnyView) -> (Text, Page) {
    let wanted = link.get(GAMES);
    let prose =
        move || rules.get().styled("paragraph").then(say!(text::together, games = wanted.get()).styled("paragraph"));
    (say!(text::together_title), Page::live(prose, figure))
}

pub fn page(link: Link, lesson: &'static Lesson) -> (Text, Page) {
    let experiment = lesson.outline.experiment.get();
    let setting = link.read(|reader| experiment.read(reader));
    let figure = live_block(
        move || setting.get(),
        move |setting| {
            let arms = (experiment.arms)(setting).into_iter().map(Counted::from).collect();
            play(link, &ClassExperiment::of_lesson(lesson, setting), arms, &|report| {
                (lesson.outline.hand_game)(setting, report)
            })
        },
    );
    page_of(link, Signal::derive(move || (experiment.rules)(setting.get())), figure)
}
