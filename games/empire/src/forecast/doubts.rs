//! Which fields of a forecast depend on dice or on other players.
//!
//! Anything can be attacked out of the dark, and a report then names it. Marked is what dice and
//! unknown land decide, and what passes between sectors after the fighting: an enemy who gets at
//! one of them changes the other, where no report would tell of it.

use std::collections::BTreeMap;

use orrery_ruleset::{Doubts, Pointer};

use super::trades::{self, Trade};
use crate::ledger::{Step, Witness};
use crate::map::{Position, Spot};
use crate::model::{Level, Levels, Plague, PlagueStage, Sector, ShipNumber, World};
use crate::orders::Order;
use crate::outlook::Outlook;
use crate::report::Event;
use crate::settings::{Settings, Setup};
use crate::tables::{Item, Output, Product, SectorType};
use crate::turn::update::{is_restless, may_convert, rehearsal, will_all_work};
use crate::view::View;

#[rustfmt::skip]
const ITEMS: [&str; Item::COUNT] = [
    "/items/civ", "/items/mil", "/items/shell", "/items/gun", "/items/petrol", "/items/iron",
    "/items/dust", "/items/bar", "/items/food", "/items/oil", "/items/lcm", "/items/hcm",
    "/items/uw", "/items/rad",
];
#[rustfmt::skip]
const RESOURCES: [&str; 5] = [
    "/resources/mineral", "/resources/gold", "/resources/fertility", "/resources/oil",
    "/resources/uranium",
];
const MORALE: &[&str] = &["/work_pct", "/unrest"];
const SHELLS: &[&str] = &["/items/shell"];
const VOYAGE: &[&str] = &["/at", "/mobility", "/items/food", "/items/oil"];
const LANDING: &[&str] = &["/mobility", "/items/mil", "/items/civ", "/items/uw", "/items/food"];
const WORKFORCE: &[&str] =
    &["/mobility", "/avail", "/work_pct", "/unrest", "/items/civ", "/items/mil", "/items/food"];
/// What a close look does not tell of vacant land, and what follows from it within a turn.
const REMAINS: &[&str] = &["/items", "/efficiency", "/avail"];
/// The nation's figures are sums over all that it has, and its knowledge leaks from others.
const ACCOUNTS: &[&str] = &["/money", "/btu", "/levels", "/budget", "/output"];
/// Doubts that change nothing else within a turn, or only what [`Doubter::next_turn`] marks.
const HARMLESS: &[&str] = &["/bad_weather"];
/// By how much happiness may fall short of the forecast of a later turn.
const HAPPINESS_MARGIN: Level = Level::whole(1);

/// Gathers the doubts of one turn after another.
pub(super) struct Doubter<'a> {
    rules: &'a Settings,
    view: &'a View,
    nation: Doubts<()>,
    sectors: Doubts<Position>,
    ships: Doubts<ShipNumber>,
    /// Of the update that is running.
    trades: BTreeMap<Spot, Trade>,
}

impl<'a> Doubter<'a> {
    pub(super) fn new(setup: &'a Setup, view: &'a View) -> Self {
        let (nation, sectors, ships, trades) = Default::default();
        Self { rules: &setup.settings, view, nation, sectors, ships, trades }
    }

    pub(super) fn after_orders(&mut self, outlook: &Outlook<'_>, orders: &[Order]) {
        let Outlook { world, seat, frame, .. } = outlook;
        let is_charted = |spot: Spot| {
            let known = world.nations[*seat].memory.get(&spot);
            world.sectors[spot].owner == Some(*seat) || known.is_some_and(|it| it.owner.is_none())
        };
        // Orders may name a place by any of its coordinates.
        let place = |at: Position| frame.position(frame.spot(at));
        let mut berths: BTreeMap<_, _> =
            self.view.ships.iter().map(|it| (it.ship, frame.spot(it.at))).collect();
        let territory = world.territory(*seat);
        for order in orders {
            match order {
                Order::Explore(order) => {
                    let trail =
                        Vec::from_iter(order.path.walk(frame.spot(order.from), world.grid()));
                    let target = *trail.last().expect("a path has a step");
                    self.mark_settlement(outlook, target);
                    if !trail.into_iter().all(is_charted) {
                        self.sectors.mark_whole(frame.position(target));
                        self.mark_source(outlook, order.from);
                    }
                }
                Order::Navigate(order) => {
                    let Some(berth) = berths.get_mut(&order.ship) else { continue };
                    let wake = Vec::from_iter(order.path.walk(*berth, world.grid()));
                    *berth = wake.last().copied().unwrap_or(*berth);
                    if !wake.into_iter().all(is_charted) {
                        self.ships.mark(order.ship, VOYAGE);
                    }
                }
                Order::Fire(order) => {
                    order.ship.into_iter().for_each(|ship| self.ships.mark(ship, SHELLS));
                    order.from.into_iter().for_each(|at| self.sectors.mark(place(at), SHELLS));
                }
                Order::Attack(order) => {
                    self.mark_source(outlook, order.from);
                    self.mark_battle(place(order.to));
                }
                Order::Assault(order) => {
                    self.ships.mark(order.ship, LANDING);
                    self.mark_battle(place(order.to));
                }
                Order::Move(order) if order.late => {
                    self.sectors.mark(place(order.from), &["/mobility"]);
                }
                Order::Distribute(order) if order.center.is_some() => {
                    for spot in order.sectors.pick(world, *seat, &territory) {
                        self.sectors.mark(frame.position(spot), &["/center"]);
                    }
                }
                _ => {}
            }
        }
    }

