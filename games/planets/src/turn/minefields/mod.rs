//! The phases of minefields, and whom a field harms.

pub(super) mod codes;
pub(super) mod decay;
pub(super) mod explosions;
pub(super) mod laying;
pub(super) mod sweeping;
pub(super) mod webs;

use std::collections::BTreeMap;

use orrery_ruleset::Seat;

use super::Run;
use crate::arithmetic::{percent, round_even};
use crate::ids::MinefieldId;
use crate::model::{Alliances, KnownMinefield, Level, MineKind, Minefield, Ship, World};
use crate::race::Race;
use crate::space::{Point, SpatialIndex};
use crate::units::LightYears;

/// Finds the fields that may reach a point, as long as none grows.
pub(super) struct FieldIndex {
    centres: SpatialIndex<MinefieldId>,
    largest_radius: LightYears,
}

impl FieldIndex {
    pub(super) fn new(run: &Run<'_>, fields: &BTreeMap<MinefieldId, Minefield>) -> Self {
        let centres = fields.values().map(|field| (field.id, field.centre));
        let most_units = fields.values().map(|field| field.units).max().unwrap_or(0);
        Self {
            centres: SpatialIndex::new(run.setup.space, centres),
            largest_radius: most_units.isqrt() + 1,
        }
    }

    /// At least every field whose edge is within `range`, by ascending id.
    pub(super) fn around(&self, point: Point, range: LightYears) -> Vec<MinefieldId> {
        self.centres.within(point, range + self.largest_radius)
    }
}

/// Whether the field takes `ship` for a stranger.
fn is_closed_to(field: &Minefield, ship: &Ship, alliances: &Alliances) -> bool {
    !alliances.trusts(field.owner, ship.owner, Level::Mines)
        && !field.codes.iter().flatten().any(|code| code.matches(ship.code))
}

pub(super) fn is_dangerous(
    run: &Run<'_>,
    field: &Minefield,
    ship: &Ship,
    alliances: &Alliances,
) -> bool {
    let is_immune = field.kind == MineKind::Web && run.setup.race(ship.owner) == Race::Crystal;
    !is_immune && is_closed_to(field, ship, alliances)
}

pub(super) fn hit_damage(run: &Run<'_>, kind: MineKind, ship: &Ship) -> i64 {
    let mass = run.hull(ship).mass;
    match (run.setup.dialect.is_phost(), kind) {
        (true, MineKind::Mines) => 100 * run.config.mine_hit_damage_for_100_kt / mass,
        (true, MineKind::Web) => 100 * run.config.web_hit_damage_for_100_kt / mass,
        (false, MineKind::Mines) => round_even(10_000, mass + 1),
        (false, MineKind::Web) => round_even(1000, mass + 1),
    }
}

/// The mines that one of the ship's torpedoes is worth in a field of `owner`.
fn units_per_torpedo(run: &Run<'_>, ship: &Ship, kind: MineKind, owner: Seat) -> i64 {
    let rates = match kind {
        MineKind::Mines => &run.config.units_per_torp_rate,
        MineKind::Web => &run.config.units_per_web_rate,
    };
    let torpedo = ship.design.torpedo_type.map_or(0, |id| i64::from(id.0));
    percent(torpedo * torpedo, rates[ship.owner].min(rates[owner]))
}

/// Shows a field to `seat` and to those who share its vision, or tells them that it is gone.
fn reveal(world: &mut World, seat: Seat, id: MinefieldId) {
    for viewer in world.alliances.circle(seat, Level::Vision) {
        let known = &mut world.players[viewer].intel.minefields;
        match world.minefields.get(&id).filter(|field| field.owner != viewer) {
            Some(field) => {
                let is_trusted = world.alliances.grants(field.owner, viewer, Level::Mines);
                known.insert(id, KnownMinefield::of(field, is_trusted, world.turn))
            }
            None => known.remove(&id),
        };
    }
}
