//! Checks a universe file, which a host may have edited.

use std::collections::BTreeSet;

use orrery_ruleset::{BySeat, Faults, Pointer};

use super::names::LONGEST_NAME;
use super::plan::{CASH, LONGEST_TITLE, POPULATION};
use super::quantity::{AMOUNT, Quantity};
use super::wormholes::MOST_WORMHOLES;
use super::{Deposit, MOST_PLANETS, Start, Universe};
use crate::ship_list::ShipList;
use crate::space::Point;
use crate::text::check_name;

/// Leaves room around the largest map that a script can make.
const FURTHEST_EDGE: i64 = 100_000;
/// A file that is wrong throughout would otherwise get an answer as long as itself.
const MOST_FAULTS: usize = 100;

impl Universe {
    pub(crate) fn check(&self, seats: u8, ship_list: &ShipList) -> Result<(), Faults> {
        let mut faults = Faults::default();
        if self.starts.len() != usize::from(seats) {
            let players = self.starts.len();
            let detail = format!("the universe is for {players} seats, but the game has {seats}");
            return Err(Faults::one("/starts", detail));
        }
        let [left, bottom, right, top] = self.map.edges();
        let is_side = |lower, upper| 0 <= lower && lower < upper && upper <= FURTHEST_EDGE;
        if !is_side(left, right) || !is_side(bottom, top) {
            let detail = format!("must run from lower to upper, within 0 to {FURTHEST_EDGE}");
            return Err(Faults::one("/map", detail));
        }
        for (at, title) in [
            ("/game_name", &self.game_name),
            ("/host_name", &self.host_name),
            ("/rst_name", &self.rst_name),
        ] {
            faults.accept(at, check_name(title, LONGEST_TITLE));
        }
        for (index, start) in self.starts.iter().enumerate() {
            faults.absorb(format_args!("/starts/{index}"), self.check_start(start, ship_list));
        }
        self.check_wormholes(&mut faults);
        self.check_planets(seats, &mut faults);
        faults.0.truncate(MOST_FAULTS);
        faults.or(())
    }

    fn check_start(&self, start: &Start, ship_list: &ShipList) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.within("/cash", start.cash, CASH);
        faults.within("/population", start.population, POPULATION);
        faults.within("/supplies", start.supplies, AMOUNT);
        for (field, least) in [("surface", start.least_surface), ("ground", start.least_ground)] {
            for (mineral, amount) in Deposit::KEYS.into_iter().zip(least.amounts()) {
                faults.within(format_args!("/least_{field}/{mineral}"), amount, AMOUNT);
            }
        }
        for (index, ship) in start.ships.iter().enumerate() {
            faults.absorb(format_args!("/ships/{index}"), ship.check(ship_list));
            if let Some(position) = ship.position {
                faults.accept(format_args!("/ships/{index}/position"), self.on_the_map(position));
            }
        }
        faults.or(())
    }

    fn check_wormholes(&self, faults: &mut Faults) {
        let list = Pointer::Root.key("wormholes");
        if self.wormholes.len() > MOST_WORMHOLES as usize {
            return faults.add(list, format_args!("can hold at most {MOST_WORMHOLES}"));
        }
        for (index, wormhole) in self.wormholes.iter().enumerate() {
            let at = list.index(index);
            faults.accept(at.key("entry"), self.on_the_map(wormhole.entry));
            faults.accept(at.key("exit"), self.on_the_map(wormhole.exit));
            faults.within(at.key("mass"), wormhole.mass, 1..=32_767);
            faults.within(at.key("instability"), wormhole.instability, 0..=100);
        }
    }

    fn check_planets(&self, seats: u8, faults: &mut Faults) {
        let list = Pointer::Root.key("planets");
        if self.planets.len() > MOST_PLANETS as usize {
            return faults.add(list, format_args!("can hold at most {MOST_PLANETS}"));
        }
        let (mut names, mut places) = (BTreeSet::new(), BTreeSet::new());
        let mut homeworlds = BySeat::from_fn(seats, |_| 0);
        for (index, mut planet) in self.planets.iter().cloned().enumerate() {
            let at = list.index(index);
            if planet.id.0 as usize != index + 1 {
                let detail = format!("must be {}, since ids run from 1 in order", index + 1);
                faults.add(at.key("id"), detail);
            }
            faults.accept(at.key("name"), check_name(&planet.name, LONGEST_NAME));
            if !names.insert(planet.name.to_lowercase()) {
                faults.add(at.key("name"), "is the name of an earlier planet");
            }
            faults.accept(at, self.on_the_map(planet.position()));
            if !places.insert(planet.position()) {
                faults.add(at, "lies where an earlier planet does");
            }
            if let Some(seat) = planet.homeworld
                && faults.within(at.key("homeworld"), seat.0, 1..=seats).is_some()
            {
                homeworlds[seat] += 1;
            }
            for quantity in Quantity::all() {
                let value = *quantity.slot(&mut planet);
                if !quantity.range().contains(&value) {
                    faults.within(format!("{at}{}", quantity.pointer()), value, quantity.range());
                }
            }
            if faults.0.len() > MOST_FAULTS {
                return;
            }
        }
        for (seat, count) in homeworlds.into_iter().filter(|(_, count)| *count != 1) {
            faults.add(list, format_args!("seat {seat} needs one homeworld, and has {count}"));
        }
    }

    fn on_the_map(&self, point: Point) -> Result<(), String> {
        let (lower, upper) = (self.map.lower, self.map.upper);
        let outside = || format!("{point} is outside the map, which runs from {lower} to {upper}");
        self.map.contains(point).then_some(()).ok_or_else(outside)
    }
}
