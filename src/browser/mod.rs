//! Small calls to the platform, and the lifetimes of what listens to it.

pub mod download;
mod global_signal;
pub mod lifetime;
mod on_show;
mod page;
pub mod priority;
mod random;
mod saving;

pub use global_signal::{GlobalSignal, drop_dead_subscribers};
pub use on_show::OnShow;
pub use page::{
    address, bring_into_view, find, focus, focus_heading, is_enter, note_focus, screen_matches, set_root_attribute,
    toggle_root_attribute,
};
pub use random::{entropy, fresh_seed, unseeded_stream};
pub use saving::{copy, save_text, save_url};
