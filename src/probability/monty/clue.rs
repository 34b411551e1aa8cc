//! What one finished three-door game shows about its host.

use super::cases::Cases;
use super::host::Host;
use super::round::Round;
use crate::probability::fraction::Fraction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Offer { held_car: bool },
    GoatShownOnly { held_car: bool },
    CarShown,
    NothingOpened,
}

impl Clue {
    pub fn of(round: &Round) -> Self {
        let held_car = round.pick == round.car;
        if round.alternative.is_some() {
            Self::Offer { held_car }
        } else if round.car_shown {
            Self::CarShown
        } else if round.opened.is_empty() {
            Self::NothingOpened
        } else {
            Self::GoatShownOnly { held_car }
        }
    }

    pub fn chance(self, host: &Host) -> Fraction {
        Cases::new(host, 0).chance(|game| Self::of(&(*game).into()) == self)
    }
}
