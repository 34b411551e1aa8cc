//! A cell's words, ready to be looked up in lists.
//!
//! A list has spaces between its entries. An entry in Latin letters matches a whole word, or with `_` a run of
//! words. Any other entry matches anywhere, since Japanese has no spaces.

use crate::input::fold::fold_char;

/// More of a cell than this says nothing about what it holds.
const LONGEST: usize = 200;
const NEGATIONS: &str = "no not non never without didnt dont doesnt cant couldnt";
/// They can stand between a negation and its verb.
const FILLERS: &str = "a an the to you i we get";
/// What a Japanese verb's stem may take before its negative ending.
const INFLECTIONS: [char; 12] = ['し', 'ら', 'て', 'ち', 'り', 'れ', 'を', 'け', 'わ', 'か', 'が', '出'];
const NEGATIVE_PREFIXES: [char; 3] = ['未', '不', '非'];
const NEGATIVE_ENDINGS: [&str; 8] = ["ない", "なか", "なく", "ませ", "ず", "せず", "なし", "無"];

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// In one width and case, with no spaces.
    pub plain: String,
    /// Its runs of Latin letters.
    words: Vec<String>,
}

fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.split_whitespace()
}

impl Phrase {
    pub fn new(text: &str) -> Self {
        let mut plain = String::new();
        let mut spaced = String::new();
        let mut follows_small_letter = false;
        for symbol in text.chars().take(LONGEST).filter(|symbol| !matches!(symbol, '\'' | '’' | '\u{fe0f}')) {
            // Folding would make a hyphen of the long vowel mark.
            let folded = if symbol == 'ー' { Some(symbol) } else { fold_char(symbol) };
            plain.extend(folded);
            // As in `StayWins`.
            if follows_small_letter && symbol.is_ascii_uppercase() {
                spaced.push(' ');
            }
            spaced.push(folded.filter(|plain| plain.is_ascii_alphabetic() || *plain == '.').unwrap_or(' '));
            follows_small_letter = symbol.is_ascii_lowercase();
        }
        // "No." is a number, and no negation.
        let is_number_sign = plain != "no." && !plain.starts_with("no.i");
        let spaced = if is_number_sign { format!(" {spaced}").replace(" no.", " number ") } else { spaced };
        let words = spaced.split([' ', '.']).filter(|word| !word.is_empty()).map(String::from).collect();
        Self { plain, words }
    }

    /// The whole phrase as a list would hold it: without punctuation, "number of", or a unit in brackets.
    pub fn bare(&self) -> String {
        let mut bare = self.plain.replace(['_', ':', '*', '.', '!', '【', '】', '■', '「', '」'], "");
        for unit in ["(n)", "(回)", "[回]", "(count)", "(回数)"] {
            bare = bare.replace(unit, "");
        }
        let counted = ["numberof", "noof", "#of"].into_iter().find_map(|start| bare.strip_prefix(start));
        counted.map(String::from).unwrap_or(bare)
    }

    pub fn has_number(&self) -> bool {
        self.plain.contains(|symbol: char| symbol.is_ascii_digit())
    }

    pub fn is(&self, list: &str) -> bool {
        let bare = self.bare();
        listed(list).any(|entry| entry == bare)
    }

    pub fn ends_with_word(&self, word: &str) -> bool {
        self.words.last().is_some_and(|last| last == word)
    }

    pub fn mentions(&self, list: &str) -> bool {
        listed(list).any(|entry| {
            if entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                self.words.iter().any(|word| word == entry)
            } else if entry.contains('_') {
                self.plain.contains(&entry.replace('_', ""))
            } else {
                self.plain.contains(entry)
            }
        })
    }

    fn is_negated_word(&self, place: usize) -> bool {
        let before = |steps: usize, list: &str| {
            place.checked_sub(steps).is_some_and(|place| listed(list).any(|entry| entry == self.words[place]))
        };
        // In "No wins" the first word is short for "number".
        let is_number_of = before(1, "no") && self.words[place].ends_with('s');
        before(1, NEGATIONS) && !is_number_of || before(1, FILLERS) && before(2, NEGATIONS)
    }

    /// Which of two opposites it speaks of, given the stems of each. A negated stem speaks of the other.
    pub fn sides(&self, stems: &[String; 2]) -> [bool; 2] {
        let mut sides = [false; 2];
        for (side, stem) in (0..2).flat_map(|side| listed(&stems[side]).map(move |stem| (side, stem))) {
            if stem.is_ascii() {
                for place in (0..self.words.len()).filter(|place| self.words[*place] == stem) {
                    sides[side ^ usize::from(self.is_negated_word(place))] = true;
                }
                continue;
            }
            for (start, _) in self.plain.match_indices(stem) {
                let ending = self.plain[start + stem.len()..].trim_start_matches(INFLECTIONS);
                let is_negated = NEGATIVE_ENDINGS.iter().any(|negative| ending.starts_with(negative))
                    || self.plain[..start].ends_with(NEGATIVE_PREFIXES);
                sides[side ^ usize::from(is_negated)] = true;
            }
        }
        sides
    }

    /// The same, if it speaks of one alone.
    pub fn side(&self, stems: &[String; 2]) -> Option<usize> {
        let [first, second] = self.sides(stems);
        (first != second).then_some(usize::from(second))
    }
}
