//! What a name can hold.

use super::bag::Bag;
use super::fault::{Fault, Stop, Wanted};
use crate::probability::fraction::Fraction;
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::sync::Arc;

/// The first labels of every model.
pub const SUITS: [&str; 4] = ["spades", "hearts", "diamonds", "clubs"];
pub const RANKS: u8 = 13;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Unset,
    Whole(i64),
    /// Any number that is not a `Whole`.
    Fraction(Arc<Fraction>),
    Truth(bool),
    Label(usize),
    /// 13 × its suit + its rank − 1.
    Card(u8),
    List(Arc<Vec<Value>>),
    Bag(Arc<Bag>),
}

/// All that most operators need to know of an operand in order to accept or refuse it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Number,
    Truth,
    Suit,
    Label,
    Card,
    List,
    Bag,
    Unset,
}

impl From<Fraction> for Value {
    fn from(number: Fraction) -> Self {
        let whole = number.is_int().then(|| i64::try_from(number.numerator()).ok()).flatten();
        whole.map_or_else(|| Self::Fraction(Arc::new(number)), Self::Whole)
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::List(Arc::new(items))
    }
}

impl From<Bag> for Value {
    fn from(bag: Bag) -> Self {
        Self::Bag(Arc::new(bag))
    }
}

impl Value {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Unset => Kind::Unset,
            Self::Whole(_) | Self::Fraction(_) => Kind::Number,
            Self::Truth(_) => Kind::Truth,
            Self::Label(label) if *label < SUITS.len() => Kind::Suit,
            Self::Label(_) => Kind::Label,
            Self::Card(_) => Kind::Card,
            Self::List(_) => Kind::List,
            Self::Bag(_) => Kind::Bag,
        }
    }

    pub fn is_set(&self) -> bool {
        *self != Self::Unset
    }

    pub fn is_not(&self, wanted: Wanted) -> Stop {
        Fault::Expected(wanted, self.clone()).into()
    }

    /// A truth counts as 1 or 0.
    pub fn number(&self) -> Result<Fraction, Stop> {
        match self {
            Self::Whole(whole) => Ok((*whole).into()),
            Self::Truth(truth) => Ok(u8::from(*truth).into()),
            Self::Fraction(number) => Ok((**number).clone()),
            _ => Err(self.is_not(Wanted::Number)),
        }
    }

    #[inline(always)]
    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(*whole),
            Self::Truth(truth) => Some(*truth as i64),
            _ => None,
        }
    }

    /// How many times something is done. One that is too large to hold is past every limit and budget anyway.
    pub fn count(&self) -> Result<u64, Stop> {
        match self {
            Self::Fraction(number) if number.is_int() && **number > Fraction::ZERO => Ok(u64::MAX),
            _ => self.small().and_then(|whole| whole.try_into().ok()).ok_or_else(|| self.is_not(Wanted::Count)),
        }
    }

    #[inline(always)]
    pub fn truth(&self) -> Result<bool, Stop> {
        if let Self::Truth(truth) = self { Ok(*truth) } else { Err(self.is_not(Wanted::Truth)) }
    }

    /// With its truths as numbers. Two values are equal in the notation just when these are.
    pub fn plain(&self) -> Self {
        match self {
            Self::Truth(truth) => Self::Whole(*truth as i64),
            Self::List(items) => items.iter().map(Self::plain).collect::<Vec<_>>().into(),
            _ => self.clone(),
        }
    }

    /// `=`. It is a fault to ask it of two values that could never be equal, such as a list and one ball.
    #[inline(always)]
    pub fn equals(&self, other: &Self) -> Result<bool, Stop> {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => Ok(*one == *other),
            (Self::Label(one), Self::Label(other)) => Ok(*one == *other),
            _ => self.equals_any_kind(other),
        }
    }

    fn equals_any_kind(&self, other: &Self) -> Result<bool, Stop> {
        let (low, high) = (self.kind().min(other.kind()), self.kind().max(other.kind()));
        if low != high && (high > Kind::Card || high == Kind::Card && low != Kind::Label) {
            return Err(Fault::Incomparable(self.clone(), other.clone()).into());
        }
        Ok(self.plain() == other.plain())
    }

    /// About how many steps it takes to read it through. It takes about 16 bytes for each.
    #[inline(always)]
    pub fn bulk(&self) -> u64 {
        if let Self::Fraction(_) | Self::List(_) | Self::Bag(_) = self { self.large_bulk() } else { 1 }
    }

    fn large_bulk(&self) -> u64 {
        match self {
            Self::Fraction(number) => {
                let words = (number.numerator().bit_len() + number.denominator().bit_len()) as u64 / 64;
                8 + words * (4 + words / 8)
            }
            Self::List(items) => 2 + bulk_of(items),
            Self::Bag(bag) => 4 + bag.bulk(),
            _ => 1,
        }
    }

    /// How deep its lists and bags lie within each other.
    pub fn depth(&self) -> usize {
        match self {
            Self::List(items) if bulk_of(items) == items.len() as u64 => 1,
            Self::List(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            Self::Bag(bag) => 1 + bag.items().map(Self::depth).max().unwrap_or(0),
            _ => 0,
        }
    }
}

pub fn bulk_of(values: &[Value]) -> u64 {
    let mut bulk = 0;
    let mut rest = values;
    while let [value, later @ ..] = rest {
        bulk += value.bulk();
        rest = later;
    }
    bulk
}

/// The order of a bag's items and a table's rows: by kind, and then rising.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.cmp(other),
            (Self::Whole(_) | Self::Fraction(_), Self::Whole(_) | Self::Fraction(_)) => {
                self.number().ok().cmp(&other.number().ok())
            }
            (Self::Truth(one), Self::Truth(other)) => other.cmp(one),
            (Self::Label(one), Self::Label(other)) => one.cmp(other),
            (Self::Card(one), Self::Card(other)) => one.cmp(other),
            (Self::List(one), Self::List(other)) => one.cmp(other),
            (Self::Bag(one), Self::Bag(other)) => one.order(other),
            _ => self.kind().cmp(&other.kind()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
