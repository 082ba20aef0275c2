//! The orders of a turn while they are being worked out.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use orrery_planets::ids::{PlanetId, ShipId};
use orrery_planets::orders::{PlanetOrders, ShipOrders};
use orrery_planets::setup::Setup;
use orrery_planets::view::View;

use super::fields::{Change, Object};
use super::{Accepted, Refusal};
use crate::bytes::Word;
use crate::numbering::Numbering;

/// The ship, planet or base that a remark is about.
#[derive(Clone, Copy, derive_more::Display)]
#[display("{_0} {_1}")]
pub(super) struct About(pub(super) Object, pub(super) Word);

pub(super) struct Sheet<'a> {
    pub(super) setup: &'a Setup,
    pub(super) view: &'a View,
    pub(super) numbering: &'a Numbering,
    pub(super) accepted: Accepted,
    ships: BTreeMap<Word, ShipOrders>,
    planets: BTreeMap<Word, PlanetOrders>,
    offences: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(setup: &'a Setup, view: &'a View, numbering: &'a Numbering) -> Self {
        let (accepted, ships, planets, offences) = Default::default();
        Self { setup, view, numbering, accepted, ships, planets, offences }
    }

    pub(super) fn ship(&mut self, id: Word) -> &mut ShipOrders {
        self.ships.entry(id).or_insert_with(|| ShipOrders::new(ship_id(id)))
    }

    pub(super) fn planet(&mut self, id: Word) -> &mut PlanetOrders {
        self.planets.entry(id).or_insert_with(|| PlanetOrders::new(planet_id(id)))
    }

    /// Notes something for which the whole turn is refused.
    pub(super) fn forbid(&mut self, about: impl Display, offence: impl Display) {
        self.offences.push(format!("{about}: {offence}"));
    }

    pub(super) fn warn(&mut self, about: impl Display, warning: impl Display) {
        self.accepted.warnings.push(format!("{about}: {warning}"));
    }

    /// The new value of a number, if the turn changes it to one in `range`. Any other is forbidden.
    pub(super) fn changed<N: Into<i64>>(
        &mut self,
        about: About,
        what: &str,
        Change { before, after }: Change<N>,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        let (before, after) = (before.into(), after.into());
        if before != after && !range.contains(&after) {
            let (least, most) = range.into_inner();
            self.forbid(about, format_args!("{what} must be {least} to {most}, not {after}"));
            return None;
        }
        (before != after).then_some(after)
    }

    /// The orders of all that the turn changes, unless it does something forbidden.
    pub(super) fn close(mut self) -> Result<Accepted, Refusal> {
        if !self.offences.is_empty() {
            return Err(Refusal::Illegal(self.offences));
        }
        let orders = &mut self.accepted.orders;
        orders.ships =
            self.ships.into_values().filter(|it| *it != ShipOrders::new(it.id)).collect();
        orders.planets =
            self.planets.into_values().filter(|it| *it != PlanetOrders::new(it.id)).collect();
        Ok(self.accepted)
    }
}

pub(super) fn ship_id(id: Word) -> ShipId {
    ShipId(id.cast_unsigned().into())
}

pub(super) fn planet_id(id: Word) -> PlanetId {
    PlanetId(id.cast_unsigned().into())
}
