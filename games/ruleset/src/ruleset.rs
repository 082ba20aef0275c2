//! The trait that a game implements.

use std::ops::RangeInclusive;

use derive_more::Display;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Briefing, BySeat, Dice, Draft, Faults, Letter, Seat, Secret, Standings, Team};

/// A value that the server keeps between turns.
pub trait Stored: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {}
impl<T: Serialize + DeserializeOwned + Clone + Send + Sync + 'static> Stored for T {}

/// A stored value that also crosses the API, and so has a schema.
pub trait Document: Stored + ToSchema {}
impl<T: Stored + ToSchema> Document for T {}

/// Rises whenever the same inputs would give another world or another view.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RulesVersion(pub u16);

/// What is known of a seat when its game is created.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entrant<Wish> {
    pub wish: Wish,
    /// Seats of one team are allied for good and win together.
    pub team: Option<Team>,
}

/// One kind of question that `orrery calc` answers with the engine's own code.
#[derive(Clone, Copy)]
pub struct Calculator {
    pub kind: &'static str,
    pub answer: fn(&Value) -> Result<Value, Faults>,
}

/// The rules of one game.
///
/// The functions that serve a player take a view and never the world, so they can neither leak
/// nor cheat. Every fault's pointer starts at the root of the document that was checked.
pub trait Ruleset: 'static {
    /// The name by which requests and commands choose this game.
    const NAME: &'static str;
    const VERSION: RulesVersion;
    const SEATS: RangeInclusive<u8>;
    const CALCULATORS: &'static [Calculator];

    /// What a host may choose. `{}` must give the default.
    type Settings: Document + Default;
    /// What a joining player may ask for, such as a race. `{}` must give the default.
    type Wish: Document + Default;
    /// What never changes and all seats know.
    type Setup: Document;
    /// Everything else, hidden or not.
    type World: Stored;
    /// All that one seat knows, its memory included.
    type View: Document;
    /// One seat's orders for one turn. The default changes nothing.
    type Orders: Document + Default;
    type Forecast: Document;
    /// One seat's compact record of a turn's changes. The default has none.
    type Ledger: Stored + Default;
    /// A ledger in words.
    type Reasons: Document;

    /// Finds, quickly, every reason for which [`Self::create`] would refuse these settings.
    fn check_settings(settings: &Self::Settings, seats: u8) -> Result<(), Faults>;

    /// What everyone may know of settings that have passed the check. By default, all of them.
    fn brief(settings: &Self::Settings, _seats: u8) -> Result<Briefing<Self::Settings>, Faults> {
        Ok(Briefing::open(settings.clone(), 0))
    }

    /// Makes the setup and the world of turn 1.
    fn create(
        settings: &Self::Settings,
        entrants: &BySeat<Entrant<Self::Wish>>,
        secret: &Secret,
    ) -> Result<(Self::Setup, Self::World), Faults>;

    /// Plays one turn, from orders that [`crate::gather_orders`] has completed.
    fn run(
        setup: &Self::Setup,
        world: Self::World,
        orders: &BySeat<Self::Orders>,
        dice: &Dice,
    ) -> Self::World;

    /// As [`Self::run`], and with each seat's ledger, which names only what that seat may know.
    fn run_and_record(
        setup: &Self::Setup,
        world: Self::World,
        orders: &BySeat<Self::Orders>,
        dice: &Dice,
    ) -> (Self::World, BySeat<Self::Ledger>);

    fn reasons(ledger: &Self::Ledger) -> Self::Reasons;

    fn view(setup: &Self::Setup, world: &Self::World, seat: Seat) -> Self::View;

    /// Scores and the outcome. While a game runs these are not for the players' eyes.
    fn standings(setup: &Self::Setup, world: &Self::World) -> Standings;

    /// Finds every fault of the orders. Orders that pass are played whole.
    fn check(setup: &Self::Setup, view: &Self::View, orders: &Self::Orders) -> Result<(), Faults>;

    /// Adds what the seat's standing goals ask for, from what the orders leave to spend.
    fn govern(setup: &Self::Setup, view: &Self::View, orders: Self::Orders) -> Self::Orders;

    /// The seat's own objects after the orders and `turns` turns, if nobody interferes. Orders
    /// with faults are left out. `turns` is at most [`crate::MAX_FORECAST_TURNS`].
    fn forecast(
        setup: &Self::Setup,
        view: &Self::View,
        orders: &Self::Orders,
        turns: u8,
    ) -> Self::Forecast;

    /// Orders that pass [`Self::check`].
    fn bot(setup: &Self::Setup, view: &Self::View, dice: &Dice) -> Self::Orders;

    /// The letters that came with a view, for the server to file or to withhold.
    fn letters(view: &mut Self::View) -> &mut Vec<Letter>;

    /// Takes the messages out of some orders, each with the pointer at which it stood.
    fn take_drafts(orders: &mut Self::Orders) -> Vec<(String, Draft)>;
}
