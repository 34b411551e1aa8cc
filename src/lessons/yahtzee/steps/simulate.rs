//! Many turns by a player who keeps the largest group.

use super::parts::{recall, simulator};
use super::text::simulate;
use crate::context::{Link, say};
use crate::lessons::Page;
use crate::probability::yahtzee::{Forecast, Rules};
use leptos::prelude::*;
use std::sync::Arc;

pub fn page(link: Link) -> Page {
    let forecast = Signal::stored(Some(Arc::new(Forecast::new(Rules::CLASSIC))));
    Page::new(say!(simulate::body), simulator(link, Memo::new(|_| Rules::CLASSIC), forecast, 3))
        .with(recall(false.into()))
}
