use super::*;
use crate::exercises::testing::{all_ways, answers, check, facts, lists, share, whole};
use crate::exercises::{Level, Problem};
use crate::probability::fraction::{Fraction, ratio, sum};

fn dice(count: u32, faces: u32) -> Vec<Vec<u32>> {
    vec![(1..=faces).collect(); count as usize]
}

fn totals(dice: &[Vec<u32>]) -> Vec<u32> {
    all_ways(dice).iter().map(|way| way.iter().sum()).collect()
}

fn beats(a: &[Vec<u32>], b: &[Vec<u32>]) -> Fraction {
    share(&all_ways(&[totals(a), totals(b)]), |pair| pair[0] > pair[1])
}

/// The mean and variance, from the mean square.
fn moments(totals: &[u32]) -> [Fraction; 2] {
    let mean = |power: u32| ratio(totals.iter().map(|total| u64::from(total.pow(power))).sum::<u64>(), totals.len());
    [mean(1), mean(2) - mean(1).sqr()]
}

fn brute_force(kind: &str, level: Level, problem: &Problem) -> Vec<Fraction> {
    fn wholes<const N: usize>(problem: &Problem) -> [u32; N] {
        facts(problem).map(|fact| whole(&fact))
    }
    let faces = || lists::<2>(problem).map(|list| list.iter().map(whole).collect::<Vec<_>>());
    vec![match (kind, level) {
        ("total", Level::Second) => {
            let [faces, least] = wholes(problem);
            share(&totals(&dice(2, faces)), |total| *total >= least)
        }
        ("total", _) => {
            let [count, faces, wanted] = wholes(problem);
            share(&totals(&dice(count, faces)), |total| *total == wanted)
        }
        ("distribution", _) => {
            let totals = totals(&faces());
            assert_eq!(sum(answers(problem)), Fraction::ONE);
            return problem
                .rows
                .iter()
                .map(|(name, _)| share(&totals, |total| total.to_string() == name.plain()))
                .collect();
        }
        ("duel", Level::Third) => {
            let [a, b] = faces();
            beats(&[a.clone(), a], &[b])
        }
        ("duel", _) => {
            let [a, b] = wholes(problem);
            beats(&dice(1, a), &dice(level.of([1, 2, 0]), b))
        }
        ("mean", Level::Third) => {
            // Turning a die over changes its sign, up to a constant.
            let [count, faces, fewer] = wholes(problem);
            let mut ways = vec![1u64];
            for _ in 0..count + fewer {
                let before =
                    |total: usize| (0..faces as usize).filter_map(|face| ways.get(total.checked_sub(face)?)).sum();
                ways = (0..ways.len() + faces as usize).map(before).collect();
            }
            let mean = |power: u32| {
                ratio(
                    ways.iter().zip(0u64..).map(|(ways, total)| ways * total.pow(power)).sum::<u64>(),
                    ways.iter().sum::<u64>(),
                )
            };
            mean(2) - mean(1).sqr()
        }
        ("mean", _) => {
            let [count, faces] = wholes(problem);
            moments(&totals(&dice(count, faces)))[level as usize].clone()
        }
        _ => {
            let goals = |chances: Vec<Fraction>| {
                chances
                    .iter()
                    .zip(0..)
                    .flat_map(|(chance, goals)| vec![goals; whole(&(chance * Fraction::from(10))) as usize])
                    .collect()
            };
            let mut matches = all_ways(&lists::<2>(problem).map(goals));
            assert_eq!(matches.len(), 100);
            matches.retain(|score| level != Level::Third || score[0] != score[1]);
            share(&matches, |score| if level == Level::First { score[0] == score[1] } else { score[0] > score[1] })
        }
    }]
}

#[test]
fn problems_are_well_posed_and_agree_with_brute_force() {
    let mistakes = [say!(text::not_ties), say!(text::not_even), say!(text::not_ordered)];
    check(&EXERCISES, |reader| drop(crate::lessons::dice::sides(reader)), brute_force, &mistakes);
}

#[test]
fn the_worksheets_table_ends_in_the_lessons_answer() {
    assert_eq!(answers(&sheet().key_table).pop(), Some(beats(&dice(1, 6), &dice(2, 6))));
}
