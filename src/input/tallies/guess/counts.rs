//! Settles which columns of numbers are the trials, the successes and the failures.

use super::Guess;
use super::drafts::Draft;
use super::profile::{Content, Profile, is_constant};
use crate::input::tallies::header::Topic;
use crate::input::tallies::plan::Role;

pub const COUNTED: [Role; 3] = [Role::Trials, Role::Successes, Role::Failures];

impl Guess {
    fn all(&self, places: &[usize]) -> Vec<&Profile> {
        places.iter().map(|place| &self.profiles[*place]).collect()
    }

    /// Totals, running totals and look-alikes would count the same games twice.
    fn drop_repeats(&mut self, role: Role) {
        for is_derived in [|it: &Profile| it.cues.is_total, |it: &Profile| it.cues.is_running] {
            let columns = self.with(role);
            let derived = self.those(&columns, is_derived);
            // "Total wins when staying" is no total, if it is all that there is for staying.
            let is_covered = |place: &usize| {
                let is_part = |other: &usize| self.arm(*place).is_none_or(|arm| self.arm(*other) == Some(arm));
                columns.iter().filter(|other| !derived.contains(other)).any(is_part)
            };
            self.set(&derived.iter().copied().filter(is_covered).collect::<Vec<_>>(), Role::Ignore);
        }
        let columns = self.with(role);
        let has_arm = |arm: usize| columns.iter().any(|place| self.arm(*place) == Some(arm));
        if has_arm(0) && has_arm(1) {
            self.set(&self.those(&columns, |it| it.cues.arm.is_none()), Role::Ignore);
        }
        let columns = self.with(role);
        for place in &columns {
            let others: Vec<usize> = columns.iter().copied().filter(|other| other != place).collect();
            let is_at_an_end = Some(place) == columns.first() || Some(place) == columns.last();
            let profile = &self.profiles[*place];
            let is_marked_part =
                profile.cues.is_numbered || others.iter().any(|other| self.profiles[*other].header == profile.header);
            if is_at_an_end && !is_marked_part && profile.is_sum_of(&self.all(&others)) {
                return self.set(&[*place], Role::Ignore);
            }
        }
    }

    /// Of `Wins` and `Longest run of wins`, only the first has trials to go with it.
    fn drop_look_alikes(&mut self, role: Role, other_role: Role) {
        let columns = self.with(role);
        let named = self.those(&columns, |it| it.cues.exact.is_some());
        let is_alike = |it: &Profile| it.cues.exact.is_none() && it.cues.arm.is_none() && !it.cues.is_numbered;
        if named.len() == 1 && self.with(other_role).len() == 1 {
            self.set(&self.those(&columns, is_alike), Role::Ignore);
        }
    }

    /// `What was your goal?` is the same all the way down, and `How often did you reach it?` is not.
    fn drop_goals(&mut self) {
        let plain = self.those(&self.with(Role::Successes), |it| it.cues.arm.is_none() && !it.cues.is_numbered);
        let goals = self.those(&plain, |it| it.filled > 3 && is_constant(&it.numbers()) && !it.cues.is_plural);
        if goals.len() < plain.len() {
            self.set(&goals, Role::Ignore);
        }
    }

    fn settle_likely_successes(&mut self) {
        let has_successes = self.has(Role::Successes) || self.has(Role::Result);
        for place in self.drafted(Draft::OnlyArm) {
            let is_own =
                |other: &usize| self.arm(*other).map_or(*other == place + 1, |arm| Some(arm) == self.arm(place));
            let has_own = self.with(Role::Successes).iter().any(is_own);
            self.drafts[place] = match (has_successes, has_own) {
                (false, _) => Draft::Is(Role::Successes),
                (true, true) => Draft::Is(Role::Trials),
                (true, false) => Draft::Undecided,
            };
        }
        let likely = self.drafted(Draft::MaybeSuccesses);
        let are_parts = self.all(&self.with(Role::Successes)).iter().any(|sum| sum.is_sum_of(&self.all(&likely)));
        for place in likely {
            self.drafts[place] = match has_successes {
                false => Draft::Is(Role::Successes),
                true if are_parts || self.profiles[place].content == Content::Scores => Draft::Is(Role::Ignore),
                true => Draft::Unknown,
            };
        }
        // A score brings its own trials.
        let successes = self.with(Role::Successes);
        let scores = self.those(&successes, |it| it.content == Content::Scores);
        if scores.len() < successes.len() && self.has(Role::Trials) {
            self.set(&scores, Role::Ignore);
        } else if !scores.is_empty() {
            self.set(&self.with(Role::Trials), Role::Ignore);
        }
    }

