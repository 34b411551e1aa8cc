//! The best guess at what each column holds. Where two guesses are as good, the column is left for the teacher.

mod counts;
mod drafts;
mod profile;

use super::header::{Topic, games_in};
use super::layout::{Sheet, Table};
use super::plan::{Column, Plan, Role};
use super::words::Vocabulary;
use drafts::Draft;
use profile::{Content, Profile};

/// One table's columns, while their drafts are settled against each other.
struct Guess {
    profiles: Vec<Profile>,
    drafts: Vec<Draft>,
}

impl Guess {
    fn drafted(&self, draft: Draft) -> Vec<usize> {
        (0..self.drafts.len()).filter(|place| self.drafts[*place] == draft).collect()
    }

    fn with(&self, role: Role) -> Vec<usize> {
        self.drafted(Draft::Is(role))
    }

    fn has(&self, role: Role) -> bool {
        self.drafts.contains(&Draft::Is(role))
    }

    fn set(&mut self, places: &[usize], role: Role) {
        for place in places {
            self.drafts[*place] = Draft::Is(role);
        }
    }

    fn leave_undecided(&mut self, places: &[usize]) {
        for place in places {
            self.drafts[*place] = Draft::Undecided;
        }
    }

    fn those(&self, places: &[usize], test: impl Fn(&Profile) -> bool) -> Vec<usize> {
        places.iter().copied().filter(|place| test(&self.profiles[*place])).collect()
    }

    fn arm(&self, place: usize) -> Option<usize> {
        self.profiles[place].cues.arm
    }

    /// Beside trials, or beside like columns with larger numbers, zeros and ones are counts that happen to be small.
    fn settle_small_counts(&mut self) {
        let has_trials_alone = self.has(Role::Trials) && !self.has(Role::Successes);
        for place in self.those(&self.drafted(Draft::Marks), |it| it.content == Content::Counts) {
            let cues = &self.profiles[place].cues;
            let as_counts =
                if cues.arm.is_some() && !cues.is_numbered { Draft::OnlyArm } else { Draft::MaybeSuccesses };
            if !cues.has(Topic::Choice) && (has_trials_alone || self.drafts.contains(&as_counts)) {
                self.drafts[place] = as_counts;
            }
        }
    }

