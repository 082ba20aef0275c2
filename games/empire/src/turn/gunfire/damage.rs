//! What one round of fire does to its target.

use std::collections::BTreeSet;

use orrery_ruleset::Seat;

use crate::fraction::Fraction;
use crate::model::{Holder, Ship, Stock, World};
use crate::report::{Event, News};
use crate::tables::Item;

/// All that is fired at one target in one round.
#[derive(Default)]
pub(super) struct Barrage {
    damage: i64,
    by: BTreeSet<Seat>,
}

impl Barrage {
    pub(super) fn add(&mut self, by: Seat, damage: i64) {
        self.damage += damage;
        self.by.insert(by);
    }

    pub(super) fn land(self, world: &mut World, target: Holder, round: i64) {
        let spot = world.place(target);
        let owner = world.owner(target).expect("only what has an owner is fired on");
        let (percent, sunk) = self.strike(world, target);
        for &seat in &self.by {
            world.nations[owner].resent(seat);
        }
        for &seat in self.by.iter().chain([&owner]) {
            let (ship, by) = (target.ship(), self.by.iter().copied().collect());
            world.tell(seat, spot, |at| Event::Gunfire {
                round,
                at,
                owner,
                ship,
                by,
                percent,
                sunk,
            });
        }
    }

    /// Gives the percentage of damage, and whether a ship sank.
    fn strike(&self, world: &mut World, target: Holder) -> (i64, bool) {
        match target {
            Holder::Sector(spot) => {
                let sector = &mut world.sectors[spot];
                let felt = Fraction::new(10_000 * self.damage, sector.defense()).round();
                let percent = 100 * felt / (felt + 100);
                let figures = [&mut sector.efficiency, &mut sector.mobility, &mut sector.avail];
                reduce(figures, &mut sector.items, percent);
                (percent, false)
            }
            Holder::Ship(nation, number) => {
                let ship = world.ship_mut(nation, number);
                let percent = (100 * self.damage / (100 + ship.kind.spec().armor)).min(100);
                reduce([&mut ship.efficiency, &mut ship.mobility], &mut ship.items, percent);
                let (sunk, ship_type) = (ship.efficiency < Ship::AFLOAT, ship.kind);
                if sunk {
                    world.nations[nation].ships.remove(&number);
                    world.news.push(News::Sinking { nation, ship_type });
                }
                (percent, sunk)
            }
        }
    }
}

fn reduce<const N: usize>(figures: [&mut i64; N], items: &mut Stock, percent: i64) {
    let reduce =
        |figure: &mut i64| *figure -= Fraction::percent(percent * (*figure).max(0)).round();
    figures.into_iter().for_each(reduce);
    Item::all().for_each(|item| reduce(&mut items[item]));
}
