//! What a hand-in code does to the one that its seat already has.

use crate::input::hand_in::{HandIn, Mark, Outcome, Slip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Added,
    Repeat,
    Replaces,
    Older,
    /// Neither follows from the other, as when two students give one seat number. The later in time is kept.
    Clashes {
        is_kept: bool,
    },
}

/// Whether more work on the same device could turn one mark into the other.
fn can_become(old: Mark, new: Mark) -> bool {
    match (old.outcome, old.slip) {
        (Outcome::NotDone, Slip::None) => true,
        (Outcome::NotDone, Slip::Unrecognised) => new.slip != Slip::None,
        (Outcome::NotDone, Slip::Mistake(_)) => new.slip == old.slip,
        _ => new == old,
    }
}

fn follows(new: &HandIn, old: &HandIn) -> bool {
    old.marks.iter().zip(&new.marks).all(|(old, new)| can_become(*old, *new))
}

impl Fate {
    /// The marks decide before the times do, since a device's clock may be wrong.
    pub fn of(new: &HandIn, old: Option<&HandIn>) -> Self {
        match old {
            None => Self::Added,
            Some(old) if old == new => Self::Repeat,
            // One device gives the same time for the same marks.
            Some(old) if old.marks == new.marks => Self::Clashes { is_kept: new.time >= old.time },
            Some(old) if follows(new, old) => Self::Replaces,
            Some(old) if follows(old, new) && new.time <= old.time => Self::Older,
            Some(old) => Self::Clashes { is_kept: new.time >= old.time },
        }
    }

    pub fn is_stored(self) -> bool {
        matches!(self, Self::Added | Self::Replaces | Self::Clashes { is_kept: true })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(time: u32, marks: &str) -> HandIn {
        let mark = |sign: char| match sign {
            '1' => Mark { outcome: Outcome::AtOnce, slip: Slip::None },
            '2' => Mark { outcome: Outcome::Later, slip: Slip::Mistake(1) },
            'x' => Mark { outcome: Outcome::NotDone, slip: Slip::Unrecognised },
            _ => Mark::default(),
        };
        HandIn { set: 1, seat: 1, time, marks: marks.chars().map(mark).collect() }
    }

    #[test]
    fn a_seats_later_code_is_kept_in_whichever_order_they_come() {
        let fate = |new: HandIn| Fate::of(&new, Some(&code(50, "1x-")));
        assert_eq!(fate(code(50, "1x-")), Fate::Repeat);
        assert_eq!([fate(code(60, "121")), fate(code(50, "12-")), fate(code(0, "1x1"))], [Fate::Replaces; 3]);
        assert_eq!([fate(code(40, "1--")), fate(code(50, "1--"))], [Fate::Older; 2]);
        assert_eq!(
            [fate(code(60, "111")), fate(code(60, "1--")), fate(code(60, "1x-"))],
            [Fate::Clashes { is_kept: true }; 3]
        );
        assert_eq!(fate(code(40, "2--")), Fate::Clashes { is_kept: false });
    }
}
