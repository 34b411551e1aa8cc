//! A first guess at each column, from its own header and cells alone.

use super::profile::{Content, Profile};
use crate::input::tallies::header::Topic;
use crate::input::tallies::plan::Role;

/// A column with more different words than this holds no choices or results.
const MOST_WORDS: usize = 8;
/// Words for yes, no and a tie.
const MOST_ANSWERS: usize = 3;

/// All but the first depend on what the other columns are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draft {
    Is(Role),
    /// Yes and no: a game's result, or whether a choice was made.
    Marks,
    /// Counts headed only by a choice.
    OnlyArm,
    /// Counts headed only by a round, or scores such as 7/20.
    MaybeSuccesses,
    /// Counts headed `Trial` or `Game`, which may number the rows.
    MaybeTrials,
    Ties,
    /// How many games had the row's result.
    Frequency,
    /// Counts headed only `Total`.
    Total,
    /// Many different words, under a header that speaks of successes or of failures.
    Unread(Role),
    /// Words that will do as names, if there are no better.
    MaybeName,
    /// Counts of which the header says nothing.
    Unknown,
    /// No guess is safe.
    Undecided,
}

fn of_counts(profile: &Profile) -> Draft {
    use Topic::{Choice, Class, Failures, Index, Name, Remark, Result, Seat, Successes, Ties, Trials};
    let cues = &profile.cues;
    let topic = cues.first_of(&[Successes, Failures, Ties, Seat, Trials, Index, Choice, Result, Name, Class, Remark]);
    let names_one_game = cues.arm.is_some() || cues.is_numbered || matches!(topic, Some(Choice | Result));
    match topic {
        Some(Successes) => Draft::Is(Role::Successes),
        Some(Failures) => Draft::Is(Role::Failures),
        Some(Ties) => Draft::Ties,
        Some(Seat) if cues.has(Index) => Draft::Is(Role::Ignore),
        Some(Seat | Name) => Draft::Is(Role::Group),
        Some(Trials) if profile.is_serial() && !cues.is_running => Draft::MaybeTrials,
        Some(Trials) => Draft::Is(Role::Trials),
        Some(Class | Remark) => Draft::Is(Role::Ignore),
        Some(Index) if profile.is_serial() && !cues.is_numbered => Draft::MaybeTrials,
        _ if names_one_game && profile.is_zero_or_one() => Draft::Marks,
        Some(Choice) => Draft::Is(Role::Choice),
        _ if cues.is_total => Draft::Total,
        _ if cues.is_numbered || cues.games_each.is_some() || topic == Some(Result) => Draft::MaybeSuccesses,
        _ if cues.arm.is_some() => Draft::OnlyArm,
        Some(Index) => Draft::MaybeTrials,
        _ => Draft::Unknown,
    }
}

fn of_words(profile: &Profile) -> Draft {
    use Topic::{Choice, Code, Experiment, Failures, Name, Remark, Result, Seat, Successes, Trials};
    let cues = &profile.cues;
    let has_few_words = profile.variety <= MOST_WORDS;
    let is_unread = profile.variety > MOST_ANSWERS && !cues.has(Remark);
    match (cues.exact, cues.first_of(&[Successes, Failures, Seat, Code, Choice, Result, Name, Experiment, Remark])) {
        (Some(Trials), _) => Draft::Is(Role::Trials),
        (Some(Successes), _) if cues.is_plural || profile.content == Content::OtherNumbers => {
            Draft::Is(Role::Successes)
        }
        (_, Some(Seat | Name)) if !cues.has(Remark) => Draft::Is(Role::Group),
        (Some(Code), _) => Draft::Is(Role::Code),
        _ if profile.content == Content::OtherNumbers => Draft::Is(Role::Ignore),
        (_, Some(Choice)) if has_few_words && !cues.has(Remark) => Draft::Is(Role::Choice),
        (_, Some(Successes)) if is_unread => Draft::Unread(Role::Successes),
        (_, Some(Failures)) if is_unread => Draft::Unread(Role::Failures),
        (_, Some(Successes | Failures | Result)) if has_few_words && !cues.has(Remark) => Draft::Is(Role::Result),
        (_, None) => Draft::MaybeName,
        _ => Draft::Is(Role::Ignore),
    }
}

pub fn draft(profile: &Profile) -> Draft {
    let cues = &profile.cues;
    // Teams can be called X and Y, or Keep and Switch. The first export named a code's rows by the code.
    let is_named_column = matches!(cues.exact, Some(Topic::Name | Topic::Seat));
    let says_nothing = cues.topics.is_empty() && cues.arm.is_none() && !cues.is_numbered;
    match profile.content {
        Content::Empty => Draft::Is(Role::Ignore),
        _ if is_named_column => Draft::Is(Role::Group),
        Content::Codes => Draft::Is(Role::Code),
        _ if cues.is_note && profile.content != Content::Counts => Draft::Is(Role::Ignore),
        _ if cues.has(Topic::Aside) || matches!(cues.exact, Some(Topic::Remark | Topic::Class | Topic::Experiment)) => {
            Draft::Is(Role::Ignore)
        }
        Content::Choices => Draft::Is(Role::Choice),
        // A few remarks, such as "we lost count".
        Content::Results if says_nothing && profile.is_sparse() => Draft::Is(Role::Ignore),
        Content::Results => Draft::Is(Role::Result),
        Content::Marks => Draft::Marks,
        Content::Scores if cues.first_of(&[Topic::Successes, Topic::Remark]) == Some(Topic::Remark) => {
            Draft::Is(Role::Ignore)
        }
        Content::Scores if cues.has(Topic::Successes) || cues.arm.is_some() => Draft::Is(Role::Successes),
        Content::Scores => Draft::MaybeSuccesses,
        Content::Counts => of_counts(profile),
        Content::OtherNumbers | Content::Words => of_words(profile),
    }
}
