//! Which match-ups can be played in lanes of 16 bits. All do under the usual options.

use super::START;
use super::battery::FULL;
use super::terms::Terms;
use crate::battle::sides::Side;

const GREATEST: i64 = i16::MAX as i64;
/// How far beyond either unit's start a fighter's position still fits.
const HEADROOM: i64 = GREATEST + START;

impl Terms {
    pub(in crate::battle) fn fit_narrow_lanes(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.stocks_fit(side) && self.fighters_fit(side))
    }

    fn stocks_fit(&self, side: Side) -> bool {
        let own = &self.sides[side];
        let gains = [own.beams.recharge, own.torpedoes.recharge, own.fighters.recharge];
        own.unit.torpedoes.max(own.unit.fighters) <= GREATEST
            && gains.iter().all(|gain| FULL + gain.sides() <= GREATEST)
    }

    /// A fighter that flies through the whole firing range with strikes left never turns back.
    fn fighters_fit(&self, side: Side) -> bool {
        let (own, fighters) = (&self.sides[side], &self.sides[side].fighters);
        let closing_speed = fighters.speed + self.sides[side.enemy()].speed;
        // How far beyond the enemy a fighter can be at its first strike, and at its last.
        let first = (closing_speed - fighters.range).max(-self.standoff.min(-2 * START));
        let last = first + (fighters.strikes - 1) * closing_speed;
        own.unit.bays == 0 || (last <= fighters.range && last.max(0) + fighters.speed <= HEADROOM)
    }
}
