//! A tiny ruleset that records what it was given, and misbehaves on demand.
//!
//! Each turn every seat names a number, which is added to its score. Bots name 1.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use orrery_ruleset::{
    BySeat, Calculator, Dice, Draft, Entrant, Faults, Letter, Outcome, RulesVersion, Ruleset, Seat,
    Secret, Standing, Standings, Team,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::until;

static PROBES: Mutex<Vec<Arc<Probe>>> = Mutex::new(Vec::new());

/// Lets a test watch and upset the turns of the games whose settings name it.
#[derive(Default)]
pub(crate) struct Probe {
    runs: AtomicU32,
    /// How many of the coming runs panic.
    pub(crate) panics: AtomicU32,
    /// Runs do not end while this is set.
    pub(crate) holds: AtomicBool,
}

impl Probe {
    /// A probe, and the settings that name it.
    pub(crate) fn new() -> (Arc<Self>, Value) {
        let (probe, mut probes) = (Arc::<Self>::default(), PROBES.lock().unwrap());
        probes.push(Arc::clone(&probe));
        (probe, json!({"probe": probes.len() - 1}))
    }

    /// How many runs have begun.
    pub(crate) fn runs(&self) -> u32 {
        self.runs.load(SeqCst)
    }

    pub(crate) async fn sees_run(&self, count: u32) {
        until("a run begins", async || self.runs() >= count).await;
    }

    fn on_run(&self) {
        self.runs.fetch_add(1, SeqCst);
        let start = std::time::Instant::now();
        // A test that fails never lets go, and its runtime waits for this thread.
        while self.holds.load(SeqCst) && start.elapsed() < super::PATIENCE {
            std::thread::sleep(Duration::from_millis(5));
        }
        if self.panics.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)).is_ok() {
            panic!("the treasure is under the third oak");
        }
    }
}

pub(crate) struct Tally;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The score that wins.
    goal: Option<i64>,
    probe: Option<usize>,
    /// How long a turn takes.
    milliseconds: u64,
    /// A turn ends the process.
    kills: bool,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wish {
    motto: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct View {
    motto: String,
    team: Option<Team>,
    /// The number of each past turn.
    played: Vec<i64>,
    letters: Vec<Letter>,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Orders {
    /// -1 puts the seat out.
    number: i64,
    bet: i64,
    messages: Vec<Draft>,
}

impl Ruleset for Tally {
    const NAME: &'static str = "tally";
    const VERSION: RulesVersion = RulesVersion(1);
    const SEATS: RangeInclusive<u8> = 1..=30;
    const CALCULATORS: &'static [Calculator] = &[];

    type Settings = Settings;
    type Wish = Wish;
    type Setup = Settings;
    type World = BySeat<View>;
    type View = View;
    type Orders = Orders;
    type Forecast = View;
    type Ledger = Orders;
    type Reasons = Orders;

    fn check_settings(settings: &Settings, _: u8) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.within("/goal", settings.goal.unwrap_or(1), 1..=1000);
        faults.or(())
    }

    fn create(
        settings: &Settings,
        entrants: &BySeat<Entrant<Wish>>,
        _: &Secret,
    ) -> Result<(Settings, BySeat<View>), Faults> {
        let world = entrants.map(|_, entrant| View {
            motto: entrant.wish.motto.clone(),
            team: entrant.team,
            played: Vec::new(),
            letters: Vec::new(),
        });
        Ok((settings.clone(), world))
    }

    fn run(
        setup: &Settings,
        mut world: BySeat<View>,
        orders: &BySeat<Orders>,
        _: &Dice,
    ) -> BySeat<View> {
        std::thread::sleep(Duration::from_millis(setup.milliseconds));
        if setup.kills {
            nix::sys::signal::raise(nix::sys::signal::SIGKILL).unwrap();
        }
        if let Some(index) = setup.probe {
            let probe = Arc::clone(&PROBES.lock().unwrap()[index]);
            probe.on_run();
        }
        let letters = orders.iter().flat_map(|(seat, orders)| {
            orders.messages.iter().map(move |draft| draft.sent_by(seat))
        });
        for (seat, view) in world.iter_mut() {
            view.played.push(orders[seat].number);
            view.letters = letters.clone().filter(|letter| letter.reaches(seat)).collect();
        }
        world
    }

    fn run_and_record(
        setup: &Settings,
        world: BySeat<View>,
        orders: &BySeat<Orders>,
        dice: &Dice,
    ) -> (BySeat<View>, BySeat<Orders>) {
        let ledgers = orders.map(|_, orders| Orders { number: orders.number, ..Orders::default() });
        (Self::run(setup, world, orders, dice), ledgers)
    }

    fn reasons(ledger: &Orders) -> Orders {
        ledger.clone()
    }

    fn view(_: &Settings, world: &BySeat<View>, seat: Seat) -> View {
        world[seat].clone()
    }

    fn standings(setup: &Settings, world: &BySeat<View>) -> Standings {
        let seats = Vec::from_iter(world.iter().map(|(seat, view)| Standing {
            seat,
            score: view.played.iter().sum(),
            out: view.played.contains(&-1),
        }));
        let winners = seats.iter().filter(|one| setup.goal.is_some_and(|goal| one.score >= goal));
        let winners = Vec::from_iter(winners.map(|one| one.seat));
        Standings {
            seats,
            outcome: (!winners.is_empty()).then_some(Outcome { winners }),
            battles: 0,
        }
    }

    fn check(_: &Settings, _: &View, orders: &Orders) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.within("/number", orders.number, -1..=1_000_000);
        faults.within("/bet", orders.bet, 0..=10);
        faults.or(())
    }

    fn govern(_: &Settings, _: &View, orders: Orders) -> Orders {
        orders
    }

    fn forecast(_: &Settings, view: &View, orders: &Orders, turns: u8) -> View {
        let mut view = view.clone();
        view.played.extend((0..turns).map(|_| orders.number));
        view
    }

    fn bot(_: &Settings, _: &View, _: &Dice) -> Orders {
        Orders { number: 1, ..Orders::default() }
    }

    fn letters(view: &mut View) -> &mut Vec<Letter> {
        &mut view.letters
    }

    fn take_drafts(orders: &mut Orders) -> Vec<(String, Draft)> {
        let drafts = orders.messages.drain(..).enumerate();
        drafts.map(|(index, draft)| (format!("/messages/{index}"), draft)).collect()
    }
}
