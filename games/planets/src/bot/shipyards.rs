//! What the starbases build: freighters while there are too few, and otherwise warships.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Chart;
use super::abilities::is_speciality;
use super::designs::{self, is_freighter, is_scout};
use crate::goods::Goods;
use crate::governor::shipyard::{self, Quote};
use crate::governor::{Worksheet, funds};
use crate::ids::PlanetId;
use crate::model::{Design, Starbase, Tech};
use crate::ship_list::Hull;
use crate::units::Kilotons;

const FIRST_FREIGHTERS: usize = 4;
const PLANETS_PER_FREIGHTER: usize = 4;
const FIRST_SCOUTS: usize = 3;
const WARSHIPS_PER_SCOUT: usize = 8;
/// While no enemy is known.
const WARSHIPS_PER_SEARCHER: usize = 2;
const WARSHIPS_PER_SPECIALIST: usize = 4;
/// With less fuel left, a new warship would only wait.
const LAUNCH_FUEL: Kilotons = 100;
/// A larger freighter burns more than the bot's planets can give it.
const LARGEST_HOLD: Kilotons = 1500;
/// A starbase waits for metals rather than build a warship of less than this part of the might
/// of the best.
const LEAST_MIGHT_PART: i64 = 4;

/// The bot's ships, with those on order.
#[derive(Default)]
struct Fleet {
    freighters: usize,
    warships: usize,
    /// The warships whose hull is the race's speciality.
    specialists: usize,
    scouts: usize,
}

impl Fleet {
    fn add(&mut self, chart: &Chart<'_>, design: Design) {
        let list = &chart.setup.ship_list;
        if is_freighter(&design, list) {
            self.freighters += 1;
        } else {
            self.warships += 1;
            self.scouts += usize::from(is_scout(&list[design.hull]));
            self.specialists += usize::from(is_speciality(chart.race(), &list[design.hull]));
        }
    }
}

pub(super) fn build(sheet: &mut Worksheet<'_>, chart: &Chart<'_>) {
    let mut fleet = Fleet::default();
    let on_order = sheet.world.planets.values().filter_map(|it| it.base.as_ref()?.build_order);
    for design in sheet.world.ships.values().map(|ship| ship.design).chain(on_order) {
        fleet.add(chart, design);
    }
    for id in sheet.planet_ids(|planet| planet.base.is_some()) {
        if let Some(design) = choose(sheet, chart, &fleet, id)
            && shipyard::order(sheet, id, design)
        {
            fleet.add(chart, design);
        }
    }
}

fn choose(sheet: &Worksheet<'_>, chart: &Chart<'_>, fleet: &Fleet, id: PlanetId) -> Option<Design> {
    let base = shipyard::idle_base(sheet, id)?;
    let has_fuel = sheet.planet(id).stock.neutronium >= LAUNCH_FUEL;
    let yard = Yard {
        chart,
        base,
        funds: funds(sheet.planet(id).stock),
        tech: designs::planned_tech(sheet.setup, base.tech, chart.turn()),
    };
    let wanted = FIRST_FREIGHTERS + sheet.world.planets.len() / PLANETS_PER_FREIGHTER;
    let is_guarded = fleet.freighters < FIRST_FREIGHTERS + 2 * fleet.warships;
    let lacks_specialist = fleet.specialists < fleet.warships / WARSHIPS_PER_SPECIALIST;
    let freighter = (fleet.freighters < wanted && is_guarded).then(|| yard.freighter()).flatten();
    let is_searching = chart.hostile.nearest(sheet.planet(id).position).is_none();
    let per_scout = if is_searching { WARSHIPS_PER_SEARCHER } else { WARSHIPS_PER_SCOUT };
    let lacks_scout = fleet.scouts < FIRST_SCOUTS + fleet.warships / per_scout;
    let is_special = |hull: &Hull| is_speciality(chart.race(), hull);
    let warship = || {
        yard.warship(|hull| lacks_specialist && is_special(hull))
            .or_else(|| yard.warship(|hull| lacks_scout && is_scout(hull) && is_special(hull)))
            .or_else(|| yard.warship(|hull| lacks_scout && is_scout(hull)))
            .or_else(|| yard.warship(|_| true))
    };
    freighter.or_else(|| has_fuel.then(warship).flatten())
}

/// An idle starbase, with the tech that it is to have.
struct Yard<'a> {
    chart: &'a Chart<'a>,
    base: &'a Starbase,
    funds: Goods,
    tech: Tech,
}

impl Yard<'_> {
    /// The roomiest for which the metals are there. Money is worth waiting for.
    fn freighter(&self) -> Option<Design> {
        let list = &self.chart.setup.ship_list;
        let engine = designs::engine(list, self.tech)?;
        let hulls = designs::hulls(self.chart.setup, self.chart.race(), self.tech);
        let ranked =
            hulls.sorted_by_key(|hull| (hull.cargo > LARGEST_HOLD, hull.mass - 2 * hull.cargo));
        let designs = ranked.map(|hull| Design::unarmed(hull.id, engine));
        designs.filter(|design| is_freighter(design, list)).take(2).find(|it| self.has_metals(*it))
    }

    /// The mightiest of the `wanted` hulls for which the metals are there.
    fn warship(&self, wanted: impl Fn(&Hull) -> bool) -> Option<Design> {
        let (setup, list) = (self.chart.setup, &self.chart.setup.ship_list);
        let might = |design: &Design| designs::might(setup, self.chart.view.seat, design);
        let hulls = designs::hulls(setup, self.chart.race(), self.tech);
        let ranked = hulls
            .filter(|hull| wanted(hull))
            .filter_map(|hull| designs::armed(list, hull, self.tech))
            .filter(|design| !is_freighter(design, list))
            .sorted_by_key(|design| Reverse(might(design)))
            .collect_vec();
        let least = might(ranked.first()?) / LEAST_MIGHT_PART;
        ranked
            .into_iter()
            .take_while(|design| might(design) >= least)
            .find(|it| self.has_metals(*it))
    }

    fn has_metals(&self, design: Design) -> bool {
        let quote = Quote::new(self.chart.setup, self.base, design);
        quote.is_some_and(|quote| self.funds.pays_for(Goods { megacredits: 0, ..quote.price }) > 0)
    }
}
