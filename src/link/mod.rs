//! Links of the form `#/LESSON/STEP?key=value&…`.

mod query;
mod reader;
mod route;

pub use query::Query;
pub use reader::{Problem, Reader};
pub use route::{Place, Route};
