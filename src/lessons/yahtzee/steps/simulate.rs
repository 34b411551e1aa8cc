//! Many turns by a player who keeps the largest group.

use super::parts::{classic, recall, simulator};
use super::text::simulate;
use crate::context::{Link, say};
use crate::lessons::Page;
use leptos::prelude::*;

pub fn page(link: Link) -> Page {
    Page::new(say!(simulate::body), simulator(link, Memo::new(|_| classic()), 3)).with(recall(false.into()))
}
