use super::*;

/// Worked out apart from this code. Students may hold codes like it for good.
const WRITTEN: &str = "H1-4NF6Y-130XJ-1E084-BZG4D-29";

fn code() -> HandIn {
    let marks = [
        (Outcome::AtOnce, Slip::None),
        (Outcome::Later, Slip::Mistake(4)),
        (Outcome::Helped, Slip::Unrecognised),
        (Outcome::NotDone, Slip::Mistake(0)),
    ];
    HandIn {
        set: 0xABCDE,
        seat: 35,
        time: 31_000_000,
        marks: marks.map(|(outcome, slip)| Mark { outcome, slip }).into(),
    }
}

fn found(text: &str) -> Vec<FoundHandIn> {
    find_hand_ins(text).into_iter().map(|(found, _)| found).collect()
}

#[test]
fn a_code_is_found_however_it_is_typed() {
    assert_eq!(code().to_string(), WRITTEN);
    let wide: String = WRITTEN.chars().map(|symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap()).collect();
    let forms = [
        WRITTEN.to_lowercase(),
        WRITTEN.replace('-', ""),
        WRITTEN.replace('-', " "),
        WRITTEN.replace('-', " ー "),
        WRITTEN.replace('1', "l").replace('0', "O"),
        wide,
    ];
    for form in forms {
        let chat = format!(
            "2026-12-25 10:31 090-1234-5678 H2O well-known-words hi {form}です。\n\"3\",\"{form}\" me-{form} ok"
        );
        assert_eq!(found(&chat), vec![FoundHandIn::Code(code()); 3], "{form}");
    }
}

#[test]
fn a_set_of_any_length_has_a_code() {
    for count in 1..=MAX_PROBLEMS {
        let marks = code().marks.into_iter().cycle().take(count).collect();
        let code = HandIn { marks, seat: MAX_SEAT, time: code_time(f64::MAX), ..code() };
        assert_eq!(code.symbols().len(), symbol_count(count));
        assert_eq!(HandIn::parse(&code.to_string()), Some(code));
    }
}

#[test]
fn every_single_slip_is_named_and_not_counted() {
    let symbols: Vec<usize> = (0..WRITTEN.len()).filter(|place| WRITTEN.as_bytes()[*place] != b'-').collect();
    let mut slips: Vec<Vec<u8>> = Vec::new();
    for (index, place) in symbols.iter().copied().enumerate() {
        let with = |change: &dyn Fn(&mut Vec<u8>)| {
            let mut slip = WRITTEN.as_bytes().to_vec();
            change(&mut slip);
            slip
        };
        slips.extend(ALPHABET.iter().map(|symbol| with(&|slip| slip[place] = *symbol)));
        slips.push(with(&|slip| _ = slip.remove(place)));
        slips.push(with(&|slip| slip.insert(place, b'7')));
        slips.extend(symbols.get(index + 1).map(|next| with(&|slip| slip.swap(place, *next))));
    }
    for slip in slips.into_iter().map(|slip| String::from_utf8(slip).unwrap()).filter(|slip| slip != WRITTEN) {
        let found = found(&format!("mine is {slip}, thanks"));
        assert!(matches!(found[..], [FoundHandIn::Mistyped | FoundHandIn::Newer]), "{slip}: {found:?}");
    }
    assert_eq!(found(&WRITTEN.replace("H1", "H2")), [FoundHandIn::Newer]);
    assert_eq!(found(&format!("{} {WRITTEN}", &WRITTEN[..14])), [FoundHandIn::Mistyped, FoundHandIn::Code(code())]);
}