    fn settle_ties(&mut self) {
        let ties = self.drafted(Draft::Ties);
        if self.has(Role::Failures) {
            let has_parts = self.those(&ties, |it| it.cues.is_total).len() < ties.len();
            self.set(&ties, Role::Failures);
            self.set(&self.those(&ties, |it| has_parts && it.cues.is_total), Role::Ignore);
        } else if self.has(Role::Trials) {
            self.set(&ties, Role::Ignore);
        } else {
            // Draws from a bag are trials.
            for place in ties {
                self.drafts[place] = Draft::Unknown;
            }
        }
    }

    /// Gives trials to a table that has none, from a column headed `Total` or `Trial`.
    fn settle_likely_trials(&mut self) {
        let successes = self.with(Role::Successes);
        let outcomes = [successes.clone(), self.with(Role::Failures)].concat();
        let is_wanted = !self.has(Role::Trials) && !successes.is_empty();
        let totals = self.drafted(Draft::Total);
        let is_grand_total = |it: &Profile| totals.len() < successes.len() && it.is_sum_of(&self.all(&outcomes));
        let from_totals = self.those(&totals, |it| is_wanted && !is_grand_total(it));
        let are_single_games =
            self.all(&successes).iter().all(|it| it.is_zero_or_one() || it.content == Content::Marks);
        let is_running = self.all(&successes).iter().any(|it| it.cues.is_running);
        let could_be_trials = |it: &Profile| {
            let has_game_numbers = it.is_serial() || are_single_games && !is_constant(&it.numbers());
            is_running || !has_game_numbers && self.all(&successes).iter().all(|won| it.is_never_below(won))
        };
        let indices = self.drafted(Draft::MaybeTrials);
        let needs_more = is_wanted && from_totals.is_empty() && !self.has(Role::Failures);
        let from_indices = self.those(&indices, |it| needs_more && could_be_trials(it));
        self.set(&[totals, indices].concat(), Role::Ignore);
        self.set(&[from_totals, from_indices].concat(), Role::Trials);
    }

    /// The roles of the last two or three of some columns that have no telling header, if their numbers show them.
    fn roles_by_numbers(&self, places: &[usize]) -> Option<Vec<Role>> {
        let columns = self.all(places);
        if let [.., all, won, lost] = columns[..]
            && all.is_sum_of(&[won, lost])
        {
            return Some(vec![Role::Trials, Role::Successes, Role::Failures]);
        }
        if let [.., won, lost, all] = columns[..]
            && all.is_sum_of(&[won, lost])
        {
            return Some(vec![Role::Successes, Role::Failures, Role::Trials]);
        }
        let [.., first, second] = columns[..] else { return None };
        let is_round = |it: &Profile| is_constant(&it.numbers()) || it.numbers().iter().all(|count| count % 5 == 0);
        // With no header at all, the order is the one that the paste box asks for, unless many rows deny it.
        let is_as_asked = first.header.is_empty() && (places.len() > 2 || self.drafts.contains(&Draft::MaybeName));
        let is_mostly_above =
            first.beside(second).iter().filter(|(one, other)| one < other).count() <= first.filled.div_ceil(10);
        if first.complements(second) {
            Some(vec![Role::Successes, Role::Failures])
        } else if first.is_never_below(second) && is_round(first) {
            Some(vec![Role::Trials, Role::Successes])
        } else if second.is_never_below(first) && is_constant(&second.numbers()) {
            Some(vec![Role::Successes, Role::Trials])
        } else {
            let may_be_trials = first.is_never_below(second) || is_mostly_above && first.filled > 1;
            (is_as_asked && may_be_trials).then(|| vec![Role::Trials, Role::Successes])
        }
    }

    /// What an unknown column is to the one column of counts that is known.
    fn partner_role(&self, unknown: &Profile) -> Option<Role> {
        match COUNTED.map(|role| self.all(&self.with(role))).each_ref().map(Vec::as_slice) {
            [[], [won], []] if is_constant(&unknown.numbers()) && unknown.is_never_below(won) => Some(Role::Trials),
            [[], [won], []] if unknown.complements(won) => Some(Role::Failures),
            [[], [won], [lost]] if unknown.is_sum_of(&[won, lost]) => Some(Role::Trials),
            [[], [], [lost]] if unknown.complements(lost) => Some(Role::Successes),
            [[all], [], []] if all.is_never_below(unknown) && !unknown.is_serial() => Some(Role::Successes),
            _ => None,
        }
    }

