//! A turn as a Markov chain. State `k − 1` means that the largest group has k dice.

use super::pattern::Pattern;
use crate::probability::binomial::choose;
use crate::probability::chain::{Chain, Spread};
use crate::probability::fraction::Fraction;

pub const MAX_DICE: u32 = 12;
pub const MAX_FACES: u32 = 20;
pub const MAX_ROLLS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Always keeps the largest group.
    Flexible,
    /// Having kept two or more alike, never changes face.
    Stubborn,
}

impl Player {
    /// The rule of the game. `matching` rolled dice join the `held` ones; `rival` is the largest other group.
    pub fn keeps(self, held: u32, matching: u32, rival: u32) -> u32 {
        if self == Self::Stubborn && held > 1 { held + matching } else { rival.max(held + matching) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    dice: u32,
    faces: u32,
    rolls: u32,
}

impl Rules {
    pub const CLASSIC: Self = Self { dice: 5, faces: 6, rolls: 3 };

    pub fn new(dice: u32, faces: u32, rolls: u32) -> Option<Self> {
        let allowed =
            (2..=MAX_DICE).contains(&dice) && (2..=MAX_FACES).contains(&faces) && (1..=MAX_ROLLS).contains(&rolls);
        allowed.then_some(Self { dice, faces, rolls })
    }

    pub fn with_rolls(self, rolls: u32) -> Self {
        Self { rolls: rolls.clamp(1, MAX_ROLLS), ..self }
    }

    pub const fn dice(self) -> u32 {
        self.dice
    }

    pub const fn faces(self) -> u32 {
        self.faces
    }

    pub const fn rolls(self) -> u32 {
        self.rolls
    }

    pub fn goal(self) -> usize {
        self.dice as usize - 1
    }

    /// Holding one die is as good as rolling them all, so a turn starts in the first state.
    pub fn chain(self, player: Player) -> Chain {
        let row = |held: u32| {
            let (mut ways, rolled) = (vec![0; self.dice as usize], self.dice - held);
            for matching in 0..=rolled {
                for others in Pattern::all(rolled - matching, self.faces - 1) {
                    let kept = player.keeps(held, matching, others.largest());
                    ways[kept as usize - 1] += choose(rolled, matching) * others.count(self.faces - 1);
                }
            }
            ways
        };
        Chain::new((1..=self.dice).map(row).collect())
    }
}

/// How a turn goes for a player who keeps the largest group.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub rules: Rules,
    pub chain: Chain,
    /// After 0, 1, 2, … rolls: as far as the rules allow, and on until success reaches 95%.
    pub spreads: Vec<Spread>,
    pub expected_rolls: Vec<Fraction>,
}

impl Outlook {
    pub fn new(rules: Rules) -> Self {
        let chain = rules.chain(Player::Flexible);
        let mut spreads: Vec<Spread> = Vec::new();
        for spread in chain.walk(0) {
            let is_enough = spreads.len() >= rules.rolls as usize && spread.reaches(rules.goal(), 95);
            spreads.push(spread);
            if is_enough {
                break;
            }
        }
        let expected_rolls = chain.expected_steps(rules.goal()).expect("any roll can complete the group");
        Self { rules, chain, spreads, expected_rolls }
    }

    pub fn success(&self) -> Fraction {
        self.spreads[self.rules.rolls as usize].chance(self.rules.goal())
    }

    /// The first roll by which success has at least this chance, up to 95%.
    pub fn rolls_for(&self, percent: u8) -> u32 {
        self.spreads.iter().take_while(|spread| !spread.reaches(self.rules.goal(), percent)).count() as u32
    }
}
