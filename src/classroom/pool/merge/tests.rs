use super::*;
use crate::classroom::pool::rows::{Rows, totals};
use crate::input::ResultCode;
use crate::input::tallies::Counts;

/// A pool in memory.
#[derive(Default)]
struct Pooled(Rows, usize);

impl Pooled {
    fn add_to(&mut self, class: &str, arrivals: &[Arrival], overlap: Overlap) -> Merger {
        let arrivals: Vec<_> = arrivals.iter().map(|arrival| (ClassId::new(class), arrival.clone())).collect();
        let merger = Merger::new(&self.0, &arrivals, overlap);
        self.0.retain(|(id, _)| !merger.removed.contains(id));
        self.1 += 1;
        for (line, (class, row)) in merger.added.iter().cloned().enumerate() {
            self.0.push((RowId { class, note: self.1.to_string().into(), line }, row));
        }
        merger
    }

    fn add(&mut self, arrivals: &[Arrival]) -> Merger {
        self.add_to("0", arrivals, Overlap::SameGames)
    }

    fn totals(&self) -> [(u64, u64); 2] {
        totals(self.0.iter().map(|(_, row)| row)).map(|counts| (counts.successes, counts.trials))
    }

    fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(_, row)| row.name.as_str()).collect()
    }
}

fn group(name: &str, successes: u64, trials: u64) -> Arrival {
    Arrival { name: name.into(), counts: [Counts { successes, trials }, Counts::default()], ..Arrival::default() }
}

fn code(name: &str, player: u32, counts: [(u32, u32); 2]) -> Arrival {
    Arrival::of_code(ResultCode { experiment: 0, player, counts }, name)
}

#[test]
fn a_later_code_replaces_in_whichever_order_the_codes_come() {
    let [early, late] = [code("12", 7, [(1, 3), (0, 0)]), code("", 7, [(2, 5), (4, 6)])];
    let mut pool = Pooled::default();
    pool.add(std::slice::from_ref(&early));
    assert_eq!(pool.add(&[late.clone(), early.clone(), late.clone()]).fates, [Fate::Later, Fate::Repeat, Fate::Repeat]);
    assert_eq!((pool.totals(), pool.names()), ([(2, 5), (4, 6)], vec!["12", "12"]));
    for batch in [[early.clone(), late.clone()], [late, early]] {
        let mut pool = Pooled::default();
        pool.add(&batch);
        assert_eq!((pool.totals(), pool.names()), ([(2, 5), (4, 6)], vec!["12", "12"]));
    }
}

#[test]
fn two_students_are_both_counted_though_they_share_a_seat_or_an_id() {
    let mut pool = Pooled::default();
    let batch = [code("3", 1, [(1, 9), (0, 0)]), code("3", 2, [(2, 9), (0, 0)]), code("4", 1, [(4, 9), (0, 0)])];
    assert_eq!(pool.add(&batch).fates, [Fate::Added, Fate::SharesSeat(3), Fate::Added]);
    assert_eq!(pool.add(&batch).fates, [Fate::Repeat, Fate::Repeat, Fate::Repeat]);
    assert_eq!(pool.totals()[0], (7, 27));
}

#[test]
fn a_code_does_not_undo_an_edit_or_count_in_two_classes() {
    let mut pool = Pooled::default();
    let result = [code("3", 1, [(1, 9), (0, 0)])];
    pool.add(&result);
    assert_eq!(pool.add_to("b", &result, Overlap::SameGames).fates, [Fate::InOtherClass(ClassId::first())]);
    pool.0[0].1.counts.successes = 2;
    assert_eq!((pool.add(&result).fates, pool.totals()[0]), (vec![Fate::Edited], (2, 9)));
}

#[test]
fn a_corrected_sheet_replaces_or_adds_as_the_teacher_says() {
    let first = [group("A", 2, 20), group("B", 3, 20), group("Ｃ", 4, 20)];
    let again = [group("a", 2, 20), group("B", 5, 20), group("C", 4, 20), group("D", 1, 20)];
    for (overlap, total) in [(Overlap::SameGames, (12, 80)), (Overlap::MoreGames, (21, 140))] {
        let mut pool = Pooled::default();
        assert_eq!(pool.add(&first).doubt, None);
        let merger = pool.add_to("0", &again, overlap);
        assert_eq!(merger.doubt, Some(Doubt { same: 2, different: 1, is_likely_same: true }));
        assert_eq!(pool.totals()[0], total);
    }
}

