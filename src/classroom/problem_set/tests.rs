use super::*;
use crate::exercises::{Deck, Entry, Problem};
use crate::language::{Text, load_all_books};
use crate::probability::fraction::Fraction;

fn set(settings: &str) -> ProblemSet {
    ProblemSet::read(&Query::parse(settings)).unwrap()
}

fn problems(set: &ProblemSet, variant: Variant) -> Vec<Problem> {
    let drawn = |dealt| if let Dealt::Drawn { problem, .. } = dealt { Some(*problem) } else { None };
    set.deal(variant).into_iter().filter_map(drawn).collect()
}

fn questions(set: &ProblemSet, variant: Variant) -> Vec<Vec<String>> {
    problems(set, variant).iter().map(|problem| problem.question.slots()).collect()
}

fn are_distinct<T: PartialEq>(all: &[T]) -> bool {
    (0..all.len()).all(|place| !all[..place].contains(&all[place]))
}

const MIXED: &str = "title=Week 3 %26 4&numbers=own&model1=P(d6 %3D n)&n1=4&words1=A die, \"fair\"%0AP?&items=monty.doors.1.7,own.1,ruin.chain.2.15";

#[test]
fn a_set_survives_its_link_and_a_link_that_is_cut_short_is_known() {
    let whole = set(MIXED);
    let link = whole.checked_query(Query::default()).to_string();
    assert_eq!(set(&link[1..]), whole);
    for end in "?set=".len()..link.len() {
        assert!(ProblemSet::read(&Query::parse(&link[1..end])).is_err(), "{}", &link[..end]);
    }
}

#[test]
fn only_what_changes_the_answers_changes_which_set_it_is() {
    let key = set(MIXED).key();
    assert_eq!(set(&MIXED.replace("Week", "Month").replace("fair", "true")).key(), key);
    for (old, new) in [("numbers=own", ""), ("n1=4", "n1=5"), ("d6", "d8"), ("1.7", "1.8"), ("chain.2", "chain.3")] {
        assert_ne!(set(&MIXED.replace(old, new)).key(), key, "{old}");
    }
}

/// Students hold links and codes for sets, so none of this may change.
#[test]
fn a_link_keeps_its_name_and_its_problems() {
    let set = set("numbers=own&items=monty.doors.1.7,monty.doors.1.7,dice.total.1.3");
    let all =
        [Variant::First, Variant::Second, Variant::Seat(12)].map(|variant| questions(&set, variant).concat().join(" "));
    assert_eq!(set.key(), "ede3607247414b10");
    assert_eq!(all, ["7 5 8 6 2 6 10", "5 3 3 1 2 6 6", "3 1 6 4 2 6 10"]);
}

#[test]
fn no_problem_comes_again_until_all_the_others_have() {
    for lesson in lessons::ALL {
        for (kind, (_, level)) in lesson.outline.exercises.kinds.iter().flat_map(|kind| Level::ALL.map(|it| (kind, it)))
        {
            let mut deck = Deck::default();
            let mut deal = |wanted: u64| kind.problem(level, deck.deal(kind, level, wanted * 7919)).question;
            let dealt: Vec<Text> = (0..14).map(&mut deal).collect();
            let round = (1..=dealt.len()).take_while(|count| are_distinct(&dealt[..*count])).count();
            assert!(dealt.windows(round).all(are_distinct), "{}", kind.id);
            if round < dealt.len() {
                let is_dealt = |seed: u64| dealt.contains(&kind.problem(level, seed).question);
                assert!((900_000..900_200).all(is_dealt), "{} at {level:?} has more than {round}", kind.id);
            }
        }
    }
}

