//! Links of the form `#/LESSON/STEP?key=value&…`, the settings that they hold, and edits to those settings.

mod drafts;
mod query;
mod reader;
mod route;
mod setting;

pub use drafts::{Draft, Fault, Judgement, Origin, judge};
pub use query::Query;
pub use reader::{Reader, Used, Warning};
pub use route::{ASSIGN, EDITOR, EXAMPLE, MODEL, Place, Route, SOLVE};
pub use setting::{Allowed, ChanceSetting, ChoiceSetting, CountSetting, SeedSetting, Setting, TRIALS, TextSetting};
