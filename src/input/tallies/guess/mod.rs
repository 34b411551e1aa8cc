//! The best guess at what each column holds. Where two guesses are as good, the column is left for the teacher.

mod counts;
mod drafts;
mod games;
mod profile;

use super::header::{Topic, games_in_title};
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

    /// Tally marks or remarks under `Wins` are harmless beside a column that has the numbers.
    fn settle_unread(&mut self) {
        for role in [Role::Successes, Role::Failures] {
            for place in self.drafted(Draft::Unread(role)) {
                let is_repeat = self.with(role).iter().any(|other| self.arm(*other) == self.arm(place));
                self.drafts[place] = if is_repeat { Draft::Is(Role::Ignore) } else { Draft::Undecided };
            }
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
        // A few words to the right of the counts are a summary or a key.
        let first_counted = (0..self.drafts.len()).find(|place| self.role(*place).is_some_and(Role::is_counted));
        let is_beside =
            |place: usize| self.profiles[place].is_sparse() && first_counted.is_some_and(|first| first < place);
        // `Game 3` names no student.
        let is_game_number = |place: usize| self.has(Role::Result) && self.profiles[place].cues.has(Topic::Index);
        let first = others.iter().find(|place| !is_game_number(**place));
        if let Some(first) = first.filter(|first| names.is_empty() && !is_beside(**first)) {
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
        let has_game_numbers = !guess.drafted(Draft::MaybeTrials).is_empty();
        guess.settle_small_counts();
        guess.settle_unread();
        guess.settle_marks();
        guess.settle_frequencies(has_game_numbers);
        guess.settle_counts();
        guess.settle_single_games(has_game_numbers);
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

    /// The trials that every column of successes gives in its header.
    fn games_in_headers(&self) -> Option<u64> {
        let mut games = self.with(Role::Successes).into_iter().map(|place| self.profiles[place].cues.games_each);
        games.next()?.filter(|first| games.all(|other| other == Some(*first)))
    }

    fn has_both_choices(&self) -> bool {
        let counted = [self.with(Role::Successes), self.with(Role::Result)].concat();
        let is_counted = |arm: usize| counted.iter().any(|place| self.arm(*place) == Some(arm));
        is_counted(0) && is_counted(1)
            || !self.those(&self.with(Role::Choice), |it| it.content != Content::Words).is_empty()
    }
}

/// The one number of games that a table's headings give, if they give no other.
fn games_in_headings(sheet: &Sheet, table: &Table, vocabulary: &Vocabulary) -> Option<u64> {
    let mut own: Vec<usize> = table.rows.iter().filter_map(|(_, heading)| *heading).collect();
    own.dedup();
    let titles = own.iter().map(|place| &sheet.headings[*place]).chain(sheet.headings.first());
    let mut games = titles.flat_map(|it| it.text.split(" / ")).filter_map(|title| games_in_title(title, vocabulary));
    games.next().filter(|first| games.all(|other| other == *first))
}

impl Plan {
    pub fn guess(sheet: &Sheet, vocabulary: &Vocabulary) -> Self {
        let mut plan = Self { is_plain: true, ..Self::default() };
        let headed_arms: Vec<usize> = sheet.headings.iter().filter_map(|heading| heading.arm).collect();
        let mut has_choices = headed_arms.contains(&0) && headed_arms.contains(&1);
        for table in &sheet.tables {
            let guess = Guess::of(table, vocabulary);
            plan.games_each.push(guess.games_in_headers().or_else(|| games_in_headings(sheet, table, vocabulary)));
            plan.columns.push(guess.columns(vocabulary.has_choices));
            plan.is_plain &= guess.is_plain(table);
            has_choices |= guess.has_both_choices();
        }
        plan.has_stray_choices = has_choices && !vocabulary.has_choices;
        plan
    }
}
