//! Kakuritsu: exact, bilingual probability lessons in the browser.
//!
//! The library's one entry point is [`lab_values`], which works out what a link shows.

// Without the app, whatever only its views use is left over.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, unused_macros))]

// Each module imports only from those above it, as tests/source_rules.rs checks.
mod part;

mod probability;

#[cfg(feature = "app")]
mod browser;

mod language;

mod csv_file;

mod input;

mod link;

#[cfg(feature = "app")]
mod storage;

#[cfg(feature = "app")]
mod navigation;

#[cfg(feature = "app")]
mod theme;

#[cfg(feature = "app")]
mod worker;

#[cfg(feature = "app")]
mod charts;

#[cfg(feature = "app")]
mod export;

#[cfg(feature = "app")]
mod widgets;

#[cfg(feature = "app")]
mod figures;

#[cfg(feature = "app")]
mod exercises;

mod lessons;

#[cfg(feature = "app")]
mod classroom;

mod solve;

#[cfg(feature = "app")]
mod assign;

#[cfg(feature = "app")]
mod workloads;

#[cfg(feature = "app")]
mod shell;

mod values;

#[cfg(all(test, feature = "app"))]
mod lesson_checks;

pub use values::{LinkError, lab_values};

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
#[cfg(all(test, not(target_arch = "wasm32")))]
fn seeded_cases() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    let usual = proptest::test_runner::Config::default();
    proptest::test_runner::Config { rng_seed, cases: usual.cases.max(2000), failure_persistence: None, ..usual }
}

/// The binary's way in. Not part of the library's interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod entry {
    pub fn page() {
        crate::shell::start();
    }

    pub fn worker(request: Vec<u8>) {
        crate::worker::serve(request, crate::workloads::CATALOGUE);
    }
}
