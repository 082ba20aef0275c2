//! A unit in a question of odds: what is said of it, over what the view shows, over what is assumed.

use orrery_ruleset::{Faults, Seat};
use serde::Deserialize;
use utoipa::ToSchema;

use super::field::PLACE;
use crate::ids::{BeamId, EngineId, HullId, PlanetId, ShipId, TorpedoId};
use crate::model::{Design, FriendlyCode, Mission, Planet, Ship, Starbase};
use crate::race::Race;
use crate::setup::Setup;
use crate::units::TechLevel;
use crate::view::{PlanetView, ShipView, View};

const MAX_DEFENSE: i64 = 10_000;
const BEST_ENGINE: EngineId = EngineId(9);
const BEST_WEAPON: u16 = 10;

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Contender {
    Ship(ShipSketch),
    Planet(PlanetSketch),
}

/// A ship of your result by `id`, or any ship by `owner` and `hull`. Each field replaces what you
/// know. What you do not know is assumed at its strongest: the best engines, all weapons of the
/// best type, a full hold of ammunition, full crew and tank, no damage, and the mission Kill.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShipSketch {
    pub id: Option<ShipId>,
    pub owner: Option<Seat>,
    /// Another hull than the known one makes all else unknown.
    pub hull: Option<HullId>,
    pub engine: Option<EngineId>,
    pub beam_type: Option<BeamId>,
    pub beams: Option<i64>,
    pub torpedo_type: Option<TorpedoId>,
    pub launchers: Option<i64>,
    pub torpedoes: Option<i64>,
    pub fighters: Option<i64>,
    pub crew: Option<i64>,
    pub damage: Option<i64>,
    pub fuel: Option<i64>,
    pub cloaked: Option<bool>,
    pub friendly_code: Option<FriendlyCode>,
    pub mission: Option<Mission>,
    /// 0 for none.
    pub primary_enemy: Option<Seat>,
}

/// A planet of the map by `id`, or any planet. Each field replaces what you know. `owner` and
/// `defense` are needed unless you know them. An unknown code is taken to be `ATT`.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanetSketch {
    pub id: Option<PlanetId>,
    pub owner: Option<Seat>,
    /// Defense posts.
    pub defense: Option<i64>,
    pub friendly_code: Option<FriendlyCode>,
    /// If left out, it has one if you know of one, or describe one.
    pub has_starbase: Option<bool>,
    pub starbase: Option<BaseSketch>,
}

/// What you do not know of a starbase is assumed at its strongest, but with no stored torpedoes.
#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BaseSketch {
    pub beam_tech: Option<TechLevel>,
    pub torpedo_tech: Option<TechLevel>,
    pub defense: Option<i64>,
    pub fighters: Option<i64>,
    pub damage: Option<i64>,
}

impl ShipSketch {
    /// The ship, which takes `spare_id` if it has none.
    pub(super) fn ship(
        &self,
        setup: &Setup,
        view: &View,
        spare_id: ShipId,
    ) -> Result<Ship, Faults> {
        let seen = self.id.map(|id| sighting(view, id)).transpose()?;
        let owner = check_owner(setup, self.owner.or(seen.as_ref().map(|ship| ship.owner)))?;
        let hull = self.hull.or(seen.as_ref().map(|ship| ship.hull));
        let hull = hull.ok_or_else(|| Faults::one("/hull", "is needed without an id"))?;
        let mut faults = Faults::default();
        faults.within("/hull", usize::from(hull.0), 1..=setup.ship_list.hulls.len());
        faults.or(())?;

        let known = seen.and_then(|ship| ship.to_ship()).filter(|ship| ship.design.hull == hull);
        let mut ship = known.unwrap_or_else(|| strongest(setup, owner, hull));
        (ship.id, ship.owner, ship.position) = (self.id.unwrap_or(spare_id), owner, PLACE);
        self.apply(setup, &mut ship).map(|()| ship)
    }

    fn apply(&self, setup: &Setup, ship: &mut Ship) -> Result<(), Faults> {
        let (hull, design) = (ship.hull(&setup.ship_list), &mut ship.design);
        let beam_type = self.beam_type.or(design.beam_type).unwrap_or(BeamId(BEST_WEAPON));
        let torpedo_type =
            self.torpedo_type.or(design.torpedo_type).unwrap_or(TorpedoId(BEST_WEAPON));
        let mut faults = Faults::default();
        for (key, given, figure, range) in [
            ("/beams", self.beams, &mut design.beams, 0..=hull.max_beams),
            ("/launchers", self.launchers, &mut design.launchers, 0..=hull.max_launchers),
            ("/torpedoes", self.torpedoes, &mut ship.torpedoes, 0..=hull.cargo),
            ("/fighters", self.fighters, &mut ship.fighters, 0..=hull.cargo),
            ("/crew", self.crew, &mut ship.crew, 1..=hull.crew),
            ("/damage", self.damage, &mut ship.damage, 0..=most_damage(setup, ship.owner)),
            ("/fuel", self.fuel, &mut ship.cargo.neutronium, 0..=hull.fuel),
        ] {
            *figure = given.and_then(|given| faults.within(key, given, range)).unwrap_or(*figure);
        }
        design.engine = self.engine.unwrap_or(design.engine);
        // As in a result, weapons that are not there may have the type 0.
        for (key, number, range) in [
            ("/engine", design.engine.0, 1..=BEST_ENGINE.0),
            ("/beam_type", beam_type.0, u16::from(design.beams > 0)..=BEST_WEAPON),
            ("/torpedo_type", torpedo_type.0, u16::from(design.launchers > 0)..=BEST_WEAPON),
        ] {
            faults.within(key, number, range);
        }
        *design = design
            .with_beams(design.beams, beam_type)
            .with_launchers(design.launchers, torpedo_type);
        if let Some(enemy) = self.primary_enemy {
            faults.within("/primary_enemy", enemy.0, 0..=setup.seats.count());
            ship.primary_enemy = Some(enemy).filter(|enemy| enemy.0 > 0);
        }
        if self.cloaked == Some(true) && !hull.can_cloak() {
            faults.add("/cloaked", "this hull has no cloaking device");
        }
        ship.cloaked = self.cloaked.unwrap_or(ship.cloaked);
        ship.code = self.friendly_code.unwrap_or(ship.code);
        ship.mission = self.mission.unwrap_or(ship.mission);
        faults.or(())
    }
}

