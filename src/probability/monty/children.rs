//! The two-children problem. Each child is a boy or a girl with equal chance, independently.

use crate::probability::fraction::{Fraction, ratio};

/// Whether the elder and the younger child are boys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family(pub [bool; 2]);

impl Family {
    pub const ALL: [Self; 4] = [Self([true, true]), Self([true, false]), Self([false, true]), Self([false, false])];

    pub fn chance() -> Fraction {
        ratio(1, Self::ALL.len())
    }
}

/// How you came to know that there is a boy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learned {
    /// You asked whether at least one is a boy.
    ByAsking,
    /// You met one of the two at random.
    ByMeeting,
}

impl Learned {
    /// The chance of learning of a boy this way in this family.
    pub fn chance(self, family: Family) -> Fraction {
        let boys = family.0.iter().filter(|boy| **boy).count();
        match self {
            Self::ByAsking => boys.min(1).into(),
            Self::ByMeeting => ratio(boys, family.0.len()),
        }
    }
}
