//! What the starbases build: freighters while there are too few, and otherwise warships.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Chart;
use super::designs::{self, is_freighter};
use crate::goods::Goods;
use crate::governor::shipyard::{self, Quote};
use crate::governor::{Ledger, funds};
use crate::ids::PlanetId;
use crate::model::{Design, Starbase, Tech};
use crate::units::Kilotons;

const FIRST_FREIGHTERS: usize = 4;
const PLANETS_PER_FREIGHTER: usize = 5;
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
}

pub(super) fn build(ledger: &mut Ledger<'_>, chart: &Chart<'_>) {
    let list = &ledger.setup.ship_list;
    let mut fleet = Fleet::default();
    let count = |fleet: &mut Fleet, design: Design| {
        *(if is_freighter(&design, list) { &mut fleet.freighters } else { &mut fleet.warships }) +=
            1;
    };
    let on_order = ledger.world.planets.values().filter_map(|it| it.base.as_ref()?.build_order);
    for design in ledger.world.ships.values().map(|ship| ship.design).chain(on_order) {
        count(&mut fleet, design);
    }
    for id in ledger.planet_ids(|planet| planet.base.is_some()) {
        if let Some(design) = choose(ledger, chart, &fleet, id)
            && shipyard::order(ledger, id, design)
        {
            count(&mut fleet, design);
        }
    }
}

fn choose(ledger: &Ledger<'_>, chart: &Chart<'_>, fleet: &Fleet, id: PlanetId) -> Option<Design> {
    let base = shipyard::idle_base(ledger, id)?;
    let yard = Yard {
        chart,
        base,
        funds: funds(ledger.planet(id).stock),
        tech: designs::planned_tech(ledger.setup, base.tech, chart.turn()),
    };
    let wanted = FIRST_FREIGHTERS + ledger.world.planets.len() / PLANETS_PER_FREIGHTER;
    let is_guarded = fleet.freighters < FIRST_FREIGHTERS + 2 * fleet.warships;
    (fleet.freighters < wanted && is_guarded)
        .then(|| yard.freighter())
        .flatten()
        .or_else(|| yard.warship())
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

    fn warship(&self) -> Option<Design> {
        let (setup, list) = (self.chart.setup, &self.chart.setup.ship_list);
        let might = |design: &Design| designs::might(setup, self.chart.view.seat, design);
        let hulls = designs::hulls(setup, self.chart.race(), self.tech);
        let ranked = hulls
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
