//! A student's result as a code that can be read aloud: `K1-` and three groups of five symbols.
//!
//! The symbols are Crockford's base 32. They hold 12 bits of experiment, 20 of random id, four counts of 7 bits,
//! and a 15-bit CRC that catches any one wrong symbol and any swap of neighbours.

mod names;
mod search;

pub use names::named_codes;
pub use search::find_codes;

use super::code_symbols::{ALPHABET, CHECKSUM, symbol_value};

pub const MAX_CODE_TRIALS: u32 = 127;

const VERSION: u8 = 1;
const SYMBOLS: usize = 15;
/// With the letter K and the version.
const LENGTH: usize = SYMBOLS + 2;
const ID_BITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResultCode {
    pub experiment: u16,
    pub player: u32,
    /// Successes and trials, for each of two arms.
    pub counts: [(u32, u32); 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Code(ResultCode),
    Mistyped(String),
    /// It may also be mistyped: this release cannot tell.
    Newer(String),
}

impl ResultCode {
    pub fn fresh(experiment: u16, entropy: u64) -> Self {
        Self { experiment, player: (entropy % (1 << ID_BITS)) as u32, counts: [(0, 0); 2] }
    }

    pub fn trials(&self) -> u32 {
        self.counts[0].1 + self.counts[1].1
    }

    fn bits(&self) -> u128 {
        let head = u64::from(self.experiment) << ID_BITS | u64::from(self.player);
        let data = self.counts.iter().fold(head, |data, (hits, trials)| data << 14 | u64::from(hits << 7 | trials));
        u128::from(data) << 15 | u128::from(CHECKSUM.checksum(&(u64::from(VERSION) << 60 | data).to_be_bytes()))
    }

    /// From upper-case letters and digits alone.
    fn decode(text: &str) -> Option<Self> {
        let [b'K', version, symbols @ ..] = text.as_bytes() else { return None };
        let bits = symbols.iter().try_fold(0u128, |bits, symbol| Some(bits << 5 | symbol_value(*symbol)? as u128))?;
        let field = |shift: u32, width: u32| (bits >> (15 + shift)) as u32 & ((1 << width) - 1);
        let counts = [14, 0].map(|shift| (field(shift + 7, 7), field(shift, 7)));
        let code = Self { experiment: field(48, 12) as u16, player: field(28, ID_BITS), counts };
        let is_valid = text.len() == LENGTH && symbol_value(*version)? == usize::from(VERSION) && code.bits() == bits;
        (is_valid && counts.iter().all(|(hits, trials)| hits <= trials)).then_some(code)
    }

    /// The code, if `text` holds just one.
    pub fn parse(text: &str) -> Option<Self> {
        if let [(Found::Code(code), _)] = find_codes(text)[..] { Some(code) } else { None }
    }
}

impl std::fmt::Display for ResultCode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "K{VERSION}")?;
        (0..SYMBOLS).try_for_each(|place| {
            let symbol = ALPHABET[(self.bits() >> (5 * (SYMBOLS - 1 - place))) as usize % 32];
            write!(formatter, "{}{}", if place % 5 == 0 { "-" } else { "" }, char::from(symbol))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: ResultCode = ResultCode { experiment: 0x301, player: 0xABCDE, counts: [(3, 10), (127, 127)] };
    /// Worked out apart from this code. Students may hold codes like it for good.
    const WRITTEN: &str = "K1-60DBS-QG65F-ZZGZS";

    fn find_codes(text: &str) -> Vec<Found> {
        super::find_codes(text).into_iter().map(|(found, _)| found).collect()
    }

    #[test]
    fn a_code_is_found_however_it_is_typed() {
        assert_eq!(CODE.to_string(), WRITTEN);
        let wide: String = WRITTEN.chars().map(|symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap()).collect();
        let forms = [
            WRITTEN.to_lowercase(),
            WRITTEN.replace('-', ""),
            WRITTEN.replace('-', " "),
            WRITTEN.replace('-', " ー "),
            WRITTEN.replace('1', "l").replace('0', "O"),
            wide,
        ];
        for form in forms {
            let chat = format!("2026-12-25 10:31 090-1234-5678 well-known-words ok {form}です。\nK1 {form},me-{form}");
            assert_eq!(find_codes(&chat), [const { Found::Code(CODE) }; 3], "{form}");
        }
    }

    #[test]
    fn every_single_slip_is_named_and_not_counted() {
        let mut slips: Vec<Vec<u8>> = Vec::new();
        for place in (0..WRITTEN.len()).filter(|place| WRITTEN.as_bytes()[*place] != b'-') {
            let with = |change: &dyn Fn(&mut Vec<u8>)| {
                let mut slip = WRITTEN.as_bytes().to_vec();
                change(&mut slip);
                slip
            };
            slips.extend(ALPHABET.iter().map(|symbol| with(&|slip| slip[place] = *symbol)));
            slips.push(with(&|slip| _ = slip.remove(place)));
            slips.push(with(&|slip| slip.insert(place, b'7')));
            slips.extend(
                (place + 1..WRITTEN.len())
                    .find(|next| WRITTEN.as_bytes()[*next] != b'-')
                    .map(|next| with(&|slip| slip.swap(place, next))),
            );
        }
        for slip in slips.into_iter().map(|slip| String::from_utf8(slip).unwrap()).filter(|slip| slip != WRITTEN) {
            assert!(
                matches!(find_codes(&format!("mine is {slip} thanks"))[..], [Found::Mistyped(_) | Found::Newer(_)]),
                "{slip}"
            );
        }
        assert!(matches!(find_codes(&WRITTEN.replace("K1", "K2"))[..], [Found::Newer(_)]));
    }
}