    fn settle_marks(&mut self) {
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

    /// Zeros and ones with no trials beside them are single games.
    fn settle_single_games(&mut self, numbers_games: bool) {
        let [successes, failures] = [Role::Successes, Role::Failures].map(|role| self.with(role));
        if !self.has(Role::Trials) && (successes.is_empty() || failures.is_empty()) {
            let is_one_game = |it: &Profile| {
                it.is_zero_or_one() && it.cues.games_each.is_none() && (numbers_games || !it.cues.is_plural)
            };
            self.set(&self.those(&[successes, failures].concat(), is_one_game), Role::Result);
        }
        // A sheet that lists its games and also counts them must be read one way only.
        let results = self.with(Role::Result);
        let counted = [Role::Trials, Role::Successes, Role::Failures].map(|role| self.with(role)).concat();
        let Some(first) = results.first().filter(|_| !counted.is_empty()) else { return };
        let is_full = |it: &Profile| it.filled >= self.profiles[*first].filled && !it.cues.is_running;
        let has_full_counts = self.has(Role::Successes) && self.those(&counted, is_full).len() > 1;
        match results.len() {
            1 if has_full_counts => self.set(&results, Role::Ignore),
            // The row is of several games, or of one.
            1 if !self.those(&self.with(Role::Trials), is_full).is_empty() => self.leave_undecided(&counted),
            _ => self.set(&counted, Role::Ignore),
        }
    }

    fn settle_choices(&mut self) {
        let choices = self.with(Role::Choice);
        let pairs = self.with(Role::Successes).len() + self.with(Role::Result).len();
        let is_repeated = choices.iter().all(|place| self.profiles[*place].header == self.profiles[choices[0]].header);
        if choices.len() > 1 && choices.len() != pairs && !is_repeated {
            match self.those(&choices, |it| it.cues.exact == Some(Topic::Choice))[..] {
                [named] => {
                    self.set(&choices, Role::Ignore);
                    self.set(&[named], Role::Choice);
                }
                _ => self.leave_undecided(&choices),
            }
        }
    }

    fn settle_names(&mut self) {
        let names = self.with(Role::Group);
        if names.iter().any(|place| self.profiles[*place].cues.has(Topic::Seat)) {
            // A second number in a name would hide the seat's.
            let is_other_number = |it: &Profile| it.content == Content::Counts && !it.cues.has(Topic::Seat);
            self.set(&self.those(&names, is_other_number), Role::Ignore);
        }
        let others = self.drafted(Draft::MaybeName);
        self.set(&others, Role::Ignore);
        if let Some(first) = others.first().filter(|_| names.is_empty()) {
            // Blocks side by side repeat the header.
            let header = self.profiles[*first].header.clone();
            let is_first_or_repeat =
                |place: &usize| place == first || !header.is_empty() && self.profiles[*place].header == header;
            self.set(&others.iter().copied().filter(is_first_or_repeat).collect::<Vec<_>>(), Role::Group);
        }
    }

    fn of(table: &Table, vocabulary: &Vocabulary) -> Self {
        let profiles = profile::profiles(table, vocabulary);
        let mut guess = Self { drafts: profiles.iter().map(drafts::draft).collect(), profiles };
        let numbers_games = !guess.drafted(Draft::MaybeTrials).is_empty();
        guess.settle_small_counts();
        guess.settle_marks();
        guess.settle_counts();
        guess.settle_single_games(numbers_games);
        guess.settle_choices();
        guess.settle_names();
        guess
    }

    fn role(&self, place: usize) -> Option<Role> {
        if let Draft::Is(role) = self.drafts[place] { Some(role) } else { None }
    }

    /// Whether each column is what its whole header names.
    fn follows_headers(&self) -> bool {
        let is_as_named = |(place, profile): (usize, &Profile)| {
            let named = match profile.cues.exact {
                _ if profile.content == Content::Empty => Role::Ignore,
                Some(Topic::Name | Topic::Seat) => Role::Group,
                Some(Topic::Trials) => Role::Trials,
                Some(Topic::Successes) => Role::Successes,
                Some(Topic::Choice) => Role::Choice,
                Some(Topic::Code) => Role::Code,
                Some(Topic::Aside | Topic::Remark | Topic::Class | Topic::Experiment) => Role::Ignore,
                // The corner of a table is often left empty.
                None if place == 0 && profile.header.is_empty() => Role::Group,
                _ => return false,
            };
            self.role(place) == Some(named)
        };
        self.profiles.iter().enumerate().all(is_as_named)
    }

    /// Whether the columns are a name, trials and successes, as the paste box asks.
    fn follows_paste_box(&self) -> bool {
        let roles: Vec<_> =
            (0..self.drafts.len()).map(|place| self.role(place)).filter(|role| *role != Some(Role::Choice)).collect();
        let is_name = |place: &usize| {
            self.profiles[*place].content != Content::Counts || self.profiles[*place].numbers().first() == Some(&1)
        };
        roles == [Some(Role::Code)]
            || roles == [Role::Group, Role::Trials, Role::Successes].map(Some)
                && self.with(Role::Group).iter().all(is_name)
    }

    fn is_plain(&self, table: &Table) -> bool {
        let counts = [Role::Trials, Role::Successes, Role::Code].map(|role| self.with(role).len());
        matches!(counts, [1, 1, 0 | 1] | [0, 0, 1])
            && if table.has_header() { self.follows_headers() } else { self.follows_paste_box() }
    }

    fn columns(&self, has_choices: bool) -> Vec<Column> {
        let column = |place: usize| match self.role(place) {
            Some(Role::Choice) if !has_choices => Column { role: Some(Role::Ignore), arm: None },
            role => Column { role, arm: self.arm(place).filter(|_| has_choices && role.is_none_or(Role::is_counted)) },
        };
        (0..self.drafts.len()).map(column).collect()
    }

    fn has_both_choices(&self) -> bool {
        let counted = [self.with(Role::Successes), self.with(Role::Result)].concat();
        let is_counted = |arm: usize| counted.iter().any(|place| self.arm(*place) == Some(arm));
        is_counted(0) && is_counted(1)
            || !self.those(&self.with(Role::Choice), |it| it.content != Content::Words).is_empty()
    }
}

impl Plan {
    pub fn guess(sheet: &Sheet, vocabulary: &Vocabulary) -> Self {
        let mut plan = Self { is_plain: true, ..Self::default() };
        let headed_arms: Vec<usize> = sheet.headings.iter().filter_map(|heading| heading.arm).collect();
        let mut has_choices = headed_arms.contains(&0) && headed_arms.contains(&1);
        for table in &sheet.tables {
            let guess = Guess::of(table, vocabulary);
            let in_header = guess.with(Role::Successes).iter().find_map(|place| guess.profiles[*place].cues.games_each);
            plan.games_each.push(in_header.or_else(|| games_in(&sheet.headings.first()?.text)));
            plan.columns.push(guess.columns(vocabulary.has_choices));
            plan.is_plain &= guess.is_plain(table);
            has_choices |= guess.has_both_choices();
        }
        plan.has_stray_choices = has_choices && !vocabulary.has_choices;
        plan
    }
}
