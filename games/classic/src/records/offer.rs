//! An offer of alliance, as bits.

use binrw::{BinRead, BinWrite};
use orrery_planets::model::{Offer, Terms};

const OFFER_STANDS: u8 = 32;

/// Bits 0 to 4 are the levels of ships, planets, mines, combat and vision.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OfferBits {
    /// The levels that are offered on any terms, and in bit 5 the alliance itself.
    pub offered: u8,
    pub conditional: u8,
}

impl OfferBits {
    pub fn of(offer: Option<Offer>) -> Self {
        let Some(Offer { ships, planets, mines, combat, vision }) = offer else {
            return Self::default();
        };
        let bits = |holds: fn(Terms) -> bool| {
            let levels = [vision, combat, mines, planets, ships];
            levels.into_iter().fold(0, |bits, terms| bits << 1 | u8::from(holds(terms)))
        };
        Self {
            offered: OFFER_STANDS | bits(|terms| terms != Terms::No),
            conditional: bits(|terms| terms == Terms::Conditional),
        }
    }

    pub fn offer(self) -> Option<Offer> {
        let [ships, planets, mines, combat, vision] = [1, 2, 4, 8, 16].map(|bit| {
            match (self.offered & bit != 0, self.conditional & bit != 0) {
                (false, _) => Terms::No,
                (true, false) => Terms::Yes,
                (true, true) => Terms::Conditional,
            }
        });
        (self.offered & OFFER_STANDS != 0).then_some(Offer {
            ships,
            planets,
            mines,
            combat,
            vision,
        })
    }
}
