//! What becomes of a seat's own objects if nobody interferes, by the real phases.

mod codes;
mod courses;
mod doubts;
mod hazards;
mod plans;
#[cfg(test)]
mod tests;
mod warnings;

use orrery_ruleset::{Fault, Salvage, Secret, Timeline, Turn};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

pub use self::courses::{Course, CourseStep};
use self::doubts::Doubter;
use self::hazards::Hazards;
pub use self::plans::{BaseLimits, BasePlan, PlanetPlan, Plans, ShipPlan};
use self::warnings::Lookout;
pub use self::warnings::{Concern, Warning};
use crate::economy::MAX_CLANS;
use crate::ids::EngineId;
use crate::model::{Design, FriendlyCode, Planet, Ship, World};
use crate::orders::{self, Orders};
use crate::setup::Setup;
use crate::view::{News, PlanetView, ShipView, View};
use crate::{governor, turn};

/// Your planets and ships, with the fields of a view and your governors at work.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Forecast {
    /// The turn that would be due.
    pub turn: Turn,
    pub planets: Vec<PlanetView>,
    pub ships: Vec<ShipView>,
    /// JSON pointers to the objects and fields above that depend on dice or on other players.
    pub uncertain: Vec<String>,
    /// Of the last turn that was worked out.
    pub reports: Vec<News>,
    pub warnings: Vec<Warning>,
    /// Why the draft would be refused. The forecast leaves out what these point at.
    pub problems: Vec<Fault>,
    /// If there are problems, the rest of the draft, which would be accepted.
    pub sound_orders: Option<Orders>,
    /// With `turns` 0.
    pub plans: Option<Plans>,
}

pub(crate) fn forecast(setup: &Setup, view: &View, draft: &Orders, turns: u8) -> Forecast {
    let seat = view.seat;
    let Salvage { orders, checked: mut world, problems } = orders::sound_part(setup, view, draft);
    let ungoverned = (turns == 0).then(|| world.clone());
    let governed = governor::govern(setup, view, orders.clone());
    if governed != orders {
        world = view.own_world(setup);
        orders::play(setup, &mut world, seat, &governed);
    }
    add_contacts(setup, view, &mut world);
    add_destinations(setup, view, &mut world);

    let hazards = Hazards::new(setup, view, &world.alliances);
    let courses = courses::plot(setup, &world, seat);
    let mut lookout = Lookout::new(setup, seat);
    lookout.inspect(&world, &governed);
    lookout.follow(&world, &courses, &hazards);
    let mut doubter = Doubter::new(setup, view, &hazards);
    let ordered = (turns == 0).then(|| world.clone());
    // Warnings look a turn ahead even when the figures do not.
    for ahead in 0..turns.max(1) {
        if ahead > 0 {
            turn::open(&mut world);
            doubter.before_governors(&world);
            let idle = Orders::default();
            let standing = governor::govern(setup, &View::new(setup, &world, seat), idle);
            orders::play(setup, &mut world, seat, &standing);
            add_destinations(setup, view, &mut world);
        }
        doubter.before_turn(&world);
        foresee(setup, &mut world, |_| true);
        doubter.after_turn(&world);
        lookout.read_reports(&world);
    }
    lookout.gauge_moods(&world);

    let world = ordered.unwrap_or(world);
    let planets = world.planets.values().filter(|planet| planet.is_owned_by(seat));
    let planets: Vec<_> = planets.map(PlanetView::own).collect();
    let ships = world.ships.values().filter(|ship| ship.owner == seat);
    let ships: Vec<_> = ships.map(|ship| ShipView::own(ship, setup)).collect();
    Forecast {
        turn: world.turn,
        uncertain: if turns == 0 { Vec::new() } else { doubter.pointers(&planets, &ships) },
        planets,
        ships,
        reports: world.players[seat].reports.iter().map(News::of).collect(),
        warnings: lookout.into_warnings(),
        plans: ungoverned.map(|world| Plans::new(setup, view, &orders, &world, courses)),
        sound_orders: (!problems.is_empty()).then_some(orders),
        problems,
    }
}

/// Plays the foreseeable phases whose names are `wanted`.
fn foresee(setup: &Setup, world: &mut World, wanted: impl Fn(&str) -> bool) {
    // These dice only make up what cannot be foreseen, such as a new ship's code.
    let dice = Secret::from_seed(0).turn_dice(Timeline(0), world.turn);
    turn::foresee(setup, world, &dice, wanted);
}

/// Foreign ships in sight stay where they are, with the mass that they show, to be towed or met.
fn add_contacts(setup: &Setup, view: &View, world: &mut World) {
    for seen in view.ships.iter().filter(|ship| ship.owner != view.seat) {
        let (design, list) = (Design::unarmed(seen.hull, EngineId(1)), &setup.ship_list);
        let mut ship =
            Ship::new(seen.id, seen.owner, design, seen.position(), FriendlyCode::UNKNOWN, list);
        let burden = seen.mass - ship.mass(list);
        ship.cargo.neutronium = burden.min(ship.hull(list).fuel);
        ship.cargo.tritanium = burden - ship.fuel();
        world.ships.insert(ship.id, ship);
    }
}

/// The planets that the seat's ships are at or bound for, as far as they are known.
fn add_destinations(setup: &Setup, view: &View, world: &mut World) {
    let own = world.ships.values().filter(|ship| ship.owner == view.seat);
    for place in own.flat_map(|ship| [ship.position, ship.waypoint()]) {
        let Some(id) = setup.planet_at(place) else { continue };
        world.planets.get_or_insert_with(id, || {
            let Some(known) = view.planet(id) else { return Planet::barren(id, place) };
            let mut planet = known.to_planet();
            // No conquest is promised of a colony of unknown size.
            if planet.owner.is_some() && planet.stock.clans == 0 {
                planet.stock.clans = MAX_CLANS;
            }
            planet
        });
    }
}
