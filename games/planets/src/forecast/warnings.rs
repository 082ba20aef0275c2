//! What a player would regret to have overlooked.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::Display;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Course, Hazards, codes};
use crate::economy::{Colony, native_happiness_change};
use crate::flight::planned_jump;
use crate::goods::{Goods, is_default};
use crate::governor::funds;
use crate::governor::shipyard::Quote;
use crate::ids::{MinefieldId, PlanetId, ShipId, StormId};
use crate::model::{FriendlyCode, Mission, Planet, Ship, World};
use crate::orders::Orders;
use crate::report::{CloakLoss, Failure, People, Report, Task};
use crate::setup::Setup;
use crate::ship_list::HullFunction;
use crate::units::Happiness;

/// For how many turns beyond a forecast a falling happiness is followed.
const MOOD_HORIZON: u32 = 3;

/// An item for a to-do list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Warning {
    #[serde(flatten)]
    pub concern: Concern,
    pub text: String,
}

/// Each names one `ship` or one `planet`. A `turn` is the first whose result would show it. The
/// gravest kinds come first, here and in a forecast.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Concern {
    #[display("Planet {planet} will have no colonists left in turn {turn}.")]
    ColonyLost { planet: PlanetId, turn: Turn },
    #[display("Ship {ship} will be out of fuel in turn {turn}, short of its goal.")]
    OutOfFuel { ship: ShipId, turn: Turn },
    #[display("Ship {ship} will fly through minefield {minefield} on its way to turn {turn}.")]
    CrossesMinefield { ship: ShipId, minefield: MinefieldId, turn: Turn },
    #[display("Ship {ship} is in reach of storm {storm}, which can damage it.")]
    InStorm { ship: ShipId, storm: StormId },
    #[display("The {people} of planet {planet} will riot in turn {turn}.")]
    Riots { planet: PlanetId, people: People, turn: Turn },
    #[display(
        "Planet {planet} cannot sustain its colonists: {clans} clans will die by turn {turn}."
    )]
    Starvation { planet: PlanetId, clans: i64, turn: Turn },
    #[display("Ship {ship} will fail to {task}: {reason}.")]
    ShipFails { ship: ShipId, task: Task, reason: Failure },
    #[display("Planet {planet} will fail to {task}: {reason}.")]
    PlanetFails { planet: PlanetId, task: Task, reason: Failure },
    #[display("Ship {ship} will not be cloaked in turn {turn}: {reason}.")]
    CloakFails { ship: ShipId, reason: CloakLoss, turn: Turn },
    #[display("Ship {ship} has a waypoint, but its warp is too low to get it anywhere.")]
    Stuck { ship: ShipId },
    #[display("The starbase of planet {planet} lacks {lacks} for its next ship.")]
    BuildLacks { planet: PlanetId, lacks: Goods },
    #[display("The starbase of planet {planet} cannot pay for its clone.")]
    CloneUnpaid { planet: PlanetId },
    #[display("The code {code} does nothing on ship {ship}: {why}.")]
    UselessShipCode { ship: ShipId, code: FriendlyCode, why: String },
    #[display("The code {code} does nothing on planet {planet}: {why}.")]
    UselessPlanetCode { planet: PlanetId, code: FriendlyCode, why: String },
    #[display("The starbase of planet {planet} builds nothing.")]
    IdleBase { planet: PlanetId },
    #[display("Ship {ship} has nothing to do.")]
    IdleShip { ship: ShipId },
}

