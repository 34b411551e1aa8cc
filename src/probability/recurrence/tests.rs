use super::*;
use crate::probability::chain::Chain;
use crate::probability::fraction::{ratio, to_f64};
use crate::probability::random::Stream;
use std::collections::BTreeMap;

fn terms(chain: &Chain, wanted: &[usize], count: usize) -> Vec<Fraction> {
    chain.walk(0).take(count).map(|now| sum(wanted.iter().map(|state| now.chance(*state)))).collect()
}

/// Few moves from each state, so that cycles, traps and repeated roots are common.
fn random_chain(stream: &mut Stream) -> Chain {
    let states = stream.between(1, 8);
    let shape = stream.below(4);
    let period = stream.between(2, 4);
    let row = |from: u32| {
        let moves = stream.pick(&[1u32, 2, 2, 3, 4]);
        let mut row = vec![Fraction::ZERO; states as usize];
        for _ in 0..moves {
            let to = match shape {
                0 => stream.between(from, states - 1),
                1 => (from + 1 + period * stream.below(3)) % states,
                2 => (from + stream.below(2)).min(states - 1),
                _ => stream.below(states),
            };
            row[to as usize] += ratio(1, moves);
        }
        row
    };
    Chain::new((0..states).map(row).collect()).unwrap()
}

#[test]
fn over_random_chains_all_that_is_found_agrees_with_stepping() {
    let mut seen: BTreeMap<&str, u32> = BTreeMap::new();
    for seed in 0..600 {
        let mut stream = Stream::new(seed, 0);
        let chain = random_chain(&mut stream);
        let wanted: Vec<usize> = (0..chain.states()).filter(|_| stream.below(2) == 0).collect();
        let first = stream.below(3);
        let stepped = terms(&chain, &wanted, 50);
        let recurrence = Recurrence::shortest(&stepped[..2 * chain.states()], first);
        assert_eq!(recurrence.terms(50), stepped, "{seed}");
        assert_eq!(recurrence, Recurrence::shortest(&stepped, first), "{seed}");
        let mut note = |kind, is_so: bool| *seen.entry(kind).or_default() += u32::from(is_so);

        let general = GeneralTerm::of(&recurrence);
        note("no formula", general.is_none());
        assert!(general.is_some() || recurrence.order() - recurrence.zero_roots() > 2, "{seed}");
        if let Some(general) = general {
            for (term, n) in stepped.iter().zip(first..) {
                // It holds from the n that it says, and no earlier.
                assert!(n + 1 < general.from || (general.value(n) == *term) == (n >= general.from), "{seed} at {n}");
            }
            note("zero root", general.from > first);
            note("repeated root", general.parts.iter().any(|part| part.power > 0));
            note("surd", general.parts.iter().any(|part| !part.ratio.is_rational() && !part.ratio.is_complex()));
            note("complex", general.parts.iter().any(|part| part.ratio.is_complex()));
        }
        let rule = recurrence.rule();
        for run in stepped[(rule.from - first) as usize..].windows(rule.factors.len() + 1) {
            let next = sum(rule.factors.iter().zip(run).map(|(factor, term)| factor * term)) + &rule.added;
            assert_eq!(run.last(), Some(&next), "{seed}");
        }

        let long_run = LongRun::of(&recurrence, chain.states()).unwrap();
        let cycle = long_run.cycle();
        note("cycle", cycle.len() > 1);
        let mut now: Vec<f64> = (0..chain.states()).map(|state| f64::from(state == 0)).collect();
        let chances: Vec<Vec<f64>> = chain.rows().iter().map(|row| row.iter().map(to_f64).collect()).collect();
        for n in first as usize..2020 {
            let term: f64 = wanted.iter().map(|state| now[*state]).sum();
            assert!(n < 2000 || (term - to_f64(&cycle[n % cycle.len()])).abs() < 1e-4, "{seed} at {n}");
            now = (0..now.len()).map(|to| now.iter().zip(&chances).map(|(here, row)| here * row[to]).sum()).collect();
        }
    }
    println!("{seen:?}");
    assert!(seen.len() == 6 && seen.values().all(|count| *count >= 10), "{seen:?}");
}

#[test]
fn roots_are_found_however_long_their_fractions_are() {
    let long: Fraction = "123456789012345678901234567/987654321098765432109876541".parse().unwrap();
    let [surd, conjugate] = Surd::roots(&ratio(-1, 1_000_003u32), &ratio(-7, 30_030u32));
    let term = |n: u32| long.pow(n as _) + ratio(-1, 3u8).pow(n as _) + surd.power(n).rational;
    let general = GeneralTerm::of(&Recurrence::shortest(&(0..8).map(term).collect::<Vec<_>>(), 0)).unwrap();
    let roots: Vec<Surd> = general.parts.into_iter().map(|part| part.ratio).collect();
    assert_eq!(roots, [long.clone().into(), ratio(-1, 3u8).into(), surd.clone(), conjugate]);
}

#[test]
fn no_three_heads_in_a_row_has_a_cubic_and_so_no_formula() {
    let terms: Vec<Fraction> =
        [1u8, 2, 4, 7, 13, 24, 44, 81].into_iter().zip(0..).map(|(ways, n)| ratio(ways, 1u32 << n)).collect();
    let recurrence = Recurrence::shortest(&terms, 0);
    assert_eq!((recurrence.order(), GeneralTerm::of(&recurrence)), (3, None));
    assert_eq!(LongRun::of(&recurrence, 4).unwrap().limit(), Some(&Fraction::ZERO));
}
