//! Planets as a ruleset.

use std::ops::RangeInclusive;

use orrery_ruleset::{
    Briefing, BySeat, Calculator, Dice, Draft, Entrant, Faults, Letter, RulesVersion, Ruleset,
    Seat, Secret, Standing, Standings,
};

use crate::forecast::{self, Forecast};
use crate::ledger::{Changes, Clerk, Ledger, Reasons};
use crate::model::World;
use crate::orders::{self, Orders};
use crate::settings::{Settings, Wish};
use crate::setup::Setup;
use crate::view::View;
use crate::{bot, calc, governor, master, turn};

/// VGA Planets.
pub struct Planets;

impl Ruleset for Planets {
    const NAME: &'static str = "planets";
    const VERSION: RulesVersion = RulesVersion(1);
    const SEATS: RangeInclusive<u8> = master::SEATS;
    const CALCULATORS: &'static [Calculator] = calc::CALCULATORS;

    type Settings = Settings;
    type Wish = Wish;
    type Setup = Setup;
    type World = World;
    type View = View;
    type Orders = Orders;
    type Forecast = Forecast;
    type Ledger = Ledger;
    type Reasons = Reasons;

    fn check_settings(settings: &Settings, seats: u8) -> Result<(), Faults> {
        settings.check(seats)
    }

    fn brief(settings: &Settings, seats: u8) -> Result<Briefing<Settings>, Faults> {
        settings.brief(seats)
    }

    fn create(
        settings: &Settings,
        entrants: &BySeat<Entrant<Wish>>,
        secret: &Secret,
    ) -> Result<(Setup, World), Faults> {
        let (setup, mut world) = settings.create(entrants, secret)?;
        turn::look_around(&setup, &mut world, secret.contents_dice());
        Ok((setup, world))
    }

    fn run(setup: &Setup, world: World, orders: &BySeat<Orders>, dice: &Dice) -> World {
        run_watched(setup, world, orders, dice, |_, _, _| {})
    }

    fn run_and_record(
        setup: &Setup,
        world: World,
        orders: &BySeat<Orders>,
        dice: &Dice,
    ) -> (World, BySeat<Ledger>) {
        let mut clerk = Clerk::new(setup, &world);
        let world = run_watched(setup, world, orders, dice, |phase, changes, world| {
            clerk.review(phase, changes, world)
        });
        (world, clerk.close())
    }

    fn reasons(ledger: &Ledger) -> Reasons {
        ledger.reasons()
    }

    fn view(setup: &Setup, world: &World, seat: Seat) -> View {
        View::new(setup, world, seat)
    }

    fn standings(setup: &Setup, world: &World) -> Standings {
        let standing = |seat| {
            let score = world.players[seat].score;
            Standing { seat, score: score.points(), out: score.is_out() }
        };
        let seats = setup.seats.seats().map(standing).collect();
        Standings { seats, outcome: world.outcome.clone(), battles: world.battles }
    }

    fn check(setup: &Setup, view: &View, orders: &Orders) -> Result<(), Faults> {
        orders::check(setup, view, orders)
    }

    fn govern(setup: &Setup, view: &View, orders: Orders) -> Orders {
        governor::govern(setup, view, orders)
    }

    fn forecast(setup: &Setup, view: &View, orders: &Orders, turns: u8) -> Forecast {
        forecast::forecast(setup, view, orders, turns)
    }

    fn bot(setup: &Setup, view: &View, dice: &Dice) -> Orders {
        bot::orders(setup, view, dice)
    }

    fn letters(view: &mut View) -> &mut Vec<Letter> {
        &mut view.messages
    }

    fn take_drafts(orders: &mut Orders) -> Vec<(String, Draft)> {
        orders
            .messages
            .drain(..)
            .enumerate()
            .map(|(index, draft)| (format!("/messages/{index}"), draft))
            .collect()
    }
}

/// Plays a turn, and shows `watch` the world after the orders and after each phase.
pub(crate) fn run_watched(
    setup: &Setup,
    mut world: World,
    orders: &BySeat<Orders>,
    dice: &Dice,
    mut watch: impl FnMut(&'static str, Changes, &World),
) -> World {
    turn::open(&mut world);
    for (seat, orders) in orders.iter() {
        orders::play(setup, &mut world, seat, orders);
    }
    watch("orders", Changes::Everything, &world);
    turn::play(setup, &mut world, dice, watch);
    world
}
