//! The prose compiler. docs/architecture.md describes the Markdown that it reads.

mod addresses;
mod bindings;
mod book;
mod html;
mod site;
mod sources;

pub use bindings::bindings;
pub use site::{add_to_site, compile};
pub use sources::Sources;

#[cfg(test)]
mod tests;
