//! Empire: nations settle a wrapping hex world, build an economy and fight by land and sea.
//!
//! The economy is that of Wolfpack Empire; the orders of all nations are resolved at once.
//! [`turn`] lists the phases.
//!
//! ```
//! use orrery_empire::{Empire, Settings};
//! use orrery_ruleset::{BySeat, Entrant, Ruleset, Seat, Secret};
//!
//! let entrants = BySeat::from_fn(2, |_| Entrant::default());
//! let (setup, world) = Empire::create(&Settings::default(), &entrants, &Secret::from_seed(1))?;
//!
//! assert_eq!(Empire::view(&setup, &world, Seat(1)).nation.money, 25_000);
//! # Ok::<(), orrery_ruleset::Faults>(())
//! ```

mod bot;
mod calc;
mod create;
pub mod forecast;
mod fraction;
mod govern;
pub mod ledger;
pub mod map;
pub mod model;
pub mod orders;
mod outlook;
pub mod report;
mod settings;
pub mod tables;
pub mod turn;
pub mod view;

use std::ops::RangeInclusive;

use forecast::Forecast;
use ledger::{Clerk, Ledger, Reasons};
use model::World;
use orders::Orders;
use orrery_ruleset::{
    Briefing, BySeat, Calculator, Dice, Draft, Entrant, Faults, Letter, RulesVersion, Ruleset,
    Seat, Secret, Standing, Standings,
};
pub use settings::{Rate, Settings, Setup, Wish};
use view::View;

/// The ruleset `empire`.
pub struct Empire;

impl Ruleset for Empire {
    const NAME: &'static str = "empire";
    const VERSION: RulesVersion = RulesVersion(1);
    const SEATS: RangeInclusive<u8> = 2..=16;
    const CALCULATORS: &'static [Calculator] = &[
        Calculator { kind: "empire_sector", answer: calc::sector },
        Calculator { kind: "empire_ship", answer: calc::ship },
    ];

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
        if !Self::SEATS.contains(&seats) {
            let (least, most) = Self::SEATS.into_inner();
            return Err(Faults::one(
                "",
                format!("Empire takes {least} to {most} seats, not {seats}"),
            ));
        }
        settings.check()
    }

    fn brief(settings: &Settings, seats: u8) -> Result<Briefing<Settings>, Faults> {
        Ok(Briefing::open(settings.clone(), settings.area_per_nation as u32 * u32::from(seats)))
    }

    fn create(
        settings: &Settings,
        entrants: &BySeat<Entrant<Wish>>,
        secret: &Secret,
    ) -> Result<(Setup, World), Faults> {
        Self::check_settings(settings, entrants.count())?;
        create::create(settings, entrants.map(|_, entrant| entrant.team), secret)
    }

    fn run(setup: &Setup, mut world: World, orders: &BySeat<Orders>, dice: &Dice) -> World {
        turn::run(&mut (), &turn::Context::new(setup, dice), &mut world, orders);
        world
    }

    fn run_and_record(
        setup: &Setup,
        mut world: World,
        orders: &BySeat<Orders>,
        dice: &Dice,
    ) -> (World, BySeat<Ledger>) {
        let mut clerk = Clerk::new(&setup.settings, &world);
        turn::run(&mut clerk, &turn::Context::new(setup, dice), &mut world, orders);
        let ledgers = clerk.close(&world);
        (world, ledgers)
    }

    fn reasons(ledger: &Ledger) -> Reasons {
        ledger.reasons()
    }

    fn view(_: &Setup, world: &World, seat: Seat) -> View {
        View::of(world, seat)
    }

    fn standings(_: &Setup, world: &World) -> Standings {
        let seats = (world.nations.iter())
            .map(|(seat, nation)| Standing {
                seat,
                score: nation.score,
                out: nation.eliminated.is_some(),
            })
            .collect();
        Standings { seats, outcome: world.outcome.clone(), battles: world.battles }
    }

    fn check(setup: &Setup, _: &View, orders: &Orders) -> Result<(), Faults> {
        orders::check(setup, orders)
    }

    fn govern(setup: &Setup, view: &View, orders: Orders) -> Orders {
        govern::govern(setup, view, orders)
    }

    fn forecast(setup: &Setup, view: &View, orders: &Orders, turns: u8) -> Forecast {
        forecast::forecast(setup, view, orders, turns)
    }

    /// The bot rolls no dice, so it plays alike in every seat.
    fn bot(setup: &Setup, view: &View, _: &Dice) -> Orders {
        bot::orders(setup, view)
    }

    fn letters(view: &mut View) -> &mut Vec<Letter> {
        &mut view.letters
    }

    fn take_drafts(orders: &mut Orders) -> Vec<(String, Draft)> {
        orders.take_drafts()
    }
}
