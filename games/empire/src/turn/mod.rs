//! A turn: each phase is finished for every nation before the next begins.

mod administration;
mod admission;
mod agenda;
mod diplomacy;
mod exploration;
mod ground;
pub(crate) mod gunfire;
pub(crate) mod logistics;
pub(crate) mod navigation;
mod reckoning;
mod score;
pub(crate) mod sight;
mod transport;
pub(crate) mod update;

use orrery_ruleset::{BySeat, Dice};
pub use sight::look_around;
pub use update::update;

use crate::ledger::Witness;
use crate::model::World;
use crate::orders::Orders;
use crate::settings::{Settings, Setup};

/// What the phases read and never change.
pub struct Context<'a> {
    setup: &'a Setup,
    rules: &'a Settings,
    dice: Dice,
    /// Whether plague can break out and the weather turn bad.
    mishaps: bool,
}

impl<'a> Context<'a> {
    pub fn new(setup: &'a Setup, dice: &Dice) -> Self {
        Self { setup, rules: &setup.settings, dice: dice.clone(), mishaps: true }
    }

    /// For working out what is likely: with dice that are no game's, and no mishaps.
    pub(crate) fn imagined(setup: &'a Setup) -> Self {
        let dice = orrery_ruleset::Secret::from_seed(0).contents_dice();
        Self { mishaps: false, ..Self::new(setup, &dice) }
    }
}

pub(crate) fn run(
    witness: &mut impl Witness,
    cx: &Context<'_>,
    world: &mut World,
    orders: &BySeat<Orders>,
) {
    obey_watched(witness, cx, world, orders);
    update::update_watched(witness, cx, world);
    reckoning::run(cx.setup, world);
    witness.phase("reckoning", world);
}

/// The phases in which orders run.
pub fn obey(cx: &Context<'_>, world: &mut World, orders: &BySeat<Orders>) {
    obey_watched(&mut (), cx, world, orders);
}

fn obey_watched(
    witness: &mut impl Witness,
    cx: &Context<'_>,
    world: &mut World,
    orders: &BySeat<Orders>,
) {
    let agenda = admission::run(world, orders);
    witness.phase("giving orders", world);
    diplomacy::run(cx, world, &agenda);
    witness.phase("diplomacy", world);
    logistics::run(cx, world, &agenda);
    witness.phase("logistics", world);
    exploration::run(cx, world, &agenda);
    witness.phase("exploration", world);
    navigation::run(world, &agenda);
    witness.phase("navigation", world);
    gunfire::run(cx, world, &agenda);
    witness.phase("gunfire", world);
    ground::run(cx, world, &agenda);
    witness.phase("ground combat", world);
    administration::run(cx, world, &agenda);
    witness.phase("administration", world);
}

/// Gives a new world its first sight and scores.
pub(crate) fn open(world: &mut World) {
    look_around(world);
    score::run(world);
}
