//! The shapes that stand for a series.

use super::Mark;
use super::scene::{Point, Shape};

pub(super) fn shapes(mark: Mark, points: Vec<Point>) -> Vec<Shape> {
    match mark {
        Mark::Line if points.len() > 1 => vec![Shape::Path { points, width: 2.5 }],
        Mark::Line | Mark::Dots => points.into_iter().map(Shape::Dot).collect(),
        Mark::Dashes => vec![Shape::Dashes(points)],
        Mark::Band => vec![Shape::Area { outline: points, opacity: 0.15 }],
    }
}

/// A small example for the key, `width` wide, starting at `(x, y)`.
pub(super) fn sample(mark: Mark, (x, y): Point, width: f64) -> Vec<Shape> {
    let points = match mark {
        Mark::Line | Mark::Dashes => vec![(x, y), (x + width, y)],
        Mark::Dots => vec![(x + width / 2.0, y)],
        Mark::Band => vec![(x, y - 6.0), (x + width, y - 6.0), (x + width, y + 6.0), (x, y + 6.0)],
    };
    shapes(mark, points)
}
