//! Changes of alliance take effect, all at once.

use super::Run;
use crate::model::World;

pub(super) fn change_early(run: &Run<'_>, world: &mut World) {
    if !run.config.delay_alliance_commands {
        change_late(run, world);
    }
}

/// Makes the changes that were held back, so that a betrayed ally has a turn's warning.
pub(super) fn change_late(_: &Run<'_>, world: &mut World) {
    for (seat, player) in world.players.iter_mut() {
        for (other, offer) in player.new_offers.drain(..) {
            world.alliances.set_offer(seat, other, offer);
        }
    }
}
