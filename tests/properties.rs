//! Whatever a link says, it gives sound values or a named fault. It never panics.

#![cfg(not(target_arch = "wasm32"))]

use dashu_ratio::RBig;
use kakuritsu::lab_values;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NUMBER_LIKE: &str = "[0-9０-９./,%％e+\\-ー$ 万分の円]{0,12}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_answered_without_a_panic(text in "\\PC{0,40}", key in "host|doors|opens|r|car|seed") {
        for link in [format!("#/monty/lab?{key}={text}"), text] {
            prop_assert!(lab_values(&link).ok().is_none_or(|values| values.contains_key("offer")));
        }
    }

    #[test]
    fn accepted_settings_give_chances_that_sum_to_one(car in NUMBER_LIKE, goat in 0..=100u32) {
        let link = format!("#/monty/lab?host=custom&car={}&goat={goat}%", car.replace('%', "%25"));
        if let Ok(values) = lab_values(&link) && values["offer"] != "0" {
            let [stay, switch] = ["stay", "switch"].map(|name| values[name].parse::<RBig>().unwrap());
            prop_assert!(stay >= RBig::ZERO && switch >= RBig::ZERO);
            prop_assert_eq!(stay + switch, RBig::ONE);
        }
    }

    #[test]
    fn switching_among_many_doors_follows_the_formula((doors, opens) in (3..=1_000_000u64).prop_flat_map(|n| (Just(n), 1..=n - 2))) {
        let values = lab_values(&format!("#/monty/lab?doors={doors}&opens={opens}")).unwrap();
        let formula = RBig::from_parts((doors - 1).into(), (doors * (doors - opens - 1)).into());
        prop_assert_eq!(&values["switch"], &formula.to_string());
    }

    #[test]
    fn any_ruin_link_gives_endings_that_sum_to_one(
        (start, goal, bet) in (0..300u32, 0..300u32, 0..40u32),
        p in "[01]|0\\.[0-9]{1,6}|[0-9]{1,2}/[0-9]{1,2}",
        strategy in "flat|bold|martingale",
    ) {
        match lab_values(&format!("#/ruin/lab?start={start}&goal={goal}&bet={bet}&p={p}&strategy={strategy}")) {
            Ok(values) => {
                let [success, ruin, duration] = ["success", "ruin", "duration"].map(|name| values[name].parse::<RBig>().unwrap());
                prop_assert!(success >= RBig::ZERO && ruin >= RBig::ZERO && duration >= RBig::ZERO);
                prop_assert_eq!(success + ruin, RBig::ONE);
            }
            Err(_) => prop_assert!(start >= goal || bet == 0 || p.contains('/')),
        }
    }
}
