//! The hosts' names and rules, and the controls that set up a show.

use crate::context::{Link, Text, say};
use crate::lessons::monty::settings::HOSTS;
use crate::lessons::monty::text::{self, hosts};
use crate::link::Query;
use crate::probability::monty::{Host, HostKind, MAX_DOORS, Show};
use crate::widgets::{block, count_field, live_block, menu, probability_field, status};
use leptos::prelude::*;

pub fn name(kind: HostKind) -> Text {
    words(&Host::new(kind)).0
}

pub fn rule(host: &Host) -> Text {
    words(host).1
}

fn words(host: &Host) -> (Text, Text) {
    match host.kind {
        HostKind::Standard => (say!(hosts::standard), say!(hosts::standard_rule)),
        HostKind::Biased => (say!(hosts::biased), say!(hosts::biased_rule, r = host.bias.value())),
        HostKind::Coin => (say!(hosts::coin), say!(hosts::coin_rule)),
        HostKind::Swap => (say!(hosts::swap), say!(hosts::swap_rule)),
        HostKind::Ignorant => (say!(hosts::ignorant), say!(hosts::ignorant_rule)),
        HostKind::AnyGoat => (say!(hosts::any_goat), say!(hosts::any_goat_rule)),
        HostKind::OnlyIfCar => (say!(hosts::only_if_car), say!(hosts::only_if_car_rule)),
        HostKind::Devil => (say!(hosts::devil), say!(hosts::devil_rule)),
        HostKind::Angel => (say!(hosts::angel), say!(hosts::angel_rule)),
        HostKind::MindGame => (say!(hosts::sly), say!(hosts::sly_rule)),
        HostKind::Custom => {
            (say!(hosts::custom), say!(hosts::custom_rule, car = host.on_car.value(), goat = host.on_goat.value()))
        }
    }
}

/// Names a host in a link, dropping doors that he cannot play with.
pub fn set_host(query: &mut Query, (id, kind): (&str, HostKind)) {
    query.set("host", id);
    if !Show::takes_many_doors(kind) {
        query.remove("doors");
        query.remove("opens");
    }
}

pub fn bias_field(link: Link, show: Memo<Show>) -> AnyView {
    probability_field(link, "r", say!(text::bias_label), Signal::derive(move || show.read().host().bias.clone()))
}

pub fn host_controls(link: Link, show: Memo<Show>) -> AnyView {
    let kind = move || show.read().host().kind;
    let picker = menu(
        say!(text::host),
        HOSTS.map(|(_, kind)| name(kind)).into(),
        Signal::derive(move || HOSTS.iter().position(|host| host.1 == kind()).unwrap_or(0)),
        Callback::new(move |index: usize| link.edit(&|query| set_host(query, HOSTS[index % HOSTS.len()]))),
    );
    let fields = live_block(kind, move |kind| match kind {
        HostKind::Biased => bias_field(link, show),
        HostKind::Custom => block(
            "stack",
            [
                probability_field(
                    link,
                    "car",
                    say!(text::on_car_label),
                    Signal::derive(move || show.read().host().on_car.clone()),
                ),
                probability_field(
                    link,
                    "goat",
                    say!(text::on_goat_label),
                    Signal::derive(move || show.read().host().on_goat.clone()),
                ),
            ],
        ),
        _ => ().into_any(),
    });
    block("stack", [picker, status("rule", move || rule(show.read().host()).given()), fields])
}

pub fn door_controls(link: Link, show: Memo<Show>) -> AnyView {
    // Both keys and the host are written, so that the link means the same show in every step.
    let set = move |doors: u32, opens: u32| {
        let host = crate::lessons::monty::settings::host_id(show.read_untracked().host().kind);
        link.edit(&|query| {
            query.set("host", host);
            query.set("doors", doors);
            query.set("opens", opens);
        });
    };
    let (doors, opens) = (Signal::derive(move || show.read().doors()), Signal::derive(move || show.read().opens()));
    // A host who opened all that he could goes on doing so.
    let set_doors = move |count: u32| {
        let opened_all = opens.get_untracked() == doors.get_untracked() - 2;
        set(count, if opened_all { count - 2 } else { opens.get_untracked().min(count - 2) });
    };
    let set_opens = move |count: u32| set(doors.get_untracked(), count);
    block(
        "stack",
        [
            count_field(say!(text::doors_label), doors, Signal::stored(3..=MAX_DOORS), Callback::new(set_doors)),
            count_field(
                say!(text::opens_label),
                opens,
                Signal::derive(move || 1..=doors.get() - 2),
                Callback::new(set_opens),
            ),
        ],
    )
}
