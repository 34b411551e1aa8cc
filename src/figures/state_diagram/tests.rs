use super::*;
use crate::probability::fraction::ratio;

/// Each move that `allows` is as likely as the others from its state.
fn diagram(states: usize, orientation: Orientation, allows: fn(usize, usize) -> bool) -> StateDiagram {
    let row = |from: usize| {
        let moves = (0..states).filter(|to| allows(from, *to)).count();
        (0..states).map(|to| ratio(u8::from(allows(from, to)), moves)).collect()
    };
    let chain = Chain::new((0..states).map(row).collect()).unwrap();
    let state = |index: usize| State { name: index.to_string(), picture: None, tone: None, fill: 0.0 };
    let states = (0..states).map(state).collect();
    StateDiagram { class: "", orientation, states, arrows: Arrow::all_of(&chain), description: Text::NONE }
}

fn view_box(diagram: &StateDiagram) -> [i32; 4] {
    let html = diagram.draw().html();
    let numbers = html.split("viewBox=\"").nth(1).unwrap().split('"').next().unwrap().split(' ');
    numbers.map(|number| number.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

/// Points along a cubic curve.
fn samples(curve: [(i32, i32); 4]) -> impl Iterator<Item = (f64, f64)> {
    (0..=50).map(move |step| {
        let t = f64::from(step) / 50.0;
        let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        let weighted = curve.into_iter().zip(weights);
        weighted.fold((0.0, 0.0), |(x, y), (point, weight)| {
            (x + weight * f64::from(point.0), y + weight * f64::from(point.1))
        })
    })
}

fn check_readable(diagram: &StateDiagram) {
    let layout = diagram.layout();
    let [left, top, width, height] = view_box(diagram);
    let is_inside = |x: i32, y: i32| (left..=left + width).contains(&x) && (top..=top + height).contains(&y);
    let middles: Vec<_> = (0..diagram.states.len()).map(|state| diagram.on_screen(layout.state(state))).collect();
    // The middle, half the width and half the height of each thing that must not be overlapped.
    let mut boxes: Vec<_> = middles.iter().map(|middle| (*middle, RADIUS, RADIUS)).collect();
    for arrow in &diagram.arrows {
        let route = layout.route(arrow.from, arrow.to);
        for (x, y) in samples(route.curve.map(|point| diagram.on_screen(point))) {
            assert!(is_inside(x as i32, y as i32));
            let distance = |middle: &(i32, i32)| (x - f64::from(middle.0)).hypot(y - f64::from(middle.1));
            assert!(middles.iter().all(|middle| distance(middle) > 22.5), "{}-{}", arrow.from, arrow.to);
        }
        let (x, y) = diagram.on_screen(route.tip);
        let (to_x, to_y) = middles[arrow.to];
        assert!(f64::from(x - to_x).hypot((y - to_y).into()) < 26.0, "a tip misses its state");

        let (x, y) = diagram.on_screen(route.label);
        let (width, height) = label_size(&arrow.label);
        let half_width = width / 2;
        let half_height = height / 2;
        assert!(is_inside(x - half_width, y - half_height) && is_inside(x + half_width, y + half_height));
        for ((other_x, other_y), other_width, other_height) in &boxes {
            let is_apart =
                (x - other_x).abs() >= half_width + other_width || (y - other_y).abs() >= half_height + other_height;
            assert!(is_apart, "the label of {}-{}", arrow.from, arrow.to);
        }
        boxes.push(((x, y), half_width, half_height));
    }
}

#[test]
fn up_to_eight_states_nothing_is_clipped_and_no_label_or_state_is_overlapped() {
    for states in 1..=8 {
        for orientation in [Orientation::Down, Orientation::Across] {
            for allows in [|_, _| true, |from, to| from <= to] as [fn(usize, usize) -> bool; 2] {
                let mut diagram = diagram(states, orientation, allows);
                check_readable(&diagram);
                diagram.arrows.iter_mut().for_each(|arrow| arrow.label = "125/1296".into());
                check_readable(&diagram);
            }
        }
    }
}

#[test]
fn an_arrow_that_is_not_yet_shown_keeps_its_room() {
    let mut diagram = diagram(4, Orientation::Across, |_, _| true);
    let whole = view_box(&diagram);
    assert_eq!(diagram.draw().html().matches(">4</text>").count(), 16);
    diagram.arrows[1..].iter_mut().for_each(|arrow| arrow.look = ArrowLook::NotYetShown);
    assert_eq!(diagram.draw().html().matches("data-move").count(), 1);
    assert_eq!(view_box(&diagram), whole);
}

#[test]
fn names_and_labels_stay_text() {
    let mut diagram = diagram(1, Orientation::Down, |_, _| true);
    diagram.states[0].name = "<b>".into();
    diagram.arrows[0].label = "<b>".into();
    assert_eq!(diagram.draw().html().matches("&lt;b&gt;").count(), 2);
}

#[test]
fn in_a_ring_no_arrow_crosses_a_state_and_a_sparse_chain_has_all_its_labels_apart() {
    let shapes: [fn(usize, usize) -> bool; 5] = [
        |_, _| true,
        |from, to| from <= to,
        |from, to| from.abs_diff(to) <= 1,
        |from, to| to == from + 1 || to == 0,
        |from, to| from.abs_diff(to) == 2 || from == to,
    ];
    for (count, shape) in (1..=12).flat_map(|count| shapes.map(|shape| (count, shape))) {
        for (label, may_be_a_row) in [("1", false), ("1/2", true), ("0.25", true), ("125/1296", false)] {
            let StateDiagram { states, mut arrows, .. } = diagram(count, Orientation::Across, shape);
            for arrow in &mut arrows {
                arrow.label = label.into();
            }
            let ring = RingDiagram { states, arrows, may_be_a_row, description: Text::NONE };
            let placed = ring.placed();
            for spot in placed.curves.iter().flat_map(ring::Curve::spots) {
                assert!(placed.middles.iter().all(|middle| middle.distance(spot) >= ring::RADIUS), "{count} {label}");
            }
            let labels: Vec<_> = placed.labels.iter().flatten().collect();
            assert!(
                labels.len() == ring.arrows.len() || ring.arrows.len() > if label.len() > 4 { 12 } else { 16 },
                "{count} {label} {}",
                ring.arrows.len()
            );
            assert!(
                (0..labels.len()).all(|one| labels[..one].iter().all(|other| !other.meets(*labels[one]))),
                "{count} {label}"
            );
        }
    }
}

#[test]
fn a_long_name_takes_two_lines_before_it_is_cut_short() {
    let lines = |name| ring::name_lines(name).join("|");
    assert_eq!(
        ["not A", "Platform 8", "晴れのち雨", "Graduated", "Incomprehensibility"].map(lines),
        ["not A", "Platform|8", "晴れ|のち雨", "Graduated", "Incomprehens…"]
    );
}
