//! The minefields, storms and wormholes that a seat knows of, and which of them lie on a way.

use crate::ids::{MinefieldId, StormId};
use crate::model::{Alliances, KnownMinefield, Level, MineKind};
use crate::race::Race;
use crate::setup::Setup;
use crate::space::{Point, Space, SpatialIndex};
use crate::turn::DANGEROUS_VOLTAGE;
use crate::units::LightYears;
use crate::view::View;

/// The most that a storm's edge advances in a turn, and its voltage rises.
const STORM_ADVANCE: LightYears = 74;
const STORM_SURGE: i64 = 11;
/// How near to where a wormhole was last seen a ship may fall in.
const WORMHOLE_REACH: LightYears = 20;

pub(super) struct Hazards<'a> {
    view: &'a View,
    space: Space,
    /// The fields that can harm the seat's ships, by their place in the view.
    minefields: SpatialIndex<usize>,
    largest_radius: LightYears,
}

impl<'a> Hazards<'a> {
    pub(super) fn new(setup: &Setup, view: &'a View, alliances: &Alliances) -> Self {
        let is_hostile = |(_, field): &(usize, &KnownMinefield)| {
            !alliances.trusts(field.owner, view.seat, Level::Mines)
                && (field.kind == MineKind::Mines || view.race != Race::Crystal)
        };
        let hostile = || view.minefields.iter().enumerate().filter(is_hostile);
        let centres = hostile().map(|(place, field)| (place, field.centre()));
        Self {
            view,
            space: setup.space,
            minefields: SpatialIndex::new(setup.space, centres),
            largest_radius: hostile().map(|(_, field)| field.units.isqrt() + 1).max().unwrap_or(0),
        }
    }

    /// A hostile field that the straight way touches. A ship at rest has only webs to fear.
    pub(super) fn minefield_on(&self, from: Point, to: Point) -> Option<MinefieldId> {
        let way = self.space.offset(from, to);
        let touches = |field: &&KnownMinefield| {
            let centre = self.space.offset(from, field.centre());
            let along = (centre.dx * way.dx + centre.dy * way.dy) as f64;
            let share = (along / way.length_squared().max(1) as f64).clamp(0.0, 1.0);
            let [dx, dy] = [(centre.dx, way.dx), (centre.dy, way.dy)]
                .map(|(centre, way)| centre as f64 - share * way as f64);
            (from != to || field.kind == MineKind::Web) && dx * dx + dy * dy <= field.units as f64
        };
        let near = self.minefields.within(from, way.length() as i64 + 1 + self.largest_radius);
        near.into_iter().map(|place| &self.view.minefields[place]).find(touches).map(|it| it.id)
    }

    /// A storm that may cover `place` in the coming turn, and be strong enough to do damage.
    pub(super) fn storm_near(&self, place: Point) -> Option<StormId> {
        let mut strong =
            self.view.storms.iter().filter(|it| it.voltage + STORM_SURGE >= DANGEROUS_VOLTAGE);
        let near = strong.find(|storm| {
            self.space.distance(storm.centre(), place) <= (storm.radius + STORM_ADVANCE) as f64
        });
        near.map(|storm| storm.id)
    }

    pub(super) fn is_near_wormhole(&self, place: Point) -> bool {
        let mut mouths = self.view.wormholes.iter().map(|end| Point::new(end.x, end.y));
        mouths.any(|mouth| self.space.distance(mouth, place) <= WORMHOLE_REACH as f64)
    }
}
