//! Settles which columns hold the results of single games.

use super::Guess;
use super::counts::COUNTED;
use super::drafts::Draft;
use super::profile::{Content, Profile};
use crate::input::tallies::header::Topic;
use crate::input::tallies::plan::Role;

impl Guess {
    /// Beside trials, or beside like columns with larger numbers, zeros and ones are counts that happen to be small.
    pub(super) fn settle_small_counts(&mut self) {
        let has_trials_alone = self.has(Role::Trials) && !self.has(Role::Successes);
        for place in self.those(&self.drafted(Draft::Marks), |it| it.content == Content::Counts) {
            let cues = &self.profiles[place].cues;
            let as_counts =
                if cues.arm.is_some() && !cues.is_numbered { Draft::OnlyArm } else { Draft::MaybeSuccesses };
            if !cues.has(Topic::Choice)
                && !cues.has_both_results
                && (has_trials_alone || self.drafts.contains(&as_counts))
            {
                self.drafts[place] = as_counts;
            }
        }
    }

    pub(super) fn settle_marks(&mut self) {
        let marks = self.drafted(Draft::Marks);
        let [won, lost] = [Topic::Successes, Topic::Failures].map(|topic| self.those(&marks, |it| it.cues.has(topic)));
        if won.len() == lost.len() {
            self.set(&won, Role::Successes);
            self.set(&lost, Role::Failures);
        } else {
            self.set(&[won, lost].concat(), Role::Result);
        }
        let marks = self.drafted(Draft::Marks);
        let of_choices = self.those(&marks, |it| it.cues.arm.is_some() || it.cues.has(Topic::Choice));
        let of_games =
            self.those(&marks, |it| it.cues.is_numbered || it.cues.has(Topic::Result) || it.header.is_empty());
        self.set(&of_games.into_iter().filter(|place| !of_choices.contains(place)).collect::<Vec<_>>(), Role::Result);
        if !self.those(&self.with(Role::Result), |it| it.cues.is_numbered).is_empty() {
            // Game 4 is a game like the rest, even if its marks are ones that we do not know.
            self.set(&self.those(&self.drafted(Draft::MaybeName), |it| it.cues.is_numbered), Role::Result);
        }
        if self.has(Role::Result) || self.has(Role::Successes) {
            // Of a column to tick for each choice, one says it all.
            let first = of_choices.first().and_then(|place| self.arm(*place));
            self.set(&self.those(&of_choices, |it| it.cues.arm == first), Role::Choice);
        } else {
            self.set(&of_choices, Role::Result);
        }
        let rest = self.drafted(Draft::Marks);
        let is_needed = !self.has(Role::Result) && !self.has(Role::Successes) && self.drafted(Draft::Unknown).len() < 2;
        if is_needed { self.leave_undecided(&rest) } else { self.set(&rest, Role::Ignore) }
    }

    /// In `Outcome, Count`, a row stands for as many games as its count. Such a table has one row for each way to
    /// combine its words, or fewer if some never came up.
    pub(super) fn settle_frequencies(&mut self, has_game_numbers: bool) {
        let [result] = self.with(Role::Result)[..] else { return };
        let rows = self.profiles[result].filled;
        let names = [self.with(Role::Group), self.drafted(Draft::MaybeName)].concat();
        let words = [names, self.with(Role::Choice), vec![result]].concat();
        let combinations = words.iter().map(|place| self.profiles[*place].variety).fold(1, usize::saturating_mul);
        let has_a_row_each = words.iter().any(|place| *place != result && self.profiles[*place].variety == rows);
        if has_game_numbers || self.has(Role::Successes) || has_a_row_each || rows > combinations {
            return;
        }
        let after: Vec<usize> = (result..self.drafts.len()).collect();
        let counts = self.those(&after, |it| it.content == Content::Counts);
        for place in counts.iter().copied().filter(|place| *place != result) {
            let is_certain = rows == combinations && counts.len() == 1;
            self.drafts[place] = if is_certain { Draft::Frequency } else { Draft::Undecided };
        }
    }

    /// Zeros and ones with no trials beside them are single games.
    pub(super) fn settle_single_games(&mut self, has_game_numbers: bool) {
        let [successes, failures] = [Role::Successes, Role::Failures].map(|role| self.with(role));
        if !self.has(Role::Trials) && (successes.is_empty() || failures.is_empty()) {
            let is_one_game = |it: &Profile| {
                it.is_zero_or_one() && it.cues.games_each.is_none() && (has_game_numbers || !it.cues.is_plural)
            };
            self.set(&self.those(&[successes, failures].concat(), is_one_game), Role::Result);
        }
        self.choose_games_or_counts(has_game_numbers);
        self.set(&self.drafted(Draft::Frequency), Role::Trials);
    }

    /// A sheet that lists its games and also has counts must be read one way only. The counts may be of the games, or
    /// of something within each, such as its bets.
    fn choose_games_or_counts(&mut self, has_game_numbers: bool) {
        let results = self.with(Role::Result);
        let counted = COUNTED.map(|role| self.with(role)).concat();
        let Some(first) = results.first().filter(|_| !counted.is_empty()) else { return };
        let is_full = |it: &Profile| it.filled >= self.profiles[*first].filled && !it.cues.is_running;
        let is_named =
            |role: Role| !self.those(&self.with(role), |it| is_full(it) && it.cues.exact.is_some()).is_empty();
        let has_full_counts = !self.those(&self.with(Role::Trials), is_full).is_empty()
            || self.has(Role::Successes) && self.those(&counted, is_full).len() > 1;
        match results.len() {
            1 if is_named(Role::Trials) && is_named(Role::Successes) => self.set(&results, Role::Ignore),
            1 if has_full_counts && !has_game_numbers => self.leave_undecided(&counted),
            _ => self.set(&counted, Role::Ignore),
        }
    }
}
