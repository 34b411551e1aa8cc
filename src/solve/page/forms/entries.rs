//! What can be typed in a form, and how a model writes it.

use super::text::entries as text;
use crate::input::notation::{TokenKind, tokens};
use crate::input::{self, InputError};
use crate::language::{Text, say};
use crate::link::{Reader, Setting};
use crate::probability::decimal::exactly;
use crate::probability::fraction::Fraction;
use crate::probability::model::MAX_LIST;

const MOST_LABEL_CHARS: usize = 24;
const MOST_PLACES: usize = 30;
/// Each way to write "from … to …". Folding has made every dash a hyphen.
const RANGE_SIGNS: [&str; 9] = ["...", "..", "…", "~", "〜", "to", "から", "through", "-"];

pub type Parse<T> = fn(&str) -> Result<T, InputError>;

/// What a field holds until it is changed.
#[derive(Clone, Copy)]
pub enum Start {
    Text(&'static str),
    Number(i64),
    Words(fn() -> Text),
}

/// A field whose text goes into the link as it was typed, so that `2%` stays `2%`.
pub struct Entry<T> {
    pub key: &'static str,
    pub start: Start,
    pub parse: Parse<T>,
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Entry<T> {}

impl<T: 'static> Setting for Entry<T> {
    type Value = String;

    fn key(self) -> &'static str {
        self.key
    }

    fn default(self) -> String {
        match self.start {
            Start::Text(text) => text.into(),
            Start::Number(number) => number.to_string(),
            Start::Words(words) => words().plain(),
        }
    }

    fn parse(self, text: &str) -> Result<String, InputError> {
        (self.parse)(text).map(|_| text.trim().to_owned())
    }

    fn write(self, text: &String) -> String {
        text.clone()
    }
}

impl<T: Default + 'static> Entry<T> {
    pub fn read(self, reader: &mut Reader) -> T {
        (self.parse)(&reader.get(self)).unwrap_or_default()
    }
}

/// A face of a die, or a kind of thing in a bag.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Number(Fraction),
    Label(String),
}

impl Default for Item {
    fn default() -> Self {
        Self::Label(String::new())
    }
}

/// Whether the notation reads it as one word, just as it is.
pub fn is_word(text: &str) -> bool {
    matches!(&tokens(text)[..], [only] if only.kind == TokenKind::Word(text.into()))
}

/// In quotation marks, and as the notation then reads it.
fn quoted(label: &str) -> Option<(String, String)> {
    ['"', '\''].into_iter().find_map(|mark| {
        let quoted = format!("{mark}{label}{mark}");
        let [only] = &tokens(&quoted)[..] else { return None };
        if let TokenKind::Quoted(read) = &only.kind { Some((quoted.clone(), read.clone())) } else { None }
    })
}

impl Item {
    pub fn shown(&self) -> String {
        match self {
            Self::Number(number) => exactly(number, MOST_PLACES).unwrap_or_else(|| number.to_string()),
            Self::Label(label) => label.clone(),
        }
    }

    /// In the notation.
    pub fn written(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Label(label) if is_word(label) && label != "n" && !label.eq_ignore_ascii_case("deck") => {
                label.clone()
            }
            Self::Label(label) => quoted(label).map(|(quoted, _)| quoted).unwrap_or_default(),
        }
    }

    pub fn whole(&self) -> Option<i64> {
        if let Self::Number(number) = self {
            i64::try_from(number.numerator()).ok().filter(|_| number.is_int())
        } else {
            None
        }
    }
}

/// The items of a bag or a list, with each long run of whole numbers as a range.
pub fn written_as_bag(items: &[Item]) -> String {
    let follows = |one: &Item, next: &Item| {
        one.whole().is_some_and(|one| next.whole().is_some() && next.whole() == one.checked_add(1))
    };
    let run = |run: &[Item]| match run {
        [first, _, _, .., last] => format!("{}..{}", first.written(), last.written()),
        _ => run.iter().map(Item::written).collect::<Vec<_>>().join(", "),
    };
    format!("{{{}}}", items.chunk_by(follows).map(run).collect::<Vec<_>>().join(", "))
}

/// A list, unless it is so long that a bag's ranges are needed.
pub fn written_as_choice(items: &[Item]) -> String {
    if items.len() > 12 {
        return written_as_bag(items);
    }
    format!("[{}]", items.iter().map(Item::written).collect::<Vec<_>>().join(", "))
}

pub fn label(typed: &str) -> Result<Item, InputError> {
    let label = input::name(typed)?;
    if label.chars().count() > MOST_LABEL_CHARS {
        return Err(InputError::TooLong { limit: MOST_LABEL_CHARS });
    }
    quoted(&label).map(|(_, read)| Item::Label(read)).ok_or_else(|| InputError::BrokenRule(say!(text::both_quotes)))
}

pub fn number(typed: &str) -> Result<Fraction, InputError> {
    Ok(input::signed_number(typed)?.value)
}

/// A number if it reads as one, so that prizes and points can be added up.
pub fn item(typed: &str) -> Result<Item, InputError> {
    number(typed).map(Item::Number).or_else(|_| label(typed))
}

