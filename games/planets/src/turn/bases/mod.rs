//! The phases of starbases.

pub(super) mod building;
mod cloning;
pub(super) mod dumping;
pub(super) mod missions;
pub(super) mod queue;

use orrery_ruleset::Seat;

use super::Run;
use crate::goods::Goods;
use crate::ids::PlanetId;
use crate::model::{ById, FriendlyCode, Planet, Starbase};
use crate::space::Point;

/// A starbase, with what it uses of its planet.
struct Port<'w> {
    planet: PlanetId,
    position: Point,
    owner: Seat,
    code: FriendlyCode,
    stock: &'w mut Goods,
    base: &'w mut Starbase,
}

fn ports(planets: &mut ById<PlanetId, Planet>) -> impl Iterator<Item = Port<'_>> {
    planets.values_mut().filter_map(|planet| {
        let Planet { id, position, owner, code, stock, base, .. } = planet;
        let base = base.as_deref_mut()?;
        Some(Port { planet: *id, position: *position, owner: (*owner)?, code: *code, stock, base })
    })
}

/// The percentage of their minerals that parts scrapped at a base give back.
pub(super) fn recycle_rate(run: &Run<'_>, owner: Seat) -> i64 {
    if run.setup.dialect.is_phost() { run.config.recycle_rate[owner] } else { 100 }
}
