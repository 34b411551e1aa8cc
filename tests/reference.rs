//! Links against values computed apart from this code, and against the counts that their seeds have always given.
//! The browser tests check the same two files in wasm.

use kakuritsu::{LinkError, lab_values};
use serde_json::Value;

fn check(json: &str) {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let link = case["link"].as_str().unwrap();
        let values = lab_values(link).unwrap();
        for (name, expected) in case["values"].as_object().unwrap() {
            assert_eq!(values.get(name).map(String::as_str), expected.as_str(), "{name} in {link}");
        }
    }
}

#[test]
fn exact_values_match_the_reference() {
    check(include_str!("reference.json"));
}

#[test]
fn seeds_give_their_pinned_counts() {
    check(include_str!("seeds.json"));
}

#[test]
fn bad_links_name_their_fault() {
    let bad = |key: &str| Err(LinkError::BadValue(key.into()));
    assert_eq!(lab_values("#/monty/play"), Err(LinkError::NotALab));
    assert_eq!(lab_values("#/monty/lab?doors=1000001"), bad("doors"));
    assert_eq!(lab_values("#/monty/lab?doors=5&opens=4"), bad("opens"));
    assert_eq!(lab_values("#/monty/lab?host=angel&doors=4"), bad("doors"));
    for (key, value) in [("dice", "13"), ("faces", "21"), ("rolls", "501")] {
        assert_eq!(lab_values(&format!("#/yahtzee/lab?{key}={value}")), bad(key));
    }
    for hand in ["2235", "223566", "22357", "2235x"] {
        assert_eq!(lab_values(&format!("#/yahtzee/advisor?hand={hand}")), bad("hand"));
    }
    for (settings, key) in [
        ("start=200", "start"),
        ("goal=100", "goal"),
        ("bet=0", "bet"),
        ("goal=100001", "goal"),
        ("goal=1001&strategy=martingale", "goal"),
        ("start=500000&goal=600000", "goal"),
    ] {
        assert_eq!(lab_values(&format!("#/ruin/lab?{settings}")), bad(key));
    }
    assert_eq!(lab_values("#/monty/lab?trials=1000000001"), bad("trials"));
    assert_eq!(lab_values(&format!("#/monty/lab?x={}", "x".repeat(8000))), Err(LinkError::TooLong));
}

#[test]
fn links_are_read_like_typed_input() {
    let plain = lab_values("#/monty/lab?host=biased&r=1/4").unwrap();
    assert_eq!(lab_values("https://example.org/a/#/monty/lab?HOST=Biased&r=２５％&unknown=1").unwrap(), plain);
}
