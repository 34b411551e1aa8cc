//! People or letters, in a random order along a row or round a circle.

use super::controls::Controls;
use super::entries::{self, Entry, Item, Start, repeated, told_counts, written_as_choice, written_with_counts};
use super::game::{Game, Values};
use super::items::{LIST_KEY, counted, listed_name};
use super::pictures::{ball, seats};
use super::question::Relation;
use super::text::{items, row as text};
use super::{Frame, Kind};
use crate::input::InputError;
use crate::language::{Text, say};
use crate::link::{ChoiceSetting, CountSetting, Reader};
use crate::widgets::block;
use leptos::prelude::*;

pub const KIND: Kind =
    Kind { frame: Frame { title: || say!(text::title), purpose: || say!(text::purpose) }, game, fields };

const MOST_SEATS: u32 = 20;
const IS_LETTERS: ChoiceSetting<bool> = ChoiceSetting::new("of", &[("groups", false), ("letters", true)]);
const IS_CIRCLE: ChoiceSetting<bool> = ChoiceSetting::new("shape", &[("row", false), ("circle", true)]);
const GROUPS: CountSetting = CountSetting::new("groups", 2..=5, 2);
const WORD: Entry<Vec<Item>> = Entry { key: "word", start: Start::Text("BANANA"), parse: letters };

const fn group(keys: [&'static str; 2], name: fn() -> Text, count: u32) -> (Entry<Item>, CountSetting) {
    (
        Entry { key: keys[0], start: Start::Words(name), parse: entries::label },
        CountSetting::new(keys[1], 1..=MOST_SEATS, count),
    )
}

const GROUP_FIELDS: [(Entry<Item>, CountSetting); 5] = [
    group(["group1", "size1"], || say!(text::group1), 3),
    group(["group2", "size2"], || say!(text::group2), 4),
    group(["group3", "size3"], || "A".into(), 1),
    group(["group4", "size4"], || "B".into(), 1),
    group(["group5", "size5"], || "C".into(), 1),
];

/// Each letter or digit is one item, whatever its case.
fn letters(typed: &str) -> Result<Vec<Item>, InputError> {
    let symbols = typed.chars().filter(|symbol| symbol.is_alphanumeric());
    let letters: Vec<Item> =
        symbols.map(|letter| entries::label(&letter.to_uppercase().to_string())).collect::<Result<_, _>>()?;
    match letters.len() {
        0 => Err(InputError::Empty),
        count if count > MOST_SEATS as usize => Err(InputError::TooLong { limit: MOST_SEATS as usize }),
        _ => Ok(letters),
    }
}

fn group_names(typed: &str) -> Result<Vec<Item>, InputError> {
    typed
        .split([',', '，', '、'])
        .filter(|name| !name.trim().is_empty())
        .map(entries::label)
        .collect::<Result<Vec<_>, _>>()
        .and_then(|names| if names.is_empty() { Err(InputError::Empty) } else { Ok(names) })
}

struct Seats {
    /// The name of the list.
    list: String,
    /// The name that goes through its places.
    place: String,
    count: u32,
    is_circle: bool,
}

/// Some of those who are seated.
struct Group<'a> {
    id: String,
    members: &'a [Item],
    name: Text,
    size: u32,
}

