//! The show that a link describes, and the link that describes a show.

use crate::input::InputError;
use crate::link::{Query, Reader};
use crate::probability::monty::{Host, HostKind, MAX_DOORS, Show};

pub const HOSTS: [(&str, HostKind); 11] = [
    ("standard", HostKind::Standard),
    ("biased", HostKind::Biased),
    ("coin", HostKind::Coin),
    ("swap", HostKind::Swap),
    ("ignorant", HostKind::Ignorant),
    ("any-goat", HostKind::AnyGoat),
    ("only-if-car", HostKind::OnlyIfCar),
    ("devil", HostKind::Devil),
    ("angel", HostKind::Angel),
    ("mind-game", HostKind::MindGame),
    ("custom", HostKind::Custom),
];

pub fn host_id(kind: HostKind) -> &'static str {
    HOSTS.iter().find(|(_, known)| *known == kind).map_or("", |(id, _)| id)
}

/// A host of the given kind, with the link's `r`, `car` and `goat`.
pub fn tuned_host(reader: &mut Reader, kind: HostKind) -> Host {
    let usual = Host::new(kind);
    Host {
        kind,
        bias: reader.probability("r", usual.bias),
        on_car: reader.probability("car", usual.on_car),
        on_goat: reader.probability("goat", usual.on_goat),
    }
}

pub fn host(reader: &mut Reader) -> Host {
    let kind = reader.choice("host", &HOSTS);
    tuned_host(reader, kind)
}

pub fn with_doors(reader: &mut Reader, host: Host, usual_doors: u32) -> Show {
    let mut doors = reader.count("doors", 3..=MAX_DOORS, usual_doors);
    if doors > 3 && !Show::takes_many_doors(host.kind) {
        doors = 3;
        reader.reject("doors", InputError::NeedsThreeDoors, doors);
    }
    let opens = reader.count("opens", 1..=doors - 2, doors - 2);
    Show::new(host.clone(), doors, opens).unwrap_or_else(|_| Show::three_doors(host))
}

pub fn show(reader: &mut Reader) -> Show {
    let host = host(reader);
    with_doors(reader, host, 3)
}

/// Only the keys that make a difference, so that equal games have equal queries.
pub fn query(show: &Show) -> Query {
    let (mut query, host) = (Query::default(), show.host());
    query.set("host", host_id(host.kind));
    if host.kind == HostKind::Biased {
        query.set("r", &host.bias);
    }
    if host.kind == HostKind::Custom {
        query.set("car", &host.on_car);
        query.set("goat", &host.on_goat);
    }
    if show.doors() > 3 {
        query.set("doors", show.doors());
        query.set("opens", show.opens());
    }
    query
}
