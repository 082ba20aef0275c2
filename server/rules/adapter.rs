//! Puts any [`Ruleset`] behind the server's traits.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Context;
use orrery_ruleset::{
    Briefing, BySeat, Calculator, Entrant, Faults, Play, RulesVersion, Ruleset, Seat, Secret,
};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::turn::{advance, play_match, timed};
use super::{
    Board, Desk, Luck, Match, Packed, Publication, Rules, Schemas, Snapshot, TurnTimes, read_object,
};

pub(super) struct Adapter<R>(PhantomData<fn() -> R>);

impl<R: Ruleset> Adapter<R> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }

    fn read_settings(settings: &str, seats: u8) -> Result<R::Settings, Faults> {
        let settings = read_object(settings)?;
        R::check_settings(&settings, seats).map(|()| settings)
    }
}

impl<R: Ruleset> Rules for Adapter<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn version(&self) -> RulesVersion {
        R::VERSION
    }

    fn seats(&self) -> RangeInclusive<u8> {
        R::SEATS
    }

    fn calculators(&self) -> &'static [Calculator] {
        R::CALCULATORS
    }

    fn schemas(&self) -> anyhow::Result<Schemas> {
        Schemas::of::<R>()
    }

    fn no_orders(&self) -> String {
        json_of(&R::Orders::default())
    }

    fn check_settings(
        &self,
        settings: &str,
        seats: u8,
    ) -> Result<(String, Briefing<String>), Faults> {
        let full = Self::read_settings(settings, seats)?;
        let Briefing { settings, notices, bot_seats } = R::brief(&full, seats)?;
        Ok((json_of(&full), Briefing { settings: json_of(&settings), notices, bot_seats }))
    }

    fn check_wish(&self, wish: &str) -> Result<(), Faults> {
        read_object::<R::Wish>(wish).map(drop)
    }

    fn create(
        &self,
        settings: &str,
        wishes: &BySeat<String>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)> {
        let entrant = |wish: &String| Ok(Entrant { wish: serde_json::from_str(wish)?, team: None });
        let entrants = wishes.values().map(entrant).collect::<anyhow::Result<_>>()?;
        let settings = Self::read_settings(settings, wishes.count())?;
        let (setup, world) = R::create(&settings, &entrants, secret)?;
        let first = publication::<R>(&setup, &world, wishes.count(), &mut TurnTimes::default())?;
        Ok((Packed::of(&setup)?, first))
    }

    fn board(&self, setup: &[u8]) -> anyhow::Result<Arc<dyn Board>> {
        let setup = serde_json::from_slice(setup).context("cannot read the stored setup")?;
        Ok(Arc::new(BoardOf::<R> { setup: Arc::new(setup) }))
    }

    fn play(
        &self,
        settings: &str,
        seats: u8,
        turns: u32,
        secret: &Secret,
    ) -> anyhow::Result<Match> {
        let entrants = BySeat::from_fn(seats, |_| Entrant::default());
        let (setup, world) = R::create(&Self::read_settings(settings, seats)?, &entrants, secret)?;
        play_match::<R>(&setup, world, seats, turns, secret)
    }
}

struct BoardOf<R: Ruleset> {
    setup: Arc<R::Setup>,
}

impl<R: Ruleset> Board for BoardOf<R> {
    fn run_turn(
        &self,
        world: &Snapshot,
        plays: BySeat<Play<String>>,
        luck: &Luck,
        times: &mut TurnTimes,
    ) -> anyhow::Result<Publication> {
        let seats = plays.count();
        let read_play = |(seat, play): (_, Play<String>)| match play {
            Play::Bot => Ok(Play::Bot),
            Play::Person(orders) => serde_json::from_str(&orders)
                .map(Play::Person)
                .with_context(|| format!("cannot read the orders of seat {seat}")),
        };
        let (world, plays) = timed(&mut times.load, || {
            let plays = plays.into_iter().map(read_play).collect::<anyhow::Result<_>>()?;
            anyhow::Ok((world.read().context("cannot read the stored world")?, plays))
        })?;
        let world = advance::<R>(&self.setup, world, plays, luck, times);
        publication::<R>(&self.setup, &world, seats, times)
    }

    fn desk(&self, view: &[u8]) -> anyhow::Result<Arc<dyn Desk>> {
        let view = serde_json::from_slice(view).context("cannot read the stored view")?;
        Ok(Arc::new(DeskOf::<R> { setup: Arc::clone(&self.setup), view }))
    }
}

struct DeskOf<R: Ruleset> {
    setup: Arc<R::Setup>,
    view: R::View,
}

impl<R: Ruleset> Desk for DeskOf<R> {
    fn check(&self, orders: &str) -> Result<(), Faults> {
        R::check(&self.setup, &self.view, &read_object(orders)?)
    }

    fn forecast(&self, orders: &str, turns: u8) -> anyhow::Result<Box<RawValue>> {
        let forecast = R::forecast(&self.setup, &self.view, &read_object(orders)?, turns)?;
        Ok(to_raw_value(&forecast)?)
    }
}

/// Makes one view at a time, so that a large game never holds them all unpacked.
fn publication<R: Ruleset>(
    setup: &R::Setup,
    world: &R::World,
    seats: u8,
    times: &mut TurnTimes,
) -> anyhow::Result<Publication> {
    let result = |seat| {
        let view = timed(&mut times.views, || R::view(setup, world, seat));
        timed(&mut times.encoding, || Packed::of(&view))
    };
    Ok(Publication {
        results: Seat::all(seats).map(result).collect::<anyhow::Result<_>>()?,
        standings: timed(&mut times.views, || R::standings(setup, world)),
        world: timed(&mut times.encoding, || Snapshot::of(world))?,
        rules_version: R::VERSION,
    })
}

fn json_of(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("a ruleset's documents can be written as JSON")
}
