//! Planets as a ruleset.

use std::ops::RangeInclusive;

use orrery_ruleset::{
    Briefing, BySeat, Calculator, Dice, Draft, Entrant, Faults, Letter, RulesVersion, Ruleset,
    Seat, Secret, Standing, Standings,
};

use crate::forecast::{self, Forecast};
use crate::model::World;
use crate::orders::{self, Orders};
use crate::settings::{Settings, Wish};
use crate::setup::Setup;
use crate::view::View;
use crate::{bot, calc, governor, turn};

/// VGA Planets.
pub struct Planets;

impl Ruleset for Planets {
    const NAME: &'static str = "planets";
    const VERSION: RulesVersion = RulesVersion(1);
    const SEATS: RangeInclusive<u8> = 1..=30;
    const CALCULATORS: &'static [Calculator] = calc::CALCULATORS;

    type Settings = Settings;
    type Wish = Wish;
    type Setup = Setup;
    type World = World;
    type View = View;
    type Orders = Orders;
    type Forecast = Forecast;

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

    fn run(setup: &Setup, mut world: World, orders: &BySeat<Orders>, dice: &Dice) -> World {
        turn::open(&mut world);
        for (seat, orders) in orders.iter() {
            orders::play(setup, &mut world, seat, orders);
        }
        turn::play(setup, &mut world, dice);
        world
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
        orders::apply(setup, &mut view.own_world(setup), view.seat, orders)
    }

    fn govern(setup: &Setup, view: &View, orders: Orders) -> Orders {
        governor::govern(setup, view, orders)
    }

    fn forecast(
        setup: &Setup,
        view: &View,
        orders: &Orders,
        turns: u8,
    ) -> Result<Forecast, Faults> {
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
