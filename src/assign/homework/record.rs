//! What a student has done with one problem, as it is stored. docs/formats.md has the format.

use crate::input::hand_in::{Mark, Outcome, Slip};

const VERSION: &str = "1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub is_solved: bool,
    /// The hint or the solution was shown before it was solved.
    was_helped: bool,
    pub hint_shown: bool,
    pub solution_shown: bool,
    slip: Slip,
    /// When its mark last changed, as a hand-in code counts time.
    pub time: u32,
    pub typed: Vec<String>,
}

impl Record {
    /// There is none for a note in a later version's format.
    pub fn parse(note: &str) -> Option<Self> {
        if note.is_empty() {
            return Some(Self::default());
        }
        let [VERSION, flags, slip, time, typed @ ..] = &note.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            is_solved: flags.contains('r'),
            was_helped: flags.contains('a'),
            hint_shown: flags.contains('h'),
            solution_shown: flags.contains('s'),
            slip: Slip::from_number(slip.parse().ok()?),
            time: time.parse().ok()?,
            typed: typed.iter().map(|text| (*text).to_owned()).collect(),
        })
    }

    pub fn write(&self) -> String {
        let flags = [(self.is_solved, 'r'), (self.was_helped, 'a'), (self.hint_shown, 'h'), (self.solution_shown, 's')];
        let flags: String = flags.into_iter().filter(|(is_on, _)| *is_on).map(|(_, letter)| letter).collect();
        let mut fields = vec![VERSION.to_owned(), flags, self.slip.number().to_string(), self.time.to_string()];
        fields.extend(self.typed.iter().map(|text| text.replace('\t', " ")));
        fields.join("\t")
    }

    pub fn mark(&self) -> Mark {
        let outcome = if self.was_helped && (self.is_solved || self.solution_shown) {
            Outcome::Helped
        } else if !self.is_solved {
            Outcome::NotDone
        } else if self.slip == Slip::None {
            Outcome::AtOnce
        } else {
            Outcome::Later
        };
        Mark { outcome, slip: self.slip }
    }

    pub fn note_help(&mut self, hint_shown: bool, solution_shown: bool) {
        self.hint_shown |= hint_shown;
        self.solution_shown |= solution_shown;
        self.was_helped |= !self.is_solved && (hint_shown || solution_shown);
    }

    /// `slips` has one for each blank that is wrong. An answer that could not be marked has none.
    pub fn note_check(&mut self, is_all_right: bool, slips: &[Slip]) {
        if self.mark().outcome == Outcome::NotDone && !matches!(self.slip, Slip::Mistake(_)) {
            let recognised = slips.iter().find(|slip| matches!(slip, Slip::Mistake(_)));
            self.slip = recognised.or(slips.first()).copied().unwrap_or(self.slip);
        }
        self.is_solved |= is_all_right;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(actions: &str) -> (Outcome, Slip) {
        let mut record = Record { typed: vec!["1/2".into(), String::new()], ..Record::default() };
        for action in actions.split(' ') {
            match action {
                "right" => record.note_check(true, &[]),
                "unreadable" => record.note_check(false, &[]),
                "wrong" => record.note_check(false, &[Slip::Unrecognised]),
                "hint" => record.note_help(true, false),
                "solution" => record.note_help(false, true),
                number => record.note_check(false, &[Slip::Unrecognised, Slip::Mistake(number.parse().unwrap())]),
            }
            assert_eq!(Record::parse(&record.write()).as_ref(), Some(&record));
        }
        (record.mark().outcome, record.mark().slip)
    }

    #[test]
    fn a_mark_tells_what_happened_before_the_problem_was_done() {
        assert_eq!(after("unreadable right solution wrong"), (Outcome::AtOnce, Slip::None));
        assert_eq!(after("wrong 3 5 wrong right hint"), (Outcome::Later, Slip::Mistake(3)));
        assert_eq!(after("wrong hint right"), (Outcome::Helped, Slip::Unrecognised));
        assert_eq!(after("solution 2 right"), (Outcome::Helped, Slip::None));
        assert_eq!(after("hint 0"), (Outcome::NotDone, Slip::Mistake(0)));
        assert_eq!(Record::parse("2\tsomething new"), None);
    }
}
