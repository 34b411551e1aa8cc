//! Successes and trials in one cell, as people write them.

use super::Counts;

/// Words around a score that leave its meaning as it is. Any other, such as "lost", makes the cell no score.
const BEFORE: [&str; 6] = ["iwon", "wewon", "won", "wins", "got", ":"];
const AFTER: [&str; 14] = [
    "games",
    "times",
    "wins",
    "won",
    "です",
    "ました",
    "った",
    "当たり",
    "当た",
    "あたり",
    "アタリ",
    "成功",
    "勝ち",
    "回",
];

fn number(text: &str) -> Option<u64> {
    let digits = ["回", "戦", "勝", "wins"].iter().fold(text, |rest, unit| rest.trim_end_matches(unit));
    digits.parse::<u32>().ok().map(u64::from)
}

fn two_numbers(text: &str, joint: &str) -> Option<(u64, u64)> {
    let (one, other) = text.split_once(joint)?;
    number(one).zip(number(other))
}

/// From `11勝4敗`, or with ties, `11勝4敗2分`.
fn record(text: &str) -> Option<(u64, u64)> {
    let (decided, tied) = text.split_once('敗')?;
    let (won, lost) = two_numbers(decided, "勝")?;
    let tied = if tied.is_empty() { 0 } else { number(tied.trim_end_matches(['引', 'き', '分', 'け']))? };
    Some((won, won + lost + tied))
}

/// `folded` has no spaces or capitals.
pub fn parse(folded: &str) -> Option<Counts> {
    let text = BEFORE.iter().fold(folded, |rest, word| rest.trim_start_matches(word));
    let text = AFTER.iter().fold(text, |rest, word| rest.trim_end_matches(word));
    let successes_first = || ["/", "outof", "of"].into_iter().find_map(|joint| two_numbers(text, joint));
    let trials_first = || ["中", "のうち", "戦"].into_iter().find_map(|joint| two_numbers(text, joint));
    let (successes, trials) =
        successes_first().or_else(|| trials_first().map(|(all, won)| (won, all))).or_else(|| record(text))?;
    (trials > 0).then_some(Counts { successes, trials })
}