fn range(typed: &str) -> Option<[i64; 2]> {
    let folded = input::fold(typed).ok()?;
    let end = |text: &str| Item::Number(number(text.trim_end_matches("まで")).ok()?).whole();
    RANGE_SIGNS.into_iter().find_map(|sign| {
        // The first character may be a minus sign.
        let (at, _) = folded.match_indices(sign).find(|(at, _)| *at > 0)?;
        Some([end(&folded[..at])?, end(&folded[at + sign.len()..])?])
    })
}

fn add_items(typed: &str, items: &mut Vec<Item>) -> Result<(), InputError> {
    let too_many = || InputError::BrokenRule(say!(text::too_many_items, most = MAX_LIST as u64));
    match range(typed) {
        Some([low, high]) if low > high => return Err(InputError::BrokenRule(say!(text::backwards_range))),
        Some([low, high]) if high.abs_diff(low) >= MAX_LIST as u64 => return Err(too_many()),
        Some([low, high]) => items.extend((low..=high).map(|number| Item::Number(number.into()))),
        None => items.push(item(typed)?),
    }
    if items.len() > MAX_LIST { Err(too_many()) } else { Ok(()) }
}

/// With commas between them, or else spaces. `1-6` stands for six numbers.
pub fn items(typed: &str) -> Result<Vec<Item>, InputError> {
    const COMMAS: [char; 6] = [',', '，', '、', '､', ';', '・'];
    let folded = input::fold(typed)?;
    let parts: Vec<&str> = typed.split(COMMAS).map(str::trim).filter(|part| !part.is_empty()).collect();
    let starts_like_thousands =
        |rest: &str| rest.starts_with('0') && rest.chars().take_while(char::is_ascii_digit).count() == 3;
    if folded.split(',').skip(1).any(starts_like_thousands) {
        return Err(InputError::BrokenRule(say!(text::thousands_in_list)));
    }
    let mut items = Vec::new();
    for part in &parts {
        let is_numeric = |word: &str| range(word).is_some() || number(word).is_ok();
        let is_one_range = range(part).is_some() && !part.split_whitespace().all(is_numeric);
        let has_several = !is_one_range && (parts.len() == 1 || part.split_whitespace().all(is_numeric));
        let words: Vec<&str> = if has_several { part.split_whitespace().collect() } else { vec![part] };
        for word in words {
            add_items(word, &mut items)?;
        }
    }
    if items.is_empty() { Err(InputError::Empty) } else { Ok(items) }
}

pub fn numbers(typed: &str) -> Result<Vec<Item>, InputError> {
    let items = items(typed)?;
    match items.iter().find(|item| matches!(item, Item::Label(_))) {
        Some(label) => Err(InputError::BrokenRule(say!(text::not_a_number, found = label.shown()))),
        None => Ok(items),
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Chance {
    pub value: Fraction,
    /// In the notation: as a percentage, a decimal or a fraction, whichever was typed.
    pub written: String,
}

impl Chance {
    /// What is left of 1 after these, written as the first of them is. It is negative if they are too large.
    pub fn rest(chances: &[Self]) -> Self {
        let value = chances.iter().fold(Fraction::ONE, |rest, chance| rest - &chance.value);
        let like = chances.first().map_or("", |chance| &chance.written);
        Self::new(value, like.contains('/'), like.contains('%'))
    }

    fn new(value: Fraction, is_fraction: bool, is_percentage: bool) -> Self {
        let decimal = if is_percentage {
            exactly(&(&value * Fraction::from(100)), MOST_PLACES).map(|digits| digits + "%")
        } else {
            exactly(&value, MOST_PLACES).filter(|_| !is_fraction)
        };
        Self { written: decimal.unwrap_or_else(|| value.to_string()), value }
    }
}

pub fn chance(typed: &str) -> Result<Chance, InputError> {
    let value = input::probability(typed)?.value().clone();
    let how = input::number(typed)?;
    Ok(Chance::new(value, how.is_fraction, how.is_percentage))
}

/// `{a: 2%, b: rest}`. There is a chance for every item but the last.
pub fn written_with_chances(items: &[Item], chances: &[Chance]) -> String {
    let weights = chances.iter().map(|chance| chance.written.as_str()).chain(["rest"]);
    let entries: Vec<String> =
        items.iter().zip(weights).map(|(item, weight)| format!("{}: {weight}", item.written())).collect();
    format!("{{{}}}", entries.join(", "))
}

pub fn written_with_counts(counts: &[(Item, u32)]) -> String {
    let entries: Vec<String> = counts.iter().map(|(item, count)| format!("{}: {count}", item.written())).collect();
    format!("{{{}}}", entries.join(", "))
}

/// For a sentence.
pub fn told(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts, say!(text::comma))
}

pub fn told_counts(counts: &[(Item, u32)]) -> Text {
    told(counts.iter().map(|(item, count)| say!(text::so_many, item = item.shown(), count = *count)))
}

/// A list, with its long runs as ranges.
pub fn told_items(items: &[Item]) -> Text {
    written_as_bag(items).trim_matches(['{', '}']).replace("..", "–").replace('"', "").into()
}

/// Says so if two of them are the same.
pub fn repeated(items: &[Item]) -> Option<Text> {
    let mut seen = std::collections::BTreeSet::new();
    Some(say!(text::same_name, name = items.iter().find(|item| !seen.insert(*item))?.shown()))
}
