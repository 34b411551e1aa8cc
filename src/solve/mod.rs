//! A problem of one's own: the pages under `#/solve`, and the values of its links.

#[cfg(feature = "app")]
mod page;
mod values;

#[cfg(test)]
mod tests;

#[cfg(feature = "app")]
pub use page::{BOOK, BOOKS, REFERENCE, REFERENCE_BOOK, WORKLOAD, class, editor_page, examples, forms, homework};
pub use values::values;

pub use crate::link::MODEL;

use crate::input::notation;
use crate::link::{CountSetting, Reader};
use crate::probability::model::MAX_N;
use crate::probability::model::problem::Problem;
use crate::probability::model::syntax::Model;

pub const N: CountSetting = CountSetting::new("n", 0..=MAX_N, 5);

/// There is none if the link has no model, or one that cannot be read.
pub fn model(reader: &mut Reader) -> Option<Model> {
    notation::model(&reader.optional(MODEL, "", |text| Ok(text.to_owned()))?).ok()
}

fn problem(reader: &mut Reader) -> Option<Problem> {
    let n = reader.get(N);
    Some(Problem::new(&model(reader)?, n))
}
