//! Minefields shrink.

use crate::arithmetic::{percent, round_even};
use crate::model::{MineKind, World};
use crate::turn::Run;

pub(in crate::turn) fn shrink(run: &Run<'_>, world: &mut World) {
    world.minefields.retain(|_, field| {
        let kept = 100
            - match field.kind {
                MineKind::Mines => run.config.mine_decay_rate[field.owner],
                MineKind::Web => run.config.web_mine_decay_rate[field.owner],
            };
        field.units = if run.setup.dialect.is_phost() {
            percent(field.units, kept)
        } else {
            round_even(field.units * kept, 100) - 1
        };
        field.units > 0
    });
}