    /// From the second turn on, all works on figures that may be off. `moves` are the governors'.
    pub(super) fn next_turn(&mut self, outlook: &Outlook<'_>, moves: &[Order]) {
        let Outlook { world, seat, frame, .. } = outlook;
        self.sectors.spread(HARMLESS);
        self.ships.spread(HARMLESS);
        for order in moves {
            if let Order::Move(order) = order {
                self.sectors.mark_whole(order.from);
                self.sectors.mark_whole(order.to);
            }
        }
        let levels = world.nations[*seat].levels;
        let gloom = Levels { happiness: Level(levels.happiness.0 - HAPPINESS_MARGIN.0), ..levels };
        for spot in world.territory(*seat) {
            let (sector, at) = (&world.sectors[spot], frame.position(spot));
            let builds = sector.efficiency < 100 || sector.planned != sector.kind;
            let needs_skill =
                sector.kind.spec().product.as_ref().is_some_and(|it| it.skill.is_some());
            if needs_skill || (builds && self.rules.bad_weather_pct > 0) {
                self.sectors.mark_whole(at);
            } else if is_restless(sector, &gloom) {
                self.sectors.mark(at, MORALE);
            }
        }
    }

    pub(super) fn before_update(&mut self, outlook: &Outlook<'_>) {
        let Outlook { world, seat, frame, .. } = outlook;
        let nation = &world.nations[*seat];
        self.nation.mark((), ACCOUNTS);
        for spot in world.territory(*seat) {
            let (sector, at) = (&world.sectors[spot], frame.position(spot));
            self.sectors.mark(at, sickness(sector.plague));
            if self.rules.bad_weather_pct > 0 {
                self.sectors.mark(at, &["/bad_weather"]);
            }
            if is_restless(sector, &nation.levels) {
                let all_work = will_all_work(sector, self.rules.etu);
                self.sectors.mark(at, if all_work { &["/unrest"] } else { MORALE });
            }
            if may_convert(sector, self.rules.etu) {
                self.sectors.mark(at, &["/conquered"]);
            }
            if sector.kind == SectorType::Fortress && sector.items[Item::Gun] > 0 {
                self.sectors.mark(at, SHELLS);
            }
            if sector.plague.stage == PlagueStage::Deadly {
                self.sectors.mark_whole(at);
            }
        }
        for (&number, ship) in &nation.ships {
            self.ships.mark(number, sickness(ship.plague));
            let gathered = ship.kind.spec().gathers.filter(|_| !world.sectors[ship.at].is_land());
            for item in
                gathered.into_iter().chain((ship.items[Item::Gun] > 0).then_some(Item::Shell))
            {
                self.ships.mark(number, &[ITEMS[item as usize]]);
            }
            if ship.plague.stage == PlagueStage::Deadly {
                self.ships.mark_whole(number);
            }
        }
    }

    pub(super) fn after_update(&mut self, outlook: &Outlook<'_>) {
        let Outlook { world, seat, .. } = outlook;
        for event in &world.nations[*seat].journal.events {
            if let Event::Starvation { at, ship: None, .. } = event {
                self.sectors.mark(*at, MORALE);
            }
        }
    }

    pub(super) fn pointers(&self, shown: &View) -> Vec<String> {
        let mut all = self.nation.pointers((), Pointer::Root.key("nation"));
        all.extend(self.sectors.pointers_in("sectors", shown.sectors.iter().map(|it| it.at)));
        all.extend(self.ships.pointers_in("ships", shown.ships.iter().map(|it| it.ship)));
        all
    }

    fn mark_battle(&mut self, at: Position) {
        self.sectors.mark_whole(at);
        self.nation.mark((), &["/money"]);
    }