impl Concern {
    /// Its rank, its object and its variety. Of those that agree in these, only the first is told.
    fn key(&self) -> (u8, u32, u8) {
        match *self {
            Self::ColonyLost { planet, .. } => (0, planet.0, 0),
            Self::OutOfFuel { ship, .. } => (1, ship.0, 0),
            Self::CrossesMinefield { ship, .. } => (2, ship.0, 0),
            Self::InStorm { ship, .. } => (3, ship.0, 0),
            Self::Riots { planet, people, .. } => (4, planet.0, people as u8),
            Self::Starvation { planet, .. } => (5, planet.0, 0),
            Self::ShipFails { ship, task, .. } => (6, ship.0, task as u8),
            Self::PlanetFails { planet, task, .. } => (7, planet.0, task as u8),
            Self::CloakFails { ship, .. } => (8, ship.0, 0),
            Self::Stuck { ship } => (9, ship.0, 0),
            Self::BuildLacks { planet, .. } | Self::CloneUnpaid { planet } => (10, planet.0, 0),
            Self::UselessShipCode { ship, .. } => (11, ship.0, 0),
            Self::UselessPlanetCode { planet, .. } => (12, planet.0, 0),
            Self::IdleBase { planet } => (13, planet.0, 0),
            Self::IdleShip { ship } => (14, ship.0, 0),
        }
    }
}

/// Gathers the concerns of one forecast.
pub(super) struct Lookout<'a> {
    setup: &'a Setup,
    seat: Seat,
    concerns: BTreeMap<(u8, u32, u8), Concern>,
}

impl<'a> Lookout<'a> {
    pub(super) fn new(setup: &'a Setup, seat: Seat) -> Self {
        Self { setup, seat, concerns: BTreeMap::new() }
    }

    /// Looks over the planets and ships as `orders` have left them.
    pub(super) fn inspect(&mut self, world: &World, orders: &Orders) {
        let (setup, seat) = (self.setup, self.seat);
        let ships = || world.ships.values().filter(|ship| ship.owner == seat);
        let loading = orders.ships.iter().filter(|it| it.moves_cargo()).map(|it| it.id);
        let busy: BTreeSet<_> =
            loading.chain(ships().filter_map(|it| it.arguments.target)).collect();
        for ship in ships() {
            if let Some(why) = codes::of_ship(setup, ship) {
                self.add(Concern::UselessShipCode { ship: ship.id, code: ship.code, why });
            }
            if !busy.contains(&ship.id) && is_idle(setup, ship) {
                self.add(Concern::IdleShip { ship: ship.id });
            }
        }

        let cloning = ships().filter(|ship| ship.code.is(b"cln"));
        let new = orders.planets.iter().filter(|it| it.build.starbase).map(|it| it.id);
        let busy: BTreeSet<_> =
            cloning.filter_map(|it| setup.planet_at(it.position)).chain(new).collect();
        for planet in world.planets.values().filter(|planet| planet.is_owned_by(seat)) {
            if let Some(why) = codes::of_planet(setup, planet) {
                self.add(Concern::UselessPlanetCode { planet: planet.id, code: planet.code, why });
            }
            if !busy.contains(&planet.id) {
                self.inspect_base(planet);
            }
        }
    }

    /// Follows the ships from where they are in `world`.
    pub(super) fn follow(
        &mut self,
        world: &World,
        courses: &BTreeMap<ShipId, Course>,
        hazards: &Hazards<'_>,
    ) {
        let seat = self.seat;
        for ship in world.ships.values().filter(|ship| ship.owner == seat) {
            if let Some(storm) = hazards.storm_near(ship.position) {
                self.add(Concern::InStorm { ship: ship.id, storm });
            }
        }
        for (&ship, course) in courses {
            match (course.out_of_fuel, course.arrival) {
                (Some(turn), _) => self.add(Concern::OutOfFuel { ship, turn }),
                (None, None) if course.steps.is_empty() => self.add(Concern::Stuck { ship }),
                _ => {}
            }
            let mut from = world.ships[&ship].position;
            let mut jumps = planned_jump(self.setup, &world.ships[&ship]).is_some();
            for step in &course.steps {
                let from = std::mem::replace(&mut from, step.position());
                if !std::mem::take(&mut jumps)
                    && let Some(minefield) = hazards.minefield_on(from, step.position())
                {
                    self.add(Concern::CrossesMinefield { ship, minefield, turn: step.turn });
                }
            }
        }
    }