#[test]
fn a_sheet_that_has_only_grown_needs_no_question_and_another_class_is_apart() {
    let mut pool = Pooled::default();
    pool.add(&[group("A", 2, 20)]);
    let merger = pool.add(&[group("A", 2, 20), group("B", 3, 20)]);
    assert_eq!((merger.doubt, merger.fates), (None, vec![Fate::Repeat, Fate::Added]));
    assert_eq!(pool.add_to("b", &[group("A", 2, 20), group("B", 4, 20)], Overlap::SameGames).doubt, None);
    assert_eq!(pool.totals()[0], (11, 80));
}

#[test]
fn a_second_round_is_not_taken_for_a_correction() {
    let mut pool = Pooled::default();
    pool.add(&[group("A", 2, 20), group("B", 3, 20)]);
    let doubt = pool.add(&[group("A", 2, 20), group("B", 4, 20)]).doubt.unwrap();
    assert!(!doubt.is_likely_same);
}

#[test]
fn unnamed_rows_are_matched_one_for_one() {
    let rows = [group("", 1, 10), group("", 1, 10), group("", 2, 20), group("", 3, 20)];
    let mut pool = Pooled::default();
    pool.add(&rows);
    assert_eq!(pool.add(&rows).doubt, Some(Doubt { same: 4, different: 0, is_likely_same: true }));
    assert_eq!(pool.totals()[0], (7, 60));
    let corrected = [group("", 1, 10), group("", 1, 10), group("", 2, 20), group("", 9, 20)];
    assert_eq!(pool.add(&corrected).doubt, Some(Doubt { same: 3, different: 1, is_likely_same: false }));
    assert_eq!(pool.totals()[0], (13, 60));
}

#[test]
fn a_corrected_name_or_choice_is_asked_about() {
    let switched = Arrival { counts: [Counts::default(), Counts { successes: 4, trials: 20 }], ..group("C", 0, 0) };
    for corrected in [group("Cy", 4, 20), switched] {
        let mut pool = Pooled::default();
        pool.add(&[group("A", 2, 20), group("B", 3, 20), group("C", 4, 20)]);
        let merger = pool.add(&[group("A", 2, 20), group("B", 3, 20), corrected]);
        assert_eq!(merger.doubt, Some(Doubt { same: 2, different: 1, is_likely_same: false }));
        assert_eq!(pool.0.len(), 3);
    }
}

#[test]
fn a_row_with_a_new_name_and_new_counts_may_still_be_a_correction() {
    let again = [group("A", 2, 20), group("Bleu", 5, 20), group("C", 4, 20)];
    for (overlap, total) in [(Overlap::SameGames, (11, 60)), (Overlap::SomeNew, (14, 80))] {
        let mut pool = Pooled::default();
        pool.add(&[group("A", 2, 20), group("Blue", 3, 20), group("C", 4, 20)]);
        let merger = pool.add_to("0", &again, overlap);
        assert_eq!(merger.doubt, Some(Doubt { same: 2, different: 1, is_likely_same: false }));
        assert_eq!((merger.missing, pool.totals()[0]), (vec!["Blue".to_owned()], total));
    }
}

#[test]
fn a_students_other_codes_stay_in_their_class_and_keep_their_seat() {
    let mut pool = Pooled::default();
    pool.add(&[code("7", 1, [(1, 9), (5, 9)])]);
    for counts in [[(1, 8), (5, 9)], [(2, 10), (5, 9)], [(0, 0), (5, 9)]] {
        let fates = pool.add_to("b", &[code("7", 1, counts)], Overlap::SameGames).fates;
        assert_eq!(fates, [Fate::InOtherClass(ClassId::first())]);
    }
    pool.add(&[code("Ben", 1, [(2, 10), (5, 9)])]);
    assert_eq!(pool.names(), ["7 Ben", "7 Ben"]);
}
