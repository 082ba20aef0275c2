//! A whole game between two turns.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Outcome, Seat, Turn};
use serde::{Deserialize, Serialize};

use super::{Nation, Plague, Sector, Ship, ShipNumber, Stock};
use crate::map::{Frame, Grid, Map, Position, Spot};
use crate::report::{Event, News};
use crate::tables::SectorType;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    /// The turn for which orders are due.
    pub turn: Turn,
    pub sectors: Map<Sector>,
    pub nations: BySeat<Nation>,
    /// What all heard of the last turn.
    pub news: Vec<News>,
    /// The sectors and ships that were fought over or fired on in the last turn.
    pub battles: u32,
    pub outcome: Option<Outcome>,
}

/// A sector or a ship: something that holds items, and can fire and be fired on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Sector(Spot),
    Ship(Seat, ShipNumber),
}

impl Holder {
    pub(crate) fn ship(self) -> Option<ShipNumber> {
        match self {
            Self::Sector(_) => None,
            Self::Ship(_, number) => Some(number),
        }
    }
}

impl World {
    /// Turn 1 on an empty sea, with a nation for each origin.
    pub fn new(grid: Grid, origins: &BySeat<Spot>) -> Self {
        Self {
            turn: Turn::FIRST,
            sectors: Map::filled(grid, Sector::new(SectorType::Sea)),
            nations: origins.map(|_, &origin| Nation::new(origin, origins.count())),
            news: Vec::new(),
            battles: 0,
            outcome: None,
        }
    }

    pub fn grid(&self) -> Grid {
        self.sectors.grid
    }

    pub fn frame(&self, seat: Seat) -> Frame {
        Frame { grid: self.grid(), origin: self.nations[seat].origin }
    }

    /// The seats in an order that their numbers have no part in.
    pub(crate) fn seats_by_origin(&self) -> Vec<Seat> {
        self.nations.seats().sorted_by_key(|&seat| self.nations[seat].origin).collect()
    }

    /// A nation's sectors, in its sector order.
    pub fn territory(&self, seat: Seat) -> Vec<Spot> {
        let owned = self.sectors.iter().filter(|(_, sector)| sector.owner == Some(seat));
        self.in_sector_order(seat, owned.map(|(spot, _)| spot).collect())
    }

    /// Every nation's [`Self::territory`], from one pass over the map.
    pub fn territories(&self) -> BySeat<Vec<Spot>> {
        let mut owned = self.nations.map(|_, _| Vec::new());
        for (spot, sector) in self.sectors.iter() {
            if let Some(owner) = sector.owner {
                owned[owner].push(spot);
            }
        }
        owned.into_iter().map(|(seat, spots)| self.in_sector_order(seat, spots)).collect()
    }

    fn in_sector_order(&self, seat: Seat, mut spots: Vec<Spot>) -> Vec<Spot> {
        let frame = self.frame(seat);
        spots.sort_by_cached_key(|&spot| frame.position(spot));
        spots
    }

    /// The nation's capital, while it has one.
    pub fn capital(&self, seat: Seat) -> Option<Spot> {
        use SectorType::{Capital, Mountain, Sanctuary};
        self.nations[seat].capital.filter(|&spot| {
            let sector = &self.sectors[spot];
            sector.owner == Some(seat) && matches!(sector.kind, Capital | Sanctuary | Mountain)
        })
    }

    pub fn is_coastal(&self, spot: Spot) -> bool {
        self.grid().neighbors(spot).into_iter().any(|next| !self.sectors[next].is_land())
    }

    /// Reports to a nation something that happened at `spot`.
    pub(crate) fn tell(&mut self, seat: Seat, spot: Spot, event: impl FnOnce(Position) -> Event) {
        let at = self.frame(seat).position(spot);
        self.nations[seat].journal.events.push(event(at));
    }

    /// A ship that is known to be afloat.
    pub(crate) fn ship_mut(&mut self, seat: Seat, number: ShipNumber) -> &mut Ship {
        self.nations[seat].ships.get_mut(&number).expect("the ship is afloat")
    }

    pub(crate) fn owner(&self, holder: Holder) -> Option<Seat> {
        match holder {
            Holder::Sector(spot) => self.sectors[spot].owner,
            Holder::Ship(seat, _) => Some(seat),
        }
    }

    pub(crate) fn place(&self, holder: Holder) -> Spot {
        match holder {
            Holder::Sector(spot) => spot,
            Holder::Ship(seat, number) => self.nations[seat].ships[&number].at,
        }
    }

    #[inline]
    pub(crate) fn contents(&mut self, holder: Holder) -> (&mut Stock, &mut Plague) {
        match holder {
            Holder::Sector(spot) => {
                let sector = &mut self.sectors[spot];
                (&mut sector.items, &mut sector.plague)
            }
            Holder::Ship(seat, number) => {
                let ship = self.ship_mut(seat, number);
                (&mut ship.items, &mut ship.plague)
            }
        }
    }

    /// What a holder's dice are keyed by, which no seat number enters.
    pub(crate) fn key(&self, holder: Holder) -> u64 {
        match holder {
            Holder::Sector(spot) => spot.key(),
            Holder::Ship(seat, number) => {
                u64::from(number.0) << 32 | self.nations[seat].origin.key()
            }
        }
    }
}