    /// Notes what went wrong in a turn that was foreseen.
    pub(super) fn read_reports(&mut self, world: &World) {
        let turn = world.turn;
        for report in &world.players[self.seat].reports {
            self.add(match *report {
                Report::PlanetAbandoned { planet } => Concern::ColonyLost { planet, turn },
                Report::RanDry { ship, .. } => Concern::OutOfFuel { ship, turn },
                Report::Riots { planet, people, .. } => Concern::Riots { planet, people, turn },
                Report::ClimateDeaths { planet, people: People::Colonists, clans } => {
                    Concern::Starvation { planet, clans, turn }
                }
                Report::ShipFailed { ship, task, reason } => {
                    Concern::ShipFails { ship, task, reason }
                }
                Report::PlanetFailed { planet, task, reason } => {
                    Concern::PlanetFails { planet, task, reason }
                }
                Report::CloakLost { ship, reason } => Concern::CloakFails { ship, reason, turn },
                Report::Queued { planet, unpaid: true, .. } => Concern::CloneUnpaid { planet },
                _ => continue,
            });
        }
    }

    /// Follows each happiness that no governor watches, at the rate at which it is falling.
    pub(super) fn gauge_moods(&mut self, world: &World) {
        let (setup, seat) = (self.setup, self.seat);
        for planet in world.planets.values().filter(|planet| planet.is_owned_by(seat)) {
            let mut gauge = |people, happiness: Happiness, change: i64| {
                let after = |turns: &u32| happiness.get() + change * i64::from(*turns);
                if let Some(turns) =
                    (1..=MOOD_HORIZON).find(|it| Happiness::clamped(after(it)).riots())
                {
                    let turn = Turn(world.turn.0 + turns);
                    self.add(Concern::Riots { planet: planet.id, people, turn });
                }
            };
            let Planet { natives, goals, .. } = planet;
            if goals.colonist_tax.is_none() {
                let change = Colony::new(setup, planet, seat).happiness_change(planet.colonist_tax);
                gauge(People::Colonists, planet.colonist_happiness, change);
            }
            if natives.exist() && goals.native_tax.is_none() {
                let change = native_happiness_change(setup.dialect, planet, natives.tax);
                gauge(People::Natives, natives.happiness, change);
            }
        }
    }

    pub(super) fn into_warnings(self) -> Vec<Warning> {
        let warning = |concern: Concern| Warning { text: concern.to_string(), concern };
        self.concerns.into_values().map(warning).collect()
    }

    fn inspect_base(&mut self, planet: &Planet) {
        let Some(base) = planet.base.as_deref().filter(|base| base.build_order.is_none()) else {
            return;
        };
        let quote = planet.goals.repeat_build.and_then(|it| Quote::new(self.setup, base, it));
        let lacks = quote.map_or(Goods::NONE, |quote| quote.price.beyond(funds(planet.stock)));
        self.add(if lacks.is_empty() {
            Concern::IdleBase { planet: planet.id }
        } else {
            Concern::BuildLacks { planet: planet.id, lacks }
        });
    }

    fn add(&mut self, concern: Concern) {
        self.concerns.entry(concern.key()).or_insert(concern);
    }
}

fn is_idle(setup: &Setup, ship: &Ship) -> bool {
    use HullFunction::*;
    let trades = [Alchemy, Refinery, AdvancedRefinery, Gambling, HeatsTo50, CoolsTo50, HeatsTo100];
    ship.waypoints.iter().all(|waypoint| *waypoint == ship.position)
        && (ship.mission, ship.primary_enemy) == (Mission::None, None)
        && ship.route.is_none()
        && is_default(&ship.this_turn)
        && !ship.code.is_special()
        && !trades.into_iter().any(|trade| ship.hull(&setup.ship_list).has(trade))
}
