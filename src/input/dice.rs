//! Dice notation, such as `2d6+3`, `4d6kh3` or `d{0,0,4,4,4,4}`: read, and written back.

use super::InputError;
use super::fold::{fold, fold_char};
use crate::probability::dice::{Die, Keep, MAX_VALUE, Roll, Side, SideError};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceFault {
    ExpectedTerm,
    ExpectedFace,
    UnclosedFaces,
    Unexpected,
    Side(SideError),
}

struct Parser<'a> {
    text: &'a str,
    /// Each folded symbol, with the bytes of the text that it came from.
    symbols: Vec<(char, Range<usize>)>,
    next: usize,
}

impl Parser<'_> {
    fn take(&mut self, wanted: &str) -> bool {
        let ahead = self.symbols[self.next..].iter().map(|(symbol, _)| *symbol).take(wanted.len());
        let found = ahead.eq(wanted.chars());
        self.next += if found { wanted.len() } else { 0 };
        found
    }

    /// Marks the symbols from `start` up to here, or else the next one.
    fn fail(&self, fault: DiceFault, start: usize) -> InputError {
        let end = self.text.len()..self.text.len();
        let bytes = |index: usize| self.symbols.get(index).map_or(&end, |(_, bytes)| bytes);
        let (from, to) = (bytes(start).start, bytes(self.next.max(start + 1) - 1).end);
        InputError::Dice {
            fault,
            parts: [&self.text[..from], &self.text[from..to], &self.text[to..]].map(String::from),
        }
    }

    /// Anything too large is read as just past every limit.
    fn number(&mut self) -> Option<u32> {
        let mut number = None;
        while let Some(digit) = self.symbols.get(self.next).and_then(|(symbol, _)| symbol.to_digit(10)) {
            number = Some((number.unwrap_or(0) * 10 + i64::from(digit)).min(MAX_VALUE + 1));
            self.next += 1;
        }
        number.map(|number| number as u32)
    }

    fn sign(&mut self) -> Option<i64> {
        if self.take("-") { Some(-1) } else { self.take("+").then_some(1) }
    }

    fn die(&mut self) -> Result<Die, InputError> {
        if self.take("%") {
            return Ok(Die::Numbered(100));
        }
        if !self.take("{") {
            return Ok(Die::Numbered(self.number().unwrap_or(6)));
        }
        let mut faces = Vec::new();
        loop {
            let sign = self.sign().unwrap_or(1);
            faces.push(sign * i64::from(self.number().ok_or_else(|| self.fail(DiceFault::ExpectedFace, self.next))?));
            if self.take("}") {
                return Ok(Die::Custom(faces));
            }
            if !self.take(",") {
                return Err(self.fail(DiceFault::UnclosedFaces, self.next));
            }
        }
    }

    fn keep(&mut self, count: u32) -> Keep {
        let Some(word) = ["kh", "kl", "dh", "dl", "k"].into_iter().find(|word| self.take(word)) else {
            return Keep::All;
        };
        let number = self.number().unwrap_or(1);
        match word {
            "kl" => Keep::Lowest(number),
            "dh" => Keep::Lowest(count.saturating_sub(number)),
            "dl" => Keep::Highest(count.saturating_sub(number)),
            _ => Keep::Highest(number),
        }
    }

    fn side(&mut self) -> Result<Side, InputError> {
        let (mut rolls, mut bonus) = (Vec::new(), 0);
        let mut sign = self.sign().or(Some(1));
        while let Some(this_sign) = sign {
            let (start, number) = (self.next, self.number());
            if self.take("d") {
                let (count, die) = (number.unwrap_or(1), self.die()?);
                let roll = Roll { count, die, keep: self.keep(count), subtracted: this_sign < 0 };
                roll.check().map_err(|error| self.fail(DiceFault::Side(error), start))?;
                rolls.push(roll);
            } else {
                let number = i64::from(number.ok_or_else(|| self.fail(DiceFault::ExpectedTerm, start))?);
                if number > MAX_VALUE {
                    return Err(self.fail(DiceFault::Side(SideError::TooLarge), start));
                }
                bonus += this_sign * number;
            }
            sign = self.sign();
        }
        if self.next < self.symbols.len() {
            return Err(self.fail(DiceFault::Unexpected, self.next));
        }
        Side::new(rolls, bonus).map_err(|error| self.fail(DiceFault::Side(error), 0))
    }
}

