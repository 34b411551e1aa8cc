//! What every view reads: language and words, theme, the link, storage and the worker.

pub mod browser;
pub mod labels;
mod language;
mod link;
pub mod messages;
pub mod navigation;
pub mod notebook;
mod prose;
mod seal;
pub mod showing;
pub mod storage;
mod text;
pub mod theme;
pub mod worker;

pub use language::{Label, Language};
pub use link::Link;
pub(crate) use prose::prose;
pub use prose::{Book, Heading};
pub use text::Text;
pub(crate) use text::say;

/// A signal holds on to everything that has read it until it next changes, and these hardly ever do.
/// Telling them to notify lets go of the pages that are gone.
pub fn shed_readers() {
    Language::shed_readers();
    showing::shed_readers();
    theme::shed_readers();
}
