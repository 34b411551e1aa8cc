use super::*;
use crate::exercises::testing::{all_ways, check, facts, whole};
use crate::exercises::{Level, Problem};
use crate::probability::fraction::sum;

/// With the player at door 0 and the car at `car`: the chances of an offer, and of an offer and a winning switch.
fn open_every_set(doors: u32, opens: u32, car: u32, knows: bool) -> [Fraction; 2] {
    let sets = (0..1u32 << doors).filter(|set| set & 1 == 0 && set.count_ones() == opens);
    let sets: Vec<u32> = sets.filter(|set| !knows || set >> car & 1 == 0).collect();
    let offer = ratio(sets.iter().filter(|set| *set >> car & 1 == 0).count(), sets.len());
    [offer.clone(), offer * ratio(u8::from(car != 0), doors - 1 - opens)]
}

/// Sixty games for each place of the car, as (car, door opened).
fn biased_games(r: &Fraction) -> Vec<[u32; 2]> {
    let opened = |car: u32, draw: u32| if car == 0 { 2 - u32::from(ratio(draw, 60u8) < *r) } else { 3 - car };
    all_ways(&[vec![0, 1, 2], (0..60).collect()]).iter().map(|way| [way[0], opened(way[0], way[1])]).collect()
}

fn brute_force(kind: &str, level: Level, problem: &Problem) -> Vec<Fraction> {
    let count = |games: &[[u32; 2]], event: &dyn Fn(u32, u32) -> bool| {
        games.iter().filter(|game| event(game[0], game[1])).count()
    };
    let switching = |games: &[[u32; 2]], door: u32| {
        ratio(count(games, &|car, opened| opened == door && car != 0), count(games, &|_, opened| opened == door))
    };
    match (kind, level) {
        ("doors", _) => {
            let [doors, opens] = facts(problem).map(|fact| whole(&fact));
            let [offer, won] = [0, 1].map(|at| {
                sum((0..doors).map(|car| open_every_set(doors, opens, car, level != Level::Third)[at].clone()))
            });
            vec![won / offer]
        }
        ("patterns", _) => {
            let [doors, opens, pick] = facts(problem).map(|fact| whole(&fact));
            let row = |car: u32| {
                [u8::from(car == pick).into(), open_every_set(doors, opens, (car != pick).into(), true)[1].clone()]
            };
            let overall = [0, 1].map(|at| sum((1..=doors).map(|car| row(car)[at].clone())) / Fraction::from(doors));
            (1..=doors).flat_map(row).chain(overall).collect()
        }
        ("grid", _) => {
            let games = biased_games(&facts::<1>(problem)[0]);
            let cells = all_ways(&[vec![0, 1, 2], vec![1, 2]]).into_iter();
            let cells = cells.map(|cell| ratio(count(&games, &|car, opened| [car, opened] == *cell), games.len()));
            let totals = [1, 2].map(|door| ratio(count(&games, &|_, opened| opened == door), games.len()));
            cells.chain(totals).chain([1, 2].map(|door| switching(&games, door))).take(level.of([6, 8, 10])).collect()
        }
        ("given", Level::Third) => {
            let [car, goat] = facts(problem);
            let offers = |chance: &Fraction| (0..60).filter(|draw| ratio(*draw, 60u8) < *chance).count();
            vec![ratio(2 * offers(&goat), offers(&car) + 2 * offers(&goat))]
        }
        ("given", _) => {
            let opened = if problem.question.slots()[0] == "B" { 1 } else { 2 };
            vec![switching(&biased_games(&facts::<2>(problem)[1]), opened)]
        }
        (_, Level::First) => {
            let [alarms, found, _, _] = facts(problem).map(|fact| whole(&fact));
            vec![ratio(found, found + alarms)]
        }
        _ => {
            let [alarm, found, rate] = facts(problem).map(|fact| whole(&(fact * Fraction::from(100))));
            let draws = all_ways(&vec![(0..100).step_by(5).collect(); level.of([1, 1, 2])]);
            let positive = |person: u32| {
                draws
                    .iter()
                    .filter(|draws| draws.iter().all(|draw| *draw < if person < rate { found } else { alarm }))
                    .count()
            };
            vec![ratio((0..rate).map(positive).sum::<usize>(), (0..100).map(positive).sum::<usize>())]
        }
    }
}

#[test]
fn problems_are_well_posed_and_agree_with_brute_force() {
    let mistakes = [say!(text::not_even), say!(text::not_joint), say!(text::not_reversed), say!(text::not_multiplied)];
    check(&EXERCISES, |reader| drop(settings::show(reader)), brute_force, &mistakes);
}