    /// Whether a column is the same all the way down, and too small to be the trials, as a starting purse is.
    fn is_setting(&self, place: usize) -> bool {
        let profile = &self.profiles[place];
        let outcomes = self.all(&[self.with(Role::Successes), self.with(Role::Failures)].concat());
        let games = |row: usize| outcomes.iter().filter_map(|it| it.counts[row]).fold(0, u64::saturating_add);
        let mut rows = profile.counts.iter().enumerate();
        profile.filled > 3
            && is_constant(&profile.numbers())
            && rows.any(|(row, own)| own.is_some_and(|own| own > 0 && own < games(row)))
    }

    fn settle_unknown(&mut self) {
        let is_listed = self.has(Role::Result) || self.has(Role::Code);
        let unknown = self.drafted(Draft::Unknown);
        if !is_listed && !COUNTED.iter().any(|role| self.has(*role)) {
            // A first column that numbers the rows is not among the counts.
            let is_numbered = unknown.len() > 3 && self.profiles[unknown[0]].is_serial();
            let candidates = &unknown[usize::from(is_numbered)..];
            let roles = self.roles_by_numbers(candidates).filter(|roles| candidates.len() <= roles.len() + 1);
            for (place, role) in unknown.iter().rev().zip(roles.unwrap_or_default().into_iter().rev()) {
                self.set(&[*place], role);
            }
        } else if !is_listed {
            let partners: Vec<_> =
                unknown.iter().filter_map(|place| Some((*place, self.partner_role(&self.profiles[*place])?))).collect();
            if let [(place, role)] = partners[..] {
                self.set(&[place], role);
            }
        }
        let rest = self.drafted(Draft::Unknown);
        let first_counted = self.drafts.iter().position(|draft| matches!(draft, Draft::Is(role) if role.is_counted()));
        let has_pair = self.has(Role::Successes) && self.has(Role::Trials);
        let is_complete = is_listed || has_pair || self.has(Role::Successes) && self.has(Role::Failures);
        for (index, place) in rest.iter().copied().enumerate() {
            let is_leading = first_counted.is_none_or(|first| place < first);
            let is_label = index == 0 && is_leading && (is_complete || self.profiles[place].is_serial());
            // Two more columns of numbers may be another round, and one beside wins and losses may be the ties.
            let is_harmless = is_listed || has_pair && (is_leading || rest.len() == 1) || self.is_setting(place);
            self.drafts[place] = match (is_label, is_harmless) {
                (true, _) if is_listed && self.profiles[place].is_serial() => Draft::Is(Role::Ignore),
                (true, _) => Draft::MaybeName,
                (false, true) => Draft::Is(Role::Ignore),
                (false, false) => Draft::Undecided,
            };
        }
    }

    fn settle_several_successes(&mut self) {
        let [trials, successes, failures] = COUNTED.map(|role| self.with(role));
        // Wins and losses for each round leave nothing for one column of all the games to do.
        if trials.len() == 1 && successes.len() > 1 && failures.len() >= successes.len() {
            self.set(&trials, Role::Ignore);
        }
        // Columns that account for every game are kinds of outcome, and not all of them are successes.
        if let [all] = trials[..]
            && successes.iter().all(|place| self.arm(*place).is_none())
            && self.profiles[all].is_sum_of(&self.all(&successes))
        {
            return self.leave_undecided(&successes);
        }
        // `A wins` and `B wins` are not two rounds.
        let is_rival = |it: &Profile| it.cues.arm.is_none() && !it.cues.is_numbered && it.cues.has(Topic::Successes);
        let rivals = self.those(&successes, is_rival);
        let differ = rivals.iter().any(|place| self.profiles[*place].header != self.profiles[rivals[0]].header);
        if rivals.len() > 1 && differ && trials.len() < rivals.len() && failures.len() < rivals.len() {
            self.leave_undecided(&rivals);
        }
    }

    pub(super) fn settle_counts(&mut self) {
        self.drop_goals();
        self.settle_likely_successes();
        for role in COUNTED {
            self.drop_repeats(role);
        }
        self.drop_look_alikes(Role::Successes, Role::Trials);
        self.drop_look_alikes(Role::Trials, Role::Successes);
        self.settle_ties();
        self.settle_likely_trials();
        self.settle_unknown();
        self.settle_several_successes();
    }
}
