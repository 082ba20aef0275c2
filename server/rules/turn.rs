//! One turn of any ruleset, for the scheduler and for bots that play on their own.

use std::time::{Duration, Instant};

use orrery_ruleset::{
    BySeat, Dice, Play, Ruleset, Secret, Standings, Timeline, Turn, gather_orders,
};

use super::Snapshot;

/// Where the time of a turn went.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnTimes {
    /// Closing the turn, then fetching and decoding its world and orders.
    pub load: Duration,
    /// The bots and governors, with the views that they read.
    pub bots: Duration,
    /// The ruleset's `run`, which on a server also keeps the ledgers.
    pub rules: Duration,
    /// Each seat's view of the new world, and the standings.
    pub views: Duration,
    /// Writing and compressing the world, the views and the ledgers.
    pub encoding: Duration,
    /// The transaction that publishes them.
    pub commit: Duration,
}

impl TurnTimes {
    pub fn total(&self) -> Duration {
        self.load + self.bots + self.rules + self.views + self.encoding + self.commit
    }
}

/// Does one step of a turn, and adds the time that it took to `total`.
pub(super) fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = work();
    *total += start.elapsed();
    // Or a request that wants this core waits for the kernel's next tick, whatever the priorities.
    std::thread::yield_now();
    outcome
}

/// All that decides the dice of a turn.
pub(crate) struct Luck {
    pub(crate) secret: Secret,
    pub(crate) timeline: Timeline,
    pub(crate) turn: Turn,
}

/// Plays the turn that `luck` names, by one of the ruleset's ways to `run` it.
pub(super) fn advance<R: Ruleset, Outcome>(
    run: impl FnOnce(&R::Setup, R::World, &BySeat<R::Orders>, &Dice) -> Outcome,
    setup: &R::Setup,
    world: R::World,
    plays: BySeat<Play<R::Orders>>,
    luck: &Luck,
    times: &mut TurnTimes,
) -> Outcome {
    let bot_dice = luck.secret.bot_dice(luck.timeline, luck.turn);
    let orders = timed(&mut times.bots, || gather_orders::<R>(setup, &world, plays, &bot_dice));
    let dice = luck.secret.turn_dice(luck.timeline, luck.turn);
    timed(&mut times.rules, || run(setup, world, &orders, &dice))
}

/// How a game among bots went.
pub(crate) struct Match {
    pub(crate) turns: u32,
    pub(crate) battles: u64,
    pub(crate) world: Snapshot,
    pub(crate) standings: Standings,
    pub(crate) times: TurnTimes,
}

pub(super) fn play_match<R: Ruleset>(
    setup: &R::Setup,
    mut world: R::World,
    seats: u8,
    most_turns: u32,
    secret: &Secret,
    after_turn: &dyn Fn(),
) -> anyhow::Result<Match> {
    let (mut turns, mut battles, mut times) = (0, 0, TurnTimes::default());
    let mut standings = R::standings(setup, &world);
    while turns < most_turns && standings.outcome.is_none() {
        turns += 1;
        let luck = Luck { secret: secret.clone(), timeline: Timeline(0), turn: Turn(turns) };
        world = advance::<R, _>(
            R::run,
            setup,
            world,
            BySeat::from_fn(seats, |_| Play::Bot),
            &luck,
            &mut times,
        );
        standings = R::standings(setup, &world);
        battles += u64::from(standings.battles);
        after_turn();
    }
    Ok(Match { turns, battles, world: Snapshot::of(&world)?, standings, times })
}
