//! Errors, worded in the reader's language.

use super::{Label, Text};
use crate::input::InputError;
use crate::link::Problem;

/// How much of a bad value is quoted back.
const QUOTED_CHARS: usize = 40;

pub fn cause(error: &InputError) -> Text {
    let number = |limit: &usize| Text::from(*limit as u64);
    match error {
        InputError::Empty => Label("It is empty.", "空欄です。").into(),
        InputError::TooLong { limit } => {
            Label("It is longer than {0} characters.", "{0}文字を超えています。").with([number(limit)])
        }
        InputError::NotAProbability => Label(
            "That is not a probability. Write it like 1/4, 0.25 or 25%.",
            "確率として読み取れません。1/4、0.25、25% のように書いてください。",
        )
        .into(),
        InputError::NotACount => {
            Label("That is not a number. Write it like 100.", "数として読み取れません。100 のように書いてください。")
                .into()
        }
        InputError::ZeroDenominator => Label("A denominator cannot be 0.", "分母を0にはできません。").into(),
        InputError::Negative => Label("It cannot be negative.", "負の数は使えません。").into(),
        InputError::AboveOne { suggestion: None } => Label("A probability is at most 1.", "確率は1以下です。").into(),
        InputError::AboveOne { suggestion: Some(percentage) } => {
            Label("A probability is at most 1. Did you mean {0}?", "確率は1以下です。{0} のことですか？")
                .with([quote(percentage)])
        }
        InputError::TooManyDigits { limit } => {
            Label("Use at most {0} digits.", "{0}けた以内で書いてください。").with([number(limit)])
        }
        InputError::NotWhole => Label("It must be a whole number.", "整数にしてください。").into(),
        InputError::OutOfRange(range) if range.start() == range.end() => {
            Label("Here it can only be {0}.", "ここで使えるのは{0}だけです。").with([(*range.start()).into()])
        }
        InputError::OutOfRange(range) => Label("It must be from {0} to {1}.", "{0}以上{1}以下にしてください。")
            .with([(*range.start()).into(), (*range.end()).into()]),
        InputError::NotOneOf(names) => {
            Label("It must be one of: {0}.", "使えるのは {0} です。").with([names.join(", ").into()])
        }
        InputError::NeedsThreeDoors => {
            Label("This host needs three doors.", "この司会者はドアが3枚のときだけ使えます。").into()
        }
    }
}

fn quote(text: &str) -> Text {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }.into()
}

pub fn problem(problem: &Problem) -> Text {
    match problem {
        Problem::Link(error) => Label(
            "This link’s settings cannot be used. {0} Using the defaults instead.",
            "このリンクの設定は使えません。{0}かわりに初期設定を使います。",
        )
        .with([cause(error)]),
        Problem::Value { key, text, cause: error, instead } => Label(
            "The link’s “{0}={1}” cannot be used. {2} Using {3} instead.",
            "リンクの「{0}={1}」は使えません。{2}かわりに {3} を使います。",
        )
        .with([(*key).into(), quote(text), cause(error), instead.as_str().into()]),
    }
}