    /// Marks what explorers cannot know of the land that they settle. If somebody is there before
    /// them, the result of their order says so.
    fn mark_settlement(&mut self, outlook: &Outlook<'_>, spot: Spot) {
        let Outlook { world, seat, frame, .. } = outlook;
        let (sector, at) = (&world.sectors[spot], frame.position(spot));
        let seen = world.nations[*seat].memory.get(&spot).filter(|it| {
            it.owner.is_none() && it.estimate.is_some_and(|it| it.turn == self.view.turn)
        });
        let Some(seen) = seen else { return self.sectors.mark_whole(at) };
        self.sectors.mark(at, REMAINS);
        if sector.planned != seen.kind {
            self.sectors.mark(at, &["/type", "/planned_type"]);
        }
        if !sector.deliveries.is_empty() || sector.thresholds.kinds().next().is_some() {
            self.sectors.mark(at, &["/mobility"]);
        }
        for product in [seen.kind, sector.planned].into_iter().flat_map(|it| &it.spec().product) {
            self.mark_production(at, product);
        }
    }

    /// Marks all that follows within a turn from how many people a sector has left.
    fn mark_source(&mut self, outlook: &Outlook<'_>, at: Position) {
        let spot = outlook.frame.spot(at);
        let (sector, at) = (&outlook.world.sectors[spot], outlook.frame.position(spot));
        self.sectors.mark(at, WORKFORCE);
        if sector.planned != sector.kind {
            self.sectors.mark(at, &["/type", "/efficiency"]);
        } else if sector.efficiency < 100 {
            self.sectors.mark(at, &["/efficiency"]);
        }
        for (item, _) in sector.items.iter().chain(sector.thresholds.iter()) {
            self.sectors.mark(at, &[ITEMS[item as usize]]);
        }
        for product in [sector.kind, sector.planned].into_iter().flat_map(|it| &it.spec().product) {
            self.mark_production(at, product);
        }
    }

    fn mark_production(&mut self, at: Position, product: &Product) {
        self.sectors.mark(at, &["/avail"]);
        for item in product.inputs.iter().map(|(item, _)| item).chain(output_of(product)) {
            self.sectors.mark(at, &[ITEMS[item as usize]]);
        }
        if let Some(resource) = product.resource.filter(|_| product.depletion > 0) {
            self.sectors.mark(at, &[RESOURCES[resource as usize]]);
        }
    }

    /// Marks the items that a sector sends or gets, the fare, and what `produce` makes of them.
    fn mark_trade(&mut self, at: Position, trade: &Trade, mut produce: impl FnMut(&mut Sector)) {
        let (sector, people) = (&trade.sector, [Item::Civ, Item::Mil]);
        if sector.kind == SectorType::EnlistmentCenter
            && people.iter().any(|it| trade.items.contains_key(it))
        {
            self.sectors.mark(at, &people.map(|item| ITEMS[item as usize]));
        }
        if let Some(product) = &sector.kind.spec().product {
            let [worst, best] = trade.extremes(product).map(|before| {
                let mut after = before.clone();
                produce(&mut after);
                let changes =
                    Vec::from_iter(Item::all().map(|it| after.items[it] - before.items[it]));
                (after.avail, after.resources, changes)
            });
            if worst != best {
                self.mark_production(at, product);
            }
        }
        self.sectors.mark(at, if trade.pays { &["/mobility"] } else { &[] });
        trade.items.keys().for_each(|item| self.sectors.mark(at, &[ITEMS[*item as usize]]));
    }
}

/// How long a stage lasts is hidden. An outbreak is reported as soon as it shows.
fn sickness(plague: Plague) -> &'static [&'static str] {
    if plague.stage == PlagueStage::Healthy { &[] } else { &["/plague"] }
}

fn output_of(product: &Product) -> Option<Item> {
    if let Output::Item(item) = product.output { Some(item) } else { None }
}

impl Witness for Doubter<'_> {
    fn sectors(&mut self, step: Step, world: &World, spots: &[Spot]) {
        let seat = self.view.seat;
        let is_own = spots.first().is_some_and(|it| world.sectors[*it].owner == Some(seat));
        match step {
            Step::Delivery if is_own => self.trades = trades::of(world, spots),
            Step::Distribution if is_own => {
                let mut produce = rehearsal(self.rules, world, seat);
                for (spot, mut trade) in std::mem::take(&mut self.trades) {
                    trade.settle(&world.sectors[spot]);
                    self.mark_trade(world.frame(seat).position(spot), &trade, &mut produce);
                }
            }
            _ => {}
        }
    }
}
