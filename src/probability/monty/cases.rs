//! Every way a three-door game can go, with its exact chance.

use super::host::Host;
use super::rules::{Door, Game, Luck};
use crate::probability::fraction::{Fraction, given, ratio, sum};

/// The distinct games that can happen once the player has picked, ordered by where the car starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Cases(Vec<(Game, Fraction)>);

impl Cases {
    pub fn new(host: &Host, pick: Door) -> Self {
        let mut cases: Vec<(Game, Fraction)> = Vec::new();
        for car in 0..3 {
            let whim = host.whim(car == pick);
            for (whim, whim_chance) in [(true, whim.value().clone()), (false, whim.complement())] {
                for heads in [true, false] {
                    let game = Game::play(host.kind, Luck { car, pick, heads, whim });
                    let chance = ratio(1, 3u8) * ratio(1, 2u8) * &whim_chance;
                    match cases.iter_mut().find(|(known, _)| *known == game) {
                        Some((_, total)) => *total += chance,
                        None if chance.is_zero() => {}
                        None => cases.push((game, chance)),
                    }
                }
            }
        }
        Self(cases)
    }

    pub fn with_random_pick(host: &Host) -> Self {
        let cases = (0..3).flat_map(|pick| Self::new(host, pick).0);
        Self(cases.map(|(game, chance)| (game, chance * ratio(1, 3u8))).collect())
    }

    /// The doors that the host may open with the car at `car`.
    pub fn host_choices(&self, car: Door) -> Vec<Door> {
        self.iter().filter(|(game, _)| game.car == car).filter_map(|(game, _)| game.opened).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Game, Fraction)> {
        self.0.iter()
    }

    pub fn chance(&self, event: impl Fn(&Game) -> bool) -> Fraction {
        sum(self.iter().filter(|(game, _)| event(game)).map(|(_, chance)| chance))
    }
}

/// The joint distribution of X, the car's door, and Y, the door opened before the offer.
/// Y is `None` in a game with no offer. The player holds door 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid(Cases);

impl Grid {
    pub fn new(host: &Host) -> Self {
        Self(Cases::new(host, 0))
    }

    /// P(X)
    pub fn prior(&self, car: Door) -> Fraction {
        self.0.chance(|game| game.car == car)
    }

    /// P(Y | X)
    pub fn likelihood(&self, car: Door, opened: Option<Door>) -> Fraction {
        self.joint(car, opened) / self.prior(car)
    }

    /// P(X and Y)
    pub fn joint(&self, car: Door, opened: Option<Door>) -> Fraction {
        self.0.chance(|game| game.car == car && game.opened_with_offer() == opened)
    }

    /// P(Y)
    pub fn margin(&self, opened: Option<Door>) -> Fraction {
        self.0.chance(|game| game.opened_with_offer() == opened)
    }

    /// P(X | Y), undefined for a door that the host never opens with an offer.
    pub fn posterior(&self, car: Door, opened: Door) -> Option<Fraction> {
        given(&self.joint(car, Some(opened)), &self.margin(Some(opened)))
    }
}
