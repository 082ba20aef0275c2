//! The governors, who keep sectors fed and staffed with what a nation's own orders leave.
//!
//! They write `late` moves, which run last, and try each on the outlook as they go.

use std::ops::ControlFlow;

use crate::map::{Map, Pathfinder, Spot};
use crate::model::Sector;
use crate::orders::{Goals, Move, Order, Orders, Staffing};
use crate::outlook::Outlook;
use crate::settings::Setup;
use crate::tables::Item;
use crate::turn::logistics::haul;
use crate::turn::update::people::ration;
use crate::view::View;

/// The BTUs that they leave, so that a nation that loses its capital can designate another.
const BTU_RESERVE: i64 = 5;
/// How many of the nearest sectors with a surplus are asked for help.
const DONORS: usize = 4;
/// How often they look for donors in one turn, which bounds their time.
const SEARCHES: usize = 2000;

pub(crate) fn govern(setup: &Setup, view: &View, mut orders: Orders) -> Orders {
    if *orders.goals.as_ref().unwrap_or(&view.goals) != Goals::default() {
        let mut outlook = Outlook::new(setup, view);
        outlook.obey(orders.clone());
        let room = Orders::MAX.saturating_sub(orders.orders.len());
        orders.orders.extend(serve_goals(&mut outlook, room));
    }
    orders
}

/// Carries out at most `room` orders on an outlook that has obeyed the nation's own, and gives them.
pub(crate) fn serve_goals(outlook: &mut Outlook<'_>, room: usize) -> Vec<Order> {
    let (world, seat) = (&outlook.world, outlook.seat);
    if world.capital(seat).is_none() {
        return Vec::new();
    }
    let (goals, territory) = (world.nations[seat].goals.clone(), world.territory(seat));
    let mut promised = Map::filled(world.grid(), 0);
    let paths = Pathfinder::new(world.grid());
    let territory = &territory[..];
    let mut governor =
        Governor { outlook, territory, paths, orders: Vec::new(), room, searches: SEARCHES };
    if goals.feed {
        territory.iter().for_each(|&spot| governor.feed(spot, 0));
    }
    for staffing in &goals.staff {
        governor.staff(staffing, &mut promised);
    }
    governor.orders
}

struct Governor<'a, 'b> {
    outlook: &'a mut Outlook<'b>,
    territory: &'a [Spot],
    paths: Pathfinder,
    orders: Vec<Order>,
    room: usize,
    searches: usize,
}

impl Governor<'_, '_> {
    /// Brings the food that a sector lacks for its people and so many `newcomers`.
    fn feed(&mut self, spot: Spot, newcomers: i64) {
        let rules = &self.outlook.setup.settings;
        let surplus = |_, sector: &Sector| sector.items[Item::Food] - ration(rules, sector);
        if self.hunger(spot, newcomers) > 0 {
            for (donor, spare) in self.donors(spot, Item::Food, surplus) {
                self.send(Item::Food, donor, spot, spare.min(self.hunger(spot, newcomers)));
            }
        }
    }

    fn staff(&mut self, staffing: &Staffing, promised: &mut Map<i64>) {
        let world = &self.outlook.world;
        let goal = |sector: &Sector| staffing.civ.min(sector.kind.spec().max_pop);
        let mut posts = staffing.sectors.pick(world, self.outlook.seat, self.territory);
        posts.retain(|&spot| {
            let sector = &world.sectors[spot];
            sector.owner == Some(self.outlook.seat) && sector.lets_in(Item::Civ)
        });
        posts.sort_by_key(|&spot| {
            (world.sectors[spot].items[Item::Civ], self.outlook.frame.position(spot))
        });
        for &spot in &posts {
            promised[spot] = promised[spot].max(goal(&world.sectors[spot]));
        }

        let surplus =
            |spot, sector: &Sector| sector.items[Item::Civ] - promised[spot].max(goal(sector));
        let vacancies = |sector: &Sector| goal(sector) - sector.items[Item::Civ];
        for spot in posts {
            if vacancies(self.sector(spot)) <= 0 {
                continue;
            }
            for (donor, spare) in self.donors(spot, Item::Civ, surplus) {
                let mut newcomers = spare.min(vacancies(self.sector(spot)));
                self.feed(spot, newcomers);
                while newcomers > 0 && self.hunger(spot, newcomers) > 0 {
                    newcomers /= 2;
                }
                self.send(Item::Civ, donor, spot, newcomers);
            }
        }
    }

    /// The food that a sector would lack with so many more civilians.
    fn hunger(&self, spot: Spot, newcomers: i64) -> i64 {
        let mut sector = self.sector(spot).clone();
        sector.items[Item::Civ] += newcomers;
        ration(&self.outlook.setup.settings, &sector) - sector.items[Item::Food]
    }

    /// The nearest sectors that can send some of an item to `spot`, each with its surplus.
    fn donors(
        &mut self,
        spot: Spot,
        item: Item,
        surplus: impl Fn(Spot, &Sector) -> i64,
    ) -> Vec<(Spot, i64)> {
        let mut donors = Vec::new();
        if self.searches == 0 || !self.can_order() {
            return donors;
        }
        self.searches -= 1;
        let sectors = &self.outlook.world.sectors;
        let offer = |donor: Spot| {
            let sector = &sectors[donor];
            let can_send = donor != spot
                && sector.mobility > 0
                && sector.lets_out(item)
                && !sector.plague.is_infectious();
            can_send.then(|| (donor, surplus(donor, sector))).filter(|&(_, spare)| spare > 0)
        };
        // A search for more donors than there are would cover the whole territory.
        let wanted = self.territory.iter().copied().filter_map(offer).take(DONORS).count();
        self.paths.search(sectors, spot, |donor, _| {
            donors.extend(offer(donor));
            if donors.len() == wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        donors
    }

    /// Orders as much of a move as can be done.
    fn send(&mut self, item: Item, from: Spot, to: Spot, amount: i64) {
        if amount <= 0 || !self.can_order() {
            return;
        }
        let Outlook { cx, world, seat, frame, .. } = &mut *self.outlook;
        let wish =
            Move { item, from: frame.position(from), to: frame.position(to), amount, late: true };
        if let Ok(moved) = haul(cx, world, &mut self.paths, *seat, &wish) {
            let order = Order::Move(Move { amount: moved.amount, ..wish });
            world.nations[*seat].btu -= order.btu();
            self.orders.push(order);
        }
    }

    fn can_order(&self) -> bool {
        self.orders.len() < self.room
            && self.outlook.world.nations[self.outlook.seat].btu > BTU_RESERVE
    }

    fn sector(&self, spot: Spot) -> &Sector {
        &self.outlook.world.sectors[spot]
    }
}
