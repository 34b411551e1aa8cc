//! The exact numbers behind a chart. The read-out, the data table and the CSV file all come from here.

use super::Frame;
use crate::csv_file;
use crate::language::Text;
use crate::probability::decimal::{DecimalText, ROUNDED, grouped, percent, significant};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::real::Chance;
use std::sync::Arc;

#[derive(Clone)]
pub enum Datum {
    Missing,
    Count(u64),
    Whole(i64),
    Number(Fraction),
    /// A simulated frequency, shown as a percentage.
    Share(Fraction),
    /// An exact probability, shown as a fraction too.
    Chance(Fraction),
    Between(Box<[Datum; 2]>),
    /// A value with no short fraction: as people read it, and as programs do.
    Rounded(Box<[String; 2]>),
    Name(String),
}

impl From<&Chance> for Datum {
    fn from(chance: &Chance) -> Self {
        match chance.of.exact().filter(|exact| Text::is_readable(exact)) {
            Some(exact) => Self::Chance(exact.clone()),
            None => Self::Rounded(Box::new([chance.percent(4).to_string(), chance.of.for_programs()])),
        }
    }
}

impl Datum {
    /// A chance that was worked out in floating point.
    pub fn estimate(chance: f64) -> Self {
        let chance = Fraction::try_from(chance).unwrap_or_default();
        let reading = DecimalText { rounded: !chance.is_zero(), ..percent(&chance, 4) };
        Self::Rounded(Box::new([reading.to_string(), format!("{:?}", to_f64(&chance))]))
    }

    pub fn shown(&self) -> String {
        match self {
            Self::Missing => "–".into(),
            Self::Rounded(forms) => forms[0].clone(),
            Self::Name(name) => name.clone(),
            Self::Count(count) => grouped(count),
            Self::Whole(number) => grouped(number),
            Self::Number(value) => significant(value, 4).to_string(),
            Self::Chance(chance) if Text::is_readable(chance) && !chance.is_int() => {
                let reading = percent(chance, 4);
                format!("{chance} {}{reading}", if reading.rounded { "" } else { "= " })
            }
            Self::Share(chance) | Self::Chance(chance) => percent(chance, 4).to_string(),
            Self::Between(ends) => {
                let range = format!("{} – {}", ends[0].shown(), ends[1].shown());
                // One mark does for both ends.
                if range.contains(ROUNDED) { format!("{ROUNDED}{}", range.replace(ROUNDED, "")) } else { range }
            }
        }
    }

    /// Decimals, because spreadsheets read `1/3` as a date. A range has two.
    fn for_spreadsheet(&self) -> Vec<String> {
        let field = match self {
            Self::Missing => String::new(),
            Self::Rounded(forms) => forms[1].clone(),
            Self::Name(name) => csv_file::never_a_date(name),
            Self::Count(count) => count.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Number(value) | Self::Share(value) | Self::Chance(value) => format!("{:?}", to_f64(value)),
            Self::Between(ends) => return ends.iter().flat_map(Self::for_spreadsheet).collect(),
        };
        vec![field]
    }
}

/// Where each row of the data lies on the chart, in the order in which the arrow keys take them.
#[derive(Clone)]
pub enum Positions {
    AlongX(Vec<f64>),
    /// For a chart with a named thing on each line.
    AlongY(Vec<f64>),
    /// For rows that may share an x.
    Points(Vec<(f64, f64)>),
}

impl Positions {
    pub fn len(&self) -> usize {
        match self {
            Self::AlongX(places) | Self::AlongY(places) => places.len(),
            Self::Points(points) => points.len(),
        }
    }

    /// A row's x and y, as far as it has them.
    pub fn of(&self, row: usize) -> (Option<f64>, Option<f64>) {
        match self {
            Self::AlongX(places) => (places.get(row).copied(), None),
            Self::AlongY(places) => (None, places.get(row).copied()),
            Self::Points(points) => points.get(row).copied().unzip(),
        }
    }

    /// The row nearest to a pixel of the chart.
    pub fn nearest(&self, frame: &Frame, (x_pixel, y_pixel): (f64, f64)) -> Option<usize> {
        let distance = |row: &usize| {
            let (x, y) = self.of(*row);
            let across = x.map_or(0.0, |x| frame.x_pixel(x) - x_pixel);
            let down = y.map_or(0.0, |y| frame.y_pixel(y) - y_pixel);
            across * across + down * down
        };
        (0..self.len()).min_by(|one, another| distance(one).total_cmp(&distance(another)))
    }
}

#[derive(Clone)]
pub struct Data {
    pub columns: Vec<String>,
    pub positions: Positions,
    /// Rows are worked out only when someone reads them.
    pub row: Arc<dyn Fn(usize) -> Vec<Datum> + Send + Sync>,
}

impl Data {
    /// `ends` name the two columns of a range.
    pub fn csv(&self, ends: &[String; 2]) -> String {
        let rows = (0..self.positions.len()).map(|row| (self.row)(row).iter().map(Datum::for_spreadsheet).collect());
        let head = self.columns.iter().map(|name| csv_file::never_a_date(name)).collect();
        csv_file::write_with_ranges(vec![head], rows.collect(), ends)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::probability::fraction::ratio;

    #[test]
    fn csv_keeps_text_as_text_and_numbers_as_numbers() {
        let data = Data {
            columns: vec!["=1+1".into(), "a \"b\", c".into(), "range".into()],
            positions: Positions::AlongX(vec![0.0]),
            row: Arc::new(|_| {
                vec![
                    Datum::Count(1000),
                    Datum::Chance(ratio(1, 4u8)),
                    Datum::Between(Box::new([-2, 5].map(Datum::Whole))),
                ]
            }),
        };
        assert_eq!(
            data.csv(&["from", "to"].map(String::from)),
            "\u{feff}\"'=1+1\",\"a \"\"b\"\", c\",\"range from\",\"range to\"\r\n1000,0.25,-2,5\r\n"
        );
    }
}
