//! A purse over time, thinned as it grows without losing its highs and lows.

/// The bets so far, and the purse in units.
type Point = (u64, u32);

const MOST_STRETCHES: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    first: Point,
    last: Point,
    /// The lowest and highest point in each stretch of `width` bets.
    stretches: Vec<[Point; 2]>,
    width: u64,
}

fn extremes([low, high]: [Point; 2], [other_low, other_high]: [Point; 2]) -> [Point; 2] {
    [if other_low.1 < low.1 { other_low } else { low }, if other_high.1 > high.1 { other_high } else { high }]
}

impl Path {
    pub fn new(purse: u32) -> Self {
        Self { first: (0, purse), last: (0, purse), stretches: vec![[(0, purse); 2]], width: 1 }
    }

    pub fn add(&mut self, point: Point) {
        self.last = point;
        if self.stretches.len() == MOST_STRETCHES && point.0 >= self.end() {
            self.stretches = self.stretches.chunks(2).map(|pair| extremes(pair[0], pair[1])).collect();
            self.width *= 2;
        }
        let is_beyond = point.0 >= self.end();
        match self.stretches.last_mut() {
            Some(stretch) if !is_beyond => *stretch = extremes(*stretch, [point; 2]),
            _ => self.stretches.push([point; 2]),
        }
    }

    fn end(&self) -> u64 {
        self.stretches.len() as u64 * self.width
    }

    /// The purses that can be passed through until bet number `until` without changing the picture.
    pub(super) fn known_range(&self, until: u64) -> Option<(u32, u32)> {
        self.stretches.last().filter(|_| until < self.end()).map(|[low, high]| (low.1, high.1))
    }

    pub fn points(&self) -> Vec<Point> {
        let in_order = self.stretches.iter().flat_map(|[low, high]| [*low.min(high), *low.max(high)]);
        let mut points: Vec<Point> = [self.first].into_iter().chain(in_order).chain([self.last]).collect();
        points.dedup();
        points
    }
}
