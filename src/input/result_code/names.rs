//! The name or seat that stands beside each code in a chat or a list.

use super::{Found, find_codes};
use crate::input::shortened_name;

/// What people say around a code.
const CHATTER: &str = "am pm my mine me code codes result is its it's here here's this hi hello ok thanks sorry \
                       the anonymous sir miss teacher";
const JAPANESE_CHATTER: [&str; 10] = [
    "結果コードは",
    "結果コード",
    "コードは",
    "コード",
    "です",
    "よろしく",
    "お願いします",
    "私の",
    "わたしの",
    "先生",
];
/// Anything longer is a message, and no name.
const MOST_WORDS: usize = 5;

fn is_date_or_time(word: &str) -> bool {
    let marks = word.matches([':', '/', '：']).count() + word.matches(['-', '.']).count() / 2;
    word.starts_with(|symbol: char| symbol.is_numeric()) && word.ends_with(char::is_alphanumeric) && marks > 0
        || word.starts_with("GMT")
}

fn name_in(text: &str) -> String {
    let text = JAPANESE_CHATTER.iter().fold(text.to_owned(), |text, chatter| text.replace(chatter, " "));
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;\"[]、，。「」".contains(symbol));
    let is_chatter = |word: &str| CHATTER.split_whitespace().any(|chatter| word.eq_ignore_ascii_case(chatter));
    let words: Vec<&str> = words
        .filter(|word| !is_date_or_time(word) && !word.contains('@'))
        .map(|word| word.trim_matches(|symbol: char| !symbol.is_alphanumeric()))
        .filter(|word| !word.is_empty() && !is_chatter(word))
        .collect();
    if words.len() > MOST_WORDS { String::new() } else { shortened_name(&words.join(" ")) }
}

/// Each code of one line, with the name on its side of it.
fn in_line(line: &str) -> Vec<(Found, String)> {
    let (codes, places): (Vec<Found>, Vec<_>) = find_codes(line).into_iter().unzip();
    let starts = [0].into_iter().chain(places.iter().map(|place| place.end));
    let ends = places.iter().map(|place| place.start).chain([line.len()]);
    let gaps: Vec<&str> = starts.zip(ends).map(|(start, end)| &line[start..end]).collect();
    let names = match gaps[..] {
        [_] => Vec::new(),
        [before, after] => vec![name_in(&format!("{before} {after}"))],
        _ => gaps[usize::from(name_in(gaps[0]).is_empty())..].iter().map(|gap| name_in(gap)).collect(),
    };
    codes.into_iter().zip(names).collect()
}

/// Every code in a text, and everything that looks like one, with its name. That is empty if there is none.
pub fn named_codes(text: &str) -> Vec<(Found, String)> {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let mut found: Vec<Vec<(Found, String)>> = lines.iter().map(|line| in_line(line)).collect();
    // A chat puts each sender on the line above the message.
    let with_codes: Vec<usize> = (0..lines.len()).filter(|place| !found[*place].is_empty()).collect();
    if with_codes.len() > 1 && with_codes.iter().all(|place| *place > 0 && found[place - 1].is_empty()) {
        for place in with_codes {
            if let [(_, name)] = &mut found[place][..]
                && name.is_empty()
            {
                *name = name_in(lines[place - 1]);
            }
        }
    }
    found.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        named_codes(&text.replace("CODE", "K1-60DBS-QG65F-ZZGZS")).into_iter().map(|(_, name)| name).collect()
    }

    #[test]
    fn a_name_is_kept_and_the_chatter_around_it_is_not() {
        for text in [
            "12 Ann CODE\n7 Bo CODE",
            "CODE\t12\tAnn\r\nCODE\t7\tBo",
            "12 Ann: CODE, 7 Bo: CODE",
            "CODE 12 Ann CODE 7 Bo",
            "[10:31] 12 Ann: my code is CODE\n[10:32 AM] 7 Bo: CODEです。",
            "\"2026/05/12 10:31:02 AM GMT+9\",\"a@example.org\",\"12\",\"Ann\",\"CODE\"\n2026-05-12,7,Bo,CODE",
            "12 Ann 10:31\nCODE\n\n7 Bo 10:32\nCODE",
            "12 Ann K1-60DBS-QG65F-ZZGZ7\n7 Bo CODE",
        ] {
            assert_eq!(names(text), ["12 Ann", "7 Bo"], "{text}");
        }
        assert_eq!(names("Results of period 2\nCODE\nCODE"), ["", ""]);
        assert_eq!(names("I got a lot of goats when I stayed CODE"), [""]);
    }
}
