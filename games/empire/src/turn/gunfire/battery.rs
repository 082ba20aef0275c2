//! The guns of a ship or a fortress.

use orrery_ruleset::{Rolls, Seat};

use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Holder, Sector, World};
use crate::report::Reason;
use crate::tables::{Item, SectorType};
use crate::turn::agenda::require;

const FORTRESS_GUNS: i64 = 7;

#[derive(Clone, Copy)]
pub(super) struct Battery {
    pub(super) seat: Seat,
    pub(super) range: i64,
    pub(super) at: Spot,
    /// The guns that have both crew and shells.
    guns: i64,
    efficiency: i64,
}

impl Battery {
    pub(super) fn of(world: &World, shooter: Holder) -> Result<Self, Reason> {
        match shooter {
            Holder::Ship(seat, number) => {
                let ship = world.nations[seat].ships.get(&number).ok_or(Reason::NotYours)?;
                let (items, mounts, efficiency) =
                    (&ship.items, ship.kind.spec().guns, ship.efficiency);
                require(mounts > 0 && efficiency >= Sector::WORKING, Reason::BadSource)?;
                let served = ((items[Item::Mil] + 1) / 2).min(2 * items[Item::Shell]);
                let guns = mounts.min(items[Item::Gun]).min(served);
                Ok(Self { seat, range: ship.gun_range(), at: ship.at, guns, efficiency })
            }
            Holder::Sector(at) => {
                let Sector { kind, owner, efficiency, items, .. } = world.sectors[at];
                let seat = owner.ok_or(Reason::NotYours)?;
                require(kind == SectorType::Fortress && efficiency >= 5, Reason::BadSource)?;
                let served = items[Item::Mil] >= 5 && items[Item::Shell] > 0;
                let guns = if served { items[Item::Gun].min(FORTRESS_GUNS) } else { 0 };
                let range = (world.nations[seat].levels.tech.tech_factor() * 7).round()
                    + i64::from(efficiency >= Sector::WORKING);
                Ok(Self { seat, range, at, guns, efficiency })
            }
        }
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.guns > 0
    }

    pub(super) fn distance(&self, world: &World, target: Holder) -> i64 {
        world.grid().distance(self.at, world.place(target))
    }

    /// Uses the shells for one round, and gives the damage.
    pub(super) fn fire(&self, world: &mut World, shooter: Holder, rolls: &mut Rolls) -> i64 {
        let (shells, force) = match shooter {
            Holder::Ship(..) => {
                let force = (0..self.guns).map(|_| 10 + rolls.below(6)).sum();
                ((self.guns + 1) / 2, Fraction::whole(force))
            }
            Holder::Sector(_) => {
                (1, Fraction::new(self.guns, FORTRESS_GUNS) * (20 + rolls.below(30)))
            }
        };
        world.contents(shooter).0[Item::Shell] -= shells;
        (force * Fraction::percent(self.efficiency)).trunc()
    }
}
