use super::*;
use crate::exercises::testing::{all_ways, answers, check, facts, share, whole};
use crate::exercises::{Level, Problem};
use crate::probability::fraction::{Fraction, ratio, sum};

/// The sizes of the groups, largest first, for every way to roll the dice that are not held.
fn groups(dice: u32, faces: u32, held: u32) -> Vec<Vec<u32>> {
    let sizes = |roll: Vec<u32>| {
        let size = |face: u32| roll.iter().filter(|shown| **shown == face).count() as u32 + held * u32::from(face == 0);
        let mut sizes: Vec<u32> = (0..faces).map(size).filter(|size| *size > 0).collect();
        sizes.sort_by(|one, other| other.cmp(one));
        sizes
    };
    all_ways(&vec![(0..faces).collect(); (dice - held) as usize]).into_iter().map(sizes).collect()
}

fn success(dice: u32, faces: u32, held: u32, rolls: u32) -> Fraction {
    if rolls == 0 {
        return u8::from(held == dice).into();
    }
    let ways = groups(dice, faces, held);
    sum((held.max(1)..=dice).map(|kept| share(&ways, |sizes| sizes[0] == kept) * success(dice, faces, kept, rolls - 1)))
}

/// For n = 0, 1 and 2, by listing every way.
fn first_terms(level: Level, problem: &Problem) -> [Fraction; 3] {
    let after = |n: usize, options: u32, holds: &dyn Fn(&[u32]) -> bool| {
        share(&all_ways(&vec![(0..options).collect(); n]), |way| holds(way))
    };
    [0, 1, 2].map(|n| match level {
        Level::First => {
            let [after_dry, after_wet] = facts(problem);
            let is_dry =
                |was_dry: bool, draw: &u32| ratio(*draw, 10u8) < *if was_dry { &after_dry } else { &after_wet };
            after(n, 10, &|draws| draws.iter().fold(true, is_dry))
        }
        Level::Second => {
            let [players] = facts(problem).map(|fact| whole(&fact));
            after(n, players - 1, &|passes| passes.iter().map(|places| places + 1).sum::<u32>() % players == 0)
        }
        Level::Third => {
            let [blues, reds] = facts(problem).map(|fact| whole(&fact));
            after(n, reds + blues, &|balls| balls.iter().filter(|ball| **ball < reds).count() % 2 == 1)
        }
    })
}

fn constants_from([first, second, third]: [Fraction; 3]) -> Vec<Fraction> {
    let a = (third - &second) / (&second - &first);
    let d = (&second - &first) / (&a - Fraction::ONE);
    vec![a.clone(), second - a * &first, &first - &d, d.clone(), first - d]
}

fn brute_force(kind: &str, level: Level, problem: &Problem) -> Vec<Fraction> {
    fn wholes<const N: usize>(problem: &Problem) -> [u32; N] {
        facts(problem).map(|fact| whole(&fact))
    }
    vec![match kind {
        "alike" => match (level, wholes(problem)) {
            (Level::First, [dice, faces]) => success(dice, faces, 0, 1),
            (Level::Second, [faces, held]) => success(5, faces, held, 1),
            (Level::Third, [faces, rolls]) => success(5, faces, 4, rolls),
        },
        "pattern" => {
            let [all, dice, faces, _] = wholes(problem);
            let letters = problem.question.slots().remove(3);
            let shape: Vec<u32> =
                letters.as_bytes().chunk_by(|one, next| one == next).map(|group| group.len() as u32).collect();
            share(&groups(dice, faces, 0), |sizes| *sizes == shape) * Fraction::from(all)
        }
        "row" => {
            let [dice, faces, held] = wholes(problem);
            return (held..=dice).map(|kept| share(&groups(dice, faces, held), |sizes| sizes[0] == kept)).collect();
        }
        "recurrence" => return constants_from(first_terms(level, problem)),
        "two-rolls" => {
            let [faces, held] = wholes(problem);
            success(5, faces, held, 2)
        }
        _ => {
            let [after_dry, after_wet, days] = facts(problem);
            let is_dry =
                |was_dry: bool, draw: &u32| ratio(*draw, 10u8) < *if was_dry { &after_dry } else { &after_wet };
            share(&all_ways(&vec![(0..10).collect(); whole(&days) as usize]), |draws| {
                draws.iter().fold(level != Level::Third, is_dry)
            })
        }
    }]
}

#[test]
fn problems_are_well_posed_and_agree_with_brute_force() {
    let mistakes = [
        say!(text::not_changed, moved = ""),
        say!(text::not_swapped),
        say!(text::not_one_face),
        say!(text::not_both_ways),
        say!(text::not_from_zero),
    ];
    check(&EXERCISES, |reader| _ = rules(reader), brute_force, &mistakes);
}

#[test]
fn the_worksheet_and_the_class_experiment_follow_the_dice() {
    let cells =
        (2..=5).flat_map(|held| (held..=5).map(move |kept| share(&groups(5, 6, held), |sizes| sizes[0] == kept)));
    assert_eq!(answers(&sheet().key_table), cells.collect::<Vec<_>>());
    let exact = |setting| (super::EXPERIMENT.arms)(setting).remove(0).exact;
    assert_eq!(exact([3, 1, 0]), share(&groups(5, 6, 0), |sizes| sizes[0] >= 3));
    assert_eq!(exact([5, 3, 0]), success(5, 6, 0, 3));
}
