//! Who has handed in, and which seats have not.

use super::classes::Class;
use super::rows::PoolRow;
use super::stage::Stage;
use super::store::Pool;
use super::text::roll as text;
use crate::input::seat_in;
use crate::language::{Text, say};
use crate::widgets::{block, status};
use leptos::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// More seats than this do not fit on a slide.
const MOST_DRAWN: u32 = 60;

#[derive(Clone, Debug, Default, PartialEq)]
struct Roll {
    seats: FxHashSet<u32>,
    /// Those that two students have given.
    shared: Vec<u32>,
    /// Students or groups whose names hold no seat.
    unseated: u32,
}

impl Roll {
    fn of<'a>(rows: impl Iterator<Item = &'a PoolRow>) -> Self {
        let mut roll = Self::default();
        let mut names = FxHashSet::default();
        let mut players = FxHashMap::default();
        for row in rows {
            let seat = seat_in(&row.name);
            if let Some((seat, player)) = seat.zip(row.player)
                && *players.entry(seat).or_insert(player) != player
                && !roll.shared.contains(&seat)
            {
                roll.shared.push(seat);
            }
            match seat {
                Some(seat) => _ = roll.seats.insert(seat),
                None => roll.unseated += u32::from(row.name.is_empty() || names.insert((row.player, &row.name))),
            }
        }
        roll
    }

    fn count(&self) -> u32 {
        self.seats.len() as u32 + self.unseated
    }

    /// As `3, 7–9`.
    fn missing(&self, size: u32) -> Vec<String> {
        let missing: Vec<u32> = (1..=size).filter(|seat| !self.seats.contains(seat)).collect();
        let runs = missing.chunk_by(|one, next| one + 1 == *next);
        runs.flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{first}–{last}")],
            short => short.iter().map(u32::to_string).collect(),
        })
        .collect()
    }

    fn in_words(&self, size: Option<u32>) -> Text {
        let count = self.count();
        let Some(size) = size else { return say!(text::count, count).styled("prompt") };
        let mut parts = vec![say!(text::count_of, count, size).styled("prompt")];
        let missing = self.missing(size);
        let strays: Vec<String> = {
            let mut seats: Vec<u32> = self.seats.iter().copied().filter(|seat| *seat > size).collect();
            seats.sort_unstable();
            seats.iter().map(u32::to_string).collect()
        };
        if !self.seats.is_empty() && !missing.is_empty() {
            parts.push(say!(text::missing, seats = missing.join(", ")).styled("missing"));
            parts.extend((self.unseated > 0).then(|| say!(text::unseated, count = self.unseated).styled("hint")));
        }
        parts.extend((!strays.is_empty()).then(|| say!(text::strays, seats = strays.join(", ")).styled("hint")));
        let shared: Vec<String> = self.shared.iter().map(u32::to_string).collect();
        parts.extend((!shared.is_empty()).then(|| say!(text::shared, seats = shared.join(", ")).styled("hint")));
        Text::join(parts, " ")
    }

    fn drawn(&self, size: u32) -> Text {
        let seat = |seat: u32| Text::from(seat).styled(if self.seats.contains(&seat) { "seat in" } else { "seat" });
        Text::joined((1..=size).map(seat))
    }
}

/// How many of a class have handed in, and which seats have not.
pub fn roll_call(seats: &[u32], size: Option<u32>) -> Text {
    Roll { seats: seats.iter().copied().collect(), ..Roll::default() }.in_words(size)
}

pub fn view(pool: Pool, stage: Memo<Option<Stage>>) -> AnyView {
    let roll_of =
        move |class: &Class| Roll::of(pool.rows().iter().filter(|(id, _)| id.class == class.id).map(|(_, row)| row));
    let chosen = Memo::new(move |_| pool.register.chosen.get().map(|class| (roll_of(&class), class.size)));
    let words = move || match chosen.get() {
        Some((roll, size)) => roll.in_words(size),
        None => {
            let of_class = |class: &Class| {
                let count = roll_of(class).count();
                let count = class.size.map_or(say!(text::count, count), |size| say!(text::count_of, count, size));
                say!(crate::language::labels::name_and_value, name = class.shown_name(), value = count)
                    .styled("unbroken")
            };
            Text::join(pool.register.classes.read().iter().map(of_class), " · ")
        }
    };
    let seats = move || match chosen.get().filter(|_| stage.get() == Some(Stage::Joining)) {
        Some((roll, Some(size @ ..=MOST_DRAWN))) => roll.drawn(size),
        _ => Text::NONE,
    };
    let seats = view! { <div class="seats" aria-hidden="true">{Text::live(seats)}</div> };
    block("roll", [status("roll-call", words), seats.into_any()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_student_counts_once_and_the_empty_seats_are_listed() {
        let row = |name: &str, player| PoolRow { name: name.into(), player, ..PoolRow::default() };
        let rows = [
            row("1 Ann", Some(5)),
            row("1 Ann", Some(5)),
            row("1", Some(6)),
            row("4番", None),
            row("Bo", None),
            row("Bo", None),
            row("", None),
            row("", None),
        ];
        let roll = Roll::of(rows.iter());
        assert_eq!((roll.count(), roll.unseated, &roll.shared[..]), (5, 3, &[1][..]));
        assert_eq!(roll.missing(8), ["2", "3", "5–8"]);
    }
}