pub fn dice(text: &str) -> Result<Side, InputError> {
    fold(text)?;
    let symbols = text.char_indices().filter_map(|(at, symbol)| Some((fold_char(symbol)?, at..at + symbol.len_utf8())));
    Parser { text, symbols: symbols.collect(), next: 0 }.side()
}

pub fn dice_notation(side: &Side) -> String {
    let group = |roll: &Roll| {
        let die = match &roll.die {
            Die::Numbered(sides) => sides.to_string(),
            Die::Custom(faces) => format!("{{{}}}", faces.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
        };
        let keep = match roll.keep {
            Keep::All => String::new(),
            Keep::Highest(kept) => format!("kh{kept}"),
            Keep::Lowest(kept) => format!("kl{kept}"),
        };
        format!("{}{}d{die}{keep}", if roll.subtracted { '-' } else { '+' }, roll.count)
    };
    let mut text: String = side.rolls().iter().map(group).collect();
    if side.bonus() != 0 || text.is_empty() {
        text += &format!("{:+}", side.bonus());
    }
    text.trim_start_matches('+').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_form() {
        for (text, plain) in [
            ("5d6", "5d6"),
            ("2D6 + 3", "2d6+3"),
            ("２ｄ６＋３", "2d6+3"),
            ("d20", "1d20"),
            ("2d", "2d6"),
            ("d%", "1d100"),
            ("3d8−1d4", "3d8-1d4"),
            ("3d8ー1d4", "3d8-1d4"),
            ("-d4-2+1", "-1d4-1"),
            ("4d6kh3", "4d6kh3"),
            ("4d6kl1", "4d6kl1"),
            ("4d6dh1", "4d6kl3"),
            ("4ddl", "4d6kh3"),
            ("d{0,0,4,4,4,4}", "1d{0,0,4,4,4,4}"),
            ("４ｄ｛ー１、０、１｝", "4d{-1,0,1}"),
            ("3", "3"),
            ("0", "0"),
            ("1000d20", "1000d20"),
            ("20d1000+19d2", "20d1000+19d2"),
            ("20d100kh19", "20d100kh19"),
            ("3d{0,1,1000000}", "3d{0,1,1000000}"),
        ] {
            assert_eq!(dice(text).map(|side| dice_notation(&side)).as_deref(), Ok(plain), "{text}");
            assert_eq!(dice(text), dice(plain));
        }
    }

    #[test]
    fn marks_the_place_of_each_fault() {
        use DiceFault::*;
        for (marked, expected) in [
            ("1+[2d0]", Side(SideError::NoFaces)),
            ("[0d6]", Side(SideError::NoDice)),
            ("2d6+[]", ExpectedTerm),
            ("[a]bc", ExpectedTerm),
            ("[4d6kh5]", Side(SideError::BadKeep)),
            ("[4d6dl4]", Side(SideError::BadKeep)),
            ("d{[}]", ExpectedFace),
            ("d{1,2[]", UnclosedFaces),
            ("２ｄ６ [！]", Unexpected),
            ("2d6[²]", Unexpected),
            ("[1001d6]", Side(SideError::TooManyDice)),
            ("[1000d6+d6]", Side(SideError::TooManyDice)),
            ("[d1001]", Side(SideError::TooManyFaces)),
            ("[20d1000+20d2]", Side(SideError::TooManyTotals)),
            ("[21d6kh3]", Side(SideError::TooBigToKeep)),
            ("[2d101kh1]", Side(SideError::TooBigToKeep)),
            ("[99999999999999999999]-99999999999", Side(SideError::TooLarge)),
        ] {
            let Err(InputError::Dice { fault, parts: [before, at, after] }) = dice(&marked.replace(['[', ']'], ""))
            else {
                panic!("{marked}")
            };
            assert_eq!((fault, format!("{before}[{at}]{after}").as_str()), (expected, marked));
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    proptest::proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn any_text_is_read_or_marked(text in "\\PC{0,12}|([0-9]{1,4}|d|ｄ|kh|dl|[-+{},% ー]){0,8}") {
            match dice(&text) {
                Ok(side) => proptest::prop_assert_eq!(dice(&dice_notation(&side)), Ok(side)),
                Err(InputError::Dice { parts, .. }) => proptest::prop_assert_eq!(parts.concat(), text),
                Err(error) => proptest::prop_assert_eq!(error, InputError::Empty),
            }
        }
    }
}
