//! What a simulation of the game counts, and its fast kernel.

use super::host::Host;
use super::many_doors::ManyDoors;
use super::rules::{Game, Luck, others};
use super::show::Show;
use crate::probability::random::{Stream, Threshold, repeat};
use crate::probability::simulation::Experiment;

/// Something that can happen in a game. Its number is its counter in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Offer,
    StayWins,
    SwitchWins,
    NoOffer,
    /// A player who chooses between the two shut doors by tossing a coin wins.
    TossWins,
    /// The host opens the left of the two unpicked doors, and offers.
    LeftOpened,
    RightOpened,
    SwitchWinsAfterLeft,
    SwitchWinsAfterRight,
    /// A player who never switches wins, offer or no offer.
    StayerWins,
    /// A player who switches whenever he may wins, offer or no offer.
    SwitcherWins,
}

impl Event {
    pub const ANY_DOORS: [Self; 4] = [Self::Offer, Self::StayWins, Self::SwitchWins, Self::NoOffer];
    pub const ALL: [Self; 11] = [
        Self::Offer,
        Self::StayWins,
        Self::SwitchWins,
        Self::NoOffer,
        Self::TossWins,
        Self::LeftOpened,
        Self::RightOpened,
        Self::SwitchWinsAfterLeft,
        Self::SwitchWinsAfterRight,
        Self::StayerWins,
        Self::SwitcherWins,
    ];

    /// The games among which the event is counted, unless that is all of them.
    pub fn condition(self) -> Option<Self> {
        match self {
            Self::StayWins | Self::SwitchWins | Self::TossWins => Some(Self::Offer),
            Self::SwitchWinsAfterLeft => Some(Self::LeftOpened),
            Self::SwitchWinsAfterRight => Some(Self::RightOpened),
            _ => None,
        }
    }

    /// `toss` is the coin of a player who decides by one: true means switch.
    pub(super) fn happened(self, game: &Game, toss: bool) -> bool {
        let stay_wins = game.offered && game.holds_car();
        let [left, right] = others(game.pick).map(|door| game.opened_with_offer() == Some(door));
        match self {
            Self::Offer => game.offered,
            Self::NoOffer => !game.offered,
            Self::StayWins => stay_wins,
            Self::SwitchWins => game.switch_wins(),
            Self::TossWins if toss => game.switch_wins(),
            Self::TossWins => stay_wins,
            Self::LeftOpened => left,
            Self::RightOpened => right,
            Self::SwitchWinsAfterLeft => left && game.switch_wins(),
            Self::SwitchWinsAfterRight => right && game.switch_wins(),
            Self::StayerWins => game.holds_car(),
            Self::SwitcherWins => game.switch_wins() || (!game.offered && game.holds_car()),
        }
    }
}

/// The car's door, the pick, the host's coin and the player's coin, drawn as one number.
const FAIR_DRAWS: u32 = 3 * 3 * 2 * 2;

/// Draws the luck of three-door games.
pub(super) struct Dealer {
    /// For a player on a goat, and on the car.
    whims: [Threshold; 2],
    /// Where neither whim is in doubt, no draw is spent on it.
    certain: Option<[bool; 2]>,
}

impl Dealer {
    pub fn new(host: &Host) -> Self {
        let whims = [false, true].map(|holds_car| host.whim(holds_car));
        let certain = whims.iter().all(|whim| whim.value().is_int());
        Self {
            certain: certain.then(|| whims.each_ref().map(|whim| whim.value().is_one())),
            whims: whims.each_ref().map(Threshold::new),
        }
    }

    #[inline(always)]
    pub fn whim(&self, holds_car: bool, stream: &mut Stream) -> bool {
        match &self.certain {
            Some(whims) => whims[usize::from(holds_car)],
            None => stream.happens(&self.whims[usize::from(holds_car)]),
        }
    }

    /// One game's draws as a number below `2 * FAIR_DRAWS`, which `unpack` reads.
    #[inline(always)]
    pub fn deal(&self, stream: &mut Stream) -> u32 {
        let fair = stream.below(FAIR_DRAWS);
        // Car and pick are the last two digits in base 3, so they match at 0, 4 and 8 of every 9.
        let holds_car = (fair % 9).is_multiple_of(4);
        2 * fair + u32::from(self.whim(holds_car, stream))
    }

    /// The luck of a deal, and the player's coin.
    pub fn unpack(deal: u32) -> (Luck, bool) {
        let (fair, whim) = (deal / 2, deal % 2 == 1);
        (Luck { car: fair % 3, pick: fair / 3 % 3, heads: fair / 9 % 2 == 1, whim }, fair / 18 == 1)
    }
}

/// Deals every game, but acts the rules out only once for each distinct deal.
struct ThreeDoors {
    dealer: Dealer,
    /// For each deal, the counters of the events that it leads to.
    events: Vec<Vec<usize>>,
}

impl ThreeDoors {
    fn new(host: &Host) -> Self {
        let events = |deal: u32| {
            let (luck, toss) = Dealer::unpack(deal);
            let game = Game::play(host.kind, luck);
            Event::ALL.into_iter().filter(|event| event.happened(&game, toss)).map(|event| event as usize).collect()
        };
        Self { dealer: Dealer::new(host), events: (0..2 * FAIR_DRAWS).map(events).collect() }
    }
}

impl Experiment for ThreeDoors {
    fn counters(&self) -> usize {
        Event::ALL.len()
    }

    fn play(&self, stream: &mut Stream, trials: u32, counts: &mut [u64]) {
        let mut times_dealt = [0u32; 2 * FAIR_DRAWS as usize];
        repeat!(trials, {
            times_dealt[self.dealer.deal(stream) as usize] += 1;
        });
        for (deal, times) in times_dealt.into_iter().enumerate().filter(|(_, times)| *times > 0) {
            for counter in &self.events[deal] {
                counts[*counter] += u64::from(times);
            }
        }
    }
}

impl Experiment for ManyDoors {
    fn counters(&self) -> usize {
        Event::ANY_DOORS.len()
    }

    fn play(&self, stream: &mut Stream, trials: u32, counts: &mut [u64]) {
        repeat!(trials, {
            let game = self.deal(stream.below(self.doors), stream);
            counts[Event::Offer as usize] += u64::from(game.offered);
            counts[Event::NoOffer as usize] += u64::from(!game.offered);
            counts[Event::StayWins as usize] += u64::from(game.stay_wins);
            counts[Event::SwitchWins as usize] += u64::from(game.switch_wins);
        });
    }
}

impl Show {
    pub fn experiment(&self) -> Box<dyn Experiment> {
        match self.many_doors() {
            Some(many) => Box::new(many),
            None => Box::new(ThreeDoors::new(self.host())),
        }
    }
}