#[test]
fn versions_and_seats_get_other_numbers() {
    // There are just three such problems.
    for count in 1..=3 {
        let set = set(&format!("items={}", ["ruin.chain.2.1"; 3][..count].join(",")));
        let [first, second] = [Variant::First, Variant::Second].map(|variant| questions(&set, variant));
        assert!(are_distinct(&first) && are_distinct(&second));
        assert!(first.iter().zip(&second).all(|(one, other)| one != other), "{count}");
        assert_eq!(questions(&set, Variant::Seat(5)), first);
    }
    let set = set("numbers=own&items=dice.match.1.1,dice.match.1.2,dice.duel.3.3");
    let by_seat: Vec<_> = (1..=40).map(|seat| questions(&set, Variant::Seat(seat))).collect();
    assert!(are_distinct(&by_seat) && by_seat.iter().all(|own| are_distinct(own)));
}

#[test]
fn a_settled_set_keeps_its_problems_in_any_order() {
    let mut set = set("items=monty.doors.1.7,monty.doors.1.7,monty.doors.1.7");
    let mut before = questions(&set, Variant::First);
    set.settle();
    set.items.reverse();
    before.reverse();
    assert_eq!(questions(&set, Variant::First), before);
    set.redraw(0, 7);
    let after = questions(&set, Variant::First);
    assert!(!before.contains(&after[0]) && after[1..] == before[1..]);
}

/// The results that a problem prints, read from its words.
fn printed_results(problem: &Problem) -> Vec<Fraction> {
    let givens = problem.rows.iter().flat_map(|(_, entries)| entries);
    let mut printed: Vec<String> =
        givens.filter_map(|entry| if let Entry::Given(text) = entry { Some(text.plain()) } else { None }).collect();
    // The lesson's own first row, times all 7,776 rolls, counts those with four alike. Nothing asks for the rest.
    if problem.question.plain().starts_with("You roll five dice and always") {
        printed = Vec::from_iter(printed.contains(&"25/1,296".into()).then(|| "150".into()));
    }
    let question = problem.question.plain();
    let stated = question.split_once("The chance of reaching").and_then(|(_, rest)| rest.split(" is ").nth(1));
    printed.extend(stated.and_then(|rest| rest.split('.').next()).map(String::from));
    let values = printed.iter().filter_map(|text| Some(crate::input::number(text).ok()?.value));
    values.filter(|value| !value.is_zero() && !value.is_one()).collect()
}

fn count_give_aways(problems: &[Problem]) -> usize {
    let gives_away = |(teller, asker): &(usize, usize)| {
        let printed = printed_results(&problems[*teller]);
        teller != asker && problems[*asker].blanks().iter().any(|(_, blank)| printed.contains(&blank.answer))
    };
    (0..problems.len())
        .flat_map(|teller| (0..problems.len()).map(move |asker| (teller, asker)))
        .filter(gives_away)
        .count()
}

#[test]
fn no_task_gives_away_another_and_each_keeps_its_answer() {
    load_all_books("en");
    for id in ["yahtzee", "ruin"] {
        let exercises = lessons::find(id).unwrap().outline.exercises.get();
        let mut mended = 0;
        for (seed, (_, level)) in (0..40).flat_map(|seed| Level::ALL.map(|level| (seed, level))) {
            let kinds = (0..exercises.kinds.len()).collect();
            let (_, sheet) =
                crate::classroom::worksheet::Version { seed, level, sections: vec![2], kinds }.problems(exercises);
            let mut alone = vec![(exercises.sheet)().key_table];
            alone.extend(exercises.kinds.iter().map(|kind| kind.problem(level, seed)));
            mended += count_give_aways(&alone);
            assert_eq!(count_give_aways(&sheet), 0, "{id} {level:?} {seed}");
            assert!(sheet.iter().zip(&alone).all(|(printed, alone)| printed.answer == alone.answer));
        }
        assert!(mended > 5, "{id}");
    }
    let set = set(&format!(
        "items={}",
        ["yahtzee.two-rolls.3.7", "yahtzee.two-rolls.2.7", "yahtzee.row.3.7"].repeat(3).join(",")
    ));
    assert_eq!(count_give_aways(&problems(&set, Variant::First)), 0);
}