/// A ship that is in sight, or was not long ago.
fn sighting(view: &View, id: ShipId) -> Result<ShipView, Faults> {
    let in_sight = view.ship(id).cloned();
    let earlier =
        || view.earlier_sightings.iter().find(|ship| ship.id == id).map(ShipView::sighted);
    in_sight.or_else(earlier).ok_or_else(|| Faults::one("/id", format!("you know of no ship {id}")))
}

fn strongest(setup: &Setup, owner: Seat, hull_id: HullId) -> Ship {
    let hull = &setup.ship_list[hull_id];
    let design = Design::unarmed(hull_id, BEST_ENGINE)
        .with_beams(hull.max_beams, BeamId(BEST_WEAPON))
        .with_launchers(hull.max_launchers, TorpedoId(BEST_WEAPON));
    // In no dialect does this code keep two ships apart.
    let code = FriendlyCode::new(b"mkt");
    let mut ship = Ship::new(ShipId(0), owner, design, PLACE, code, &setup.ship_list);
    if hull.bays > 0 {
        ship.fighters = hull.cargo;
    } else if hull.max_launchers > 0 {
        ship.torpedoes = hull.cargo;
    }
    (ship.cargo.neutronium, ship.mission) = (hull.fuel, Mission::Kill);
    ship
}

fn most_damage(setup: &Setup, owner: Seat) -> i64 {
    if setup.race(owner) == Race::Lizard { 150 } else { 99 }
}

fn check_owner(setup: &Setup, owner: Option<Seat>) -> Result<Seat, Faults> {
    let owner = owner.ok_or_else(|| Faults::one("/owner", "is needed, since you know of none"))?;
    let mut faults = Faults::default();
    faults.within("/owner", owner.0, 1..=setup.seats.count());
    faults.or(owner)
}

impl PlanetSketch {
    pub(super) fn planet(&self, setup: &Setup, view: &View) -> Result<Planet, Faults> {
        // Any planet of the map can stand for one that is only described.
        let site = self.id.map_or(setup.planets.first(), |id| setup.site(id));
        let id = site.ok_or_else(|| Faults::one("/id", "the map has no such planet"))?.id;
        let seen = self.id.and_then(|id| view.planet(id));
        let mut planet = seen.map_or_else(|| Planet::barren(id, PLACE), PlanetView::to_planet);
        planet.owner = Some(check_owner(setup, self.owner.or(planet.owner))?);
        planet.position = PLACE;
        let code = self.friendly_code.or(seen.and_then(|planet| planet.friendly_code));
        planet.code = code.unwrap_or(FriendlyCode::new(b"ATT"));

        let mut faults = Faults::default();
        let defense = self.defense.or(seen.and_then(|planet| planet.defense));
        let defense =
            faults.accept("/defense", defense.ok_or("is needed, since you do not know it"));
        planet.structures.defense = defense
            .and_then(|posts| faults.within("/defense", posts, 0..=MAX_DEFENSE))
            .unwrap_or(0);
        if self.has_starbase == Some(false) && self.starbase.is_some() {
            faults.add("/starbase", "cannot be described if has_starbase is false");
        }
        let known_base = seen.is_some_and(|planet| planet.has_starbase == Some(true));
        let base = planet.base.take();
        if self.has_starbase.unwrap_or(known_base || self.starbase.is_some()) {
            let base = self.starbase.unwrap_or_default().base(base.map(|base| *base));
            planet.base = faults.absorb("/starbase", base).map(Box::new);
        }
        faults.or(planet)
    }
}

impl BaseSketch {
    fn base(self, known: Option<Starbase>) -> Result<Starbase, Faults> {
        let mut base = known.unwrap_or_else(strongest_base);
        base.tech.beam = self.beam_tech.unwrap_or(base.tech.beam);
        base.tech.torpedo = self.torpedo_tech.unwrap_or(base.tech.torpedo);
        let mut faults = Faults::default();
        for (key, given, figure, most) in [
            ("/defense", self.defense, &mut base.defense, Starbase::MAX_DEFENSE),
            ("/fighters", self.fighters, &mut base.fighters, Starbase::MAX_FIGHTERS),
            ("/damage", self.damage, &mut base.damage, 99),
        ] {
            *figure =
                given.and_then(|given| faults.within(key, given, 0..=most)).unwrap_or(*figure);
        }
        faults.or(base)
    }
}

fn strongest_base() -> Starbase {
    let (defense, fighters) = (Starbase::MAX_DEFENSE, Starbase::MAX_FIGHTERS);
    let mut base = Starbase { defense, fighters, ..Starbase::default() };
    (base.tech.beam, base.tech.torpedo) = (TechLevel::MAX, TechLevel::MAX);
    base
}