/// Something that a group may do: its id, its words for a group of some name, and its test in the notation.
type Arrangement = (&'static str, fn(Text) -> Text, String);

impl Seats {
    fn is_in(&self, place: &str, group: &Group) -> String {
        match group.members {
            [only] => format!("{}[{place}] = {}", self.list, only.written()),
            members => format!("{}[{place}] in {}", self.list, written_as_choice(members)),
        }
    }

    /// How many pairs of neighbours pass a test, which is made from whether each is in the group.
    fn neighbours(&self, group: &Group, test: fn(String, String) -> String) -> (String, u32) {
        let Self { place, count, .. } = self;
        let (next, pairs) = if self.is_circle {
            (format!("{place} mod {count} + 1"), *count)
        } else {
            (format!("{place} + 1"), count - 1)
        };
        (
            format!("count({} for {place} in 1..{pairs})", test(self.is_in(place, group), self.is_in(&next, group))),
            pairs,
        )
    }

    fn subjects(&self, group: &Group) -> Vec<Arrangement> {
        let mut subjects: Vec<Arrangement> = Vec::new();
        let (side_by_side, _) = self.neighbours(group, |one, next| format!("{one} and {next}"));
        let (changes, pairs) = self.neighbours(group, |one, next| format!("({one}) != ({next})"));
        let [first, last] = [1, self.count].map(|place| self.is_in(&place.to_string(), group));
        if group.size > 1 {
            subjects.push((
                "together",
                |group| say!(text::together, group),
                format!("({side_by_side} >= {})", group.size - 1),
            ));
            subjects.push(("apart", |group| say!(text::apart, group), format!("({side_by_side} = 0)")));
            subjects.push(("alternate", |group| say!(text::alternate, group), format!("({changes} = {pairs})")));
        }
        if !self.is_circle {
            if group.size > 1 {
                subjects.push(("both-ends", |group| say!(text::both_ends, group), format!("({first} and {last})")));
            }
            subjects.push(("an-end", |group| say!(text::an_end, group), format!("({first} or {last})")));
        } else if group.size == 2 && self.count.is_multiple_of(2) {
            let (place, half) = (&self.place, self.count / 2);
            let both = format!("{} and {}", self.is_in(place, group), self.is_in(&format!("{place} + {half}"), group));
            subjects.push((
                "opposite",
                |group| say!(text::opposite, group),
                format!("(count({both} for {place} in 1..{half}) = 1)"),
            ));
        }
        subjects
    }
}

fn seated(reader: &mut Reader) -> Vec<(Item, u32)> {
    if reader.get(IS_LETTERS) {
        return counted(&WORD.read(reader));
    }
    let fields = &GROUP_FIELDS[..reader.get(GROUPS) as usize];
    fields.iter().map(|(name, size)| (name.read(reader), reader.get(*size))).collect()
}

/// For several kinds as one group, such as the vowels.
fn offer_listed(reader: &mut Reader, game: &mut Game, seats: &Seats, counts: &[(Item, u32)]) {
    let is_letters = reader.get(IS_LETTERS);
    let (start, parse): (_, fn(&str) -> _) =
        if is_letters { ("A, E, I, O, U", letters) } else { ("A, B", group_names) };
    let listed = Entry { key: LIST_KEY, start: Start::Text(start), parse }.read(reader);
    let present = || counts.iter().filter(|(item, _)| listed.contains(item));
    let members: Vec<Item> = present().map(|(item, _)| item.clone()).collect();
    let size: u32 = present().map(|(_, count)| count).sum();
    // A list of vowels may well name some that the word lacks.
    let stranger = listed.iter().find(|item| !members.contains(item) && !is_letters);
    let fault = stranger
        .map(|item| say!(items::not_there, item = item.shown()))
        .or((size < 2).then(|| say!(text::too_few_listed)));
    let group = Group {
        id: "listed".into(),
        members: &members,
        name: listed_name(&members, say!(text::and)),
        size: size.max(2),
    };
    for (id, words, value) in seats.subjects(&group) {
        let subject = game.offer(format!("{id}-{}", group.id), words(group.name.clone()), &value, Values::Truth);
        subject.label = words(say!(items::the_listed)).plain();
        subject.needs_list = true;
        subject.fault.clone_from(&fault);
    }
}

fn game(reader: &mut Reader) -> Game {
    let counts = seated(reader);
    let is_circle = reader.get(IS_CIRCLE);
    let items: Vec<Item> = counts.iter().map(|(item, _)| item.clone()).collect();
    let count: u32 = counts.iter().map(|(_, count)| count).sum();
    let people = counts.iter().enumerate().flat_map(|(place, (item, count))| vec![ball(item, place); *count as usize]);
    let mut game = Game::new(&items, seats(people.take(MOST_SEATS as usize).collect(), is_circle));
    game.fault = if (3..=MOST_SEATS).contains(&count) {
        repeated(&items)
    } else {
        Some(say!(text::seat_range, count, most = MOST_SEATS))
    };
    let all = told_counts(&counts);
    game.givens = if is_circle { say!(text::told_circle, all) } else { say!(text::told_row, all) };
    let list = game.set(say!(text::list_name), &format!("shuffle({})", written_with_counts(&counts)));
    let seats = Seats { list, place: game.name("i".into()), count: count.max(2), is_circle };
    // In a word, a letter that comes once is asked about by its place, or in a list.
    let is_letters = reader.get(IS_LETTERS);
    for (place, (item, size)) in counts.iter().enumerate().filter(|(_, (_, size))| *size > 1 || !is_letters) {
        let group = Group {
            id: (place + 1).to_string(),
            members: std::slice::from_ref(item),
            name: if is_letters { say!(text::letter_group, letter = item.shown()) } else { item.shown().into() },
            size: *size,
        };
        for (id, words, value) in seats.subjects(&group) {
            game.offer(format!("{id}-{}", group.id), words(group.name.clone()), &value, Values::Truth);
        }
    }
    if !is_circle {
        game.offer("left-end", say!(text::left_end), &format!("{}[1]", seats.list), Values::of(&items));
        game.offer("right-end", say!(text::right_end), &format!("{}[{count}]", seats.list), Values::of(&items));
    }
    if items.len() > 2 {
        offer_listed(reader, &mut game, &seats, &counts);
    }
    game.ask(0, "together-1", Relation::Holds, 0);
    game
}

fn fields(controls: Controls) -> AnyView {
    let group_row = move |place: usize| {
        let ((name, size), number) = (GROUP_FIELDS[place], place as u64 + 1);
        block(
            "field-row",
            [controls.field(name.key, say!(text::group, number)), controls.field(size.key, say!(text::size, number))],
        )
    };
    let seated = controls.depending_on(IS_LETTERS, move |is_letters| {
        if is_letters {
            controls.field(WORD.key, say!(text::word))
        } else {
            block(
                "stack tight",
                [
                    say!(text::groups_help).styled("hint").view(),
                    controls.rows(GROUPS, say!(text::add_group), group_row),
                ],
            )
        }
    });
    let what = controls.buttons(IS_LETTERS, say!(text::what), vec![say!(text::people), say!(text::letters)]);
    let shape = controls.buttons(IS_CIRCLE, say!(text::shape), vec![say!(text::in_row), say!(text::in_circle)]);
    block("stack tight", [block("field-row even", [what, shape]), seated])
}
