//! The shapes that stand for a series.

use super::Mark;
use super::scene::{Point, Shape};

/// Bars rise from `base`, and `unit` is the length of 1 on the x axis.
pub(super) fn shapes(mark: Mark, points: Vec<Point>, base: f64, unit: f64) -> Vec<Shape> {
    match mark {
        Mark::Line if points.len() > 1 => vec![Shape::Path { points, width: 2.5 }],
        Mark::Line | Mark::Dots => points.into_iter().map(Shape::Dot).collect(),
        Mark::Rings => points.into_iter().map(Shape::Ring).collect(),
        Mark::Thread => vec![Shape::Thread(points)],
        Mark::Dashes => vec![Shape::Dashes(points)],
        Mark::Bars(0.0) => Vec::new(),
        Mark::Bars(spacing) => {
            let half = (spacing * unit * 0.44).clamp(0.75, 28.0);
            let bar = |(x, y): Point| Shape::Area {
                outline: vec![(x - half, base), (x - half, y), (x + half, y), (x + half, base)],
                opacity: 0.55,
            };
            points.into_iter().filter(|(_, y)| *y < base).map(bar).collect()
        }
        Mark::Band => vec![Shape::Area { outline: points, opacity: 0.15 }],
    }
}

/// A small example for the key, `width` wide, starting at `(x, y)`.
pub(super) fn sample(mark: Mark, (x, y): Point, width: f64) -> Vec<Shape> {
    let points = match mark {
        Mark::Line | Mark::Thread | Mark::Dashes => vec![(x, y), (x + width, y)],
        Mark::Dots | Mark::Rings => vec![(x + width / 2.0, y)],
        Mark::Bars(_) => return shapes(Mark::Bars(1.0), vec![(x + width / 2.0, y - 6.0)], y + 6.0, width * 0.7),
        Mark::Band => vec![(x, y - 6.0), (x + width, y - 6.0), (x + width, y + 6.0), (x, y + 6.0)],
    };
    shapes(mark, points, y, 1.0)
}
