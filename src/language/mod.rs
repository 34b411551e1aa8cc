//! Words and numbers to show. A `Text` is plain data, and is put into a language only when it is rendered.

mod book;
#[cfg(feature = "app")]
mod covering;
#[cfg(feature = "app")]
mod fetch;
#[cfg(feature = "app")]
mod languages;
#[cfg(feature = "app")]
mod prose_links;
mod text;

/// The words of the shared parts.
pub mod labels {
    super::include_labels!("language");
}

pub use book::{Book, Heading, LABELS, Label};
pub(crate) use book::{include_labels, prose};
#[cfg(feature = "app")]
pub use covering::{CoverCount, is_covered, set_covered};
#[cfg(all(test, feature = "app", not(target_arch = "wasm32")))]
pub use fetch::load_all_books;
#[cfg(feature = "app")]
pub use languages::Language;
#[cfg(feature = "app")]
pub use prose_links::set_link_flags;
pub use text::Text;
#[cfg(feature = "app")]
pub use text::with_full_names;
pub(crate) use text::{escape, say};
