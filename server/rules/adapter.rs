//! Puts any [`Ruleset`] behind the server's traits.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Context;
use orrery_ruleset::{
    Briefing, BySeat, Calculator, Draft, Entrant, Faults, Letter, Play, RulesVersion, Ruleset,
    Seat, Secret, Turn,
};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::encoding::{pack_ledger, unpack_ledger};
use super::turn::{advance, play_match, timed};
use super::{
    Board, Delivery, Desk, Hash256, Link, Luck, Match, Opening, Origin, Packed, Plays, Proof,
    Publication, Rules, Schemas, Snapshot, TurnTimes, read_object, unpack,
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

    /// Publishes a game's first world. One that was given, and not made, has its turn in `given_at`.
    fn open(
        setup: &R::Setup,
        world: &R::World,
        given_at: Option<Turn>,
        settings: &str,
        entrants: &BySeat<Entrant<String>>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)> {
        let (from_snapshot, turn) = (given_at.is_some(), given_at.unwrap_or(Turn::FIRST));
        let origin =
            Origin { ruleset: R::NAME, settings, entrants, setup: &json_of(setup), from_snapshot };
        let link = |digest: &[u8]| Link::first(secret, turn, &origin, digest);
        let ledgers = entrants.map(|_, _| R::Ledger::default());
        let first = publication::<R>(setup, world, &ledgers, link, &mut TurnTimes::default())?;
        Ok((Packed::of(setup)?, first))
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
        let Briefing { settings, notices, bot_seats, places } = R::brief(&full, seats)?;
        Ok((json_of(&full), Briefing { settings: json_of(&settings), notices, bot_seats, places }))
    }

    fn check_wish(&self, wish: &str) -> Result<(), Faults> {
        read_object::<R::Wish>(wish).map(drop)
    }

    fn withhold_letters(&self, result: &Packed) -> anyhow::Result<Packed> {
        let json = unpack(&result.gzip)?;
        let mut view = serde_json::from_slice(&json)?;
        R::letters(&mut view).retain(Letter::is_public);
        Proof::within(&json)?.seal(&view)
    }

    fn withhold_drafts(&self, orders: &str) -> anyhow::Result<String> {
        let mut parsed = serde_json::from_str(orders)?;
        Ok(if R::take_drafts(&mut parsed).is_empty() { orders.into() } else { json_of(&parsed) })
    }

    fn create(
        &self,
        settings: &str,
        entrants: &BySeat<Entrant<String>>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)> {
        let entrant = |Entrant { wish, team }: &Entrant<String>| {
            Ok(Entrant { wish: serde_json::from_str(wish)?, team: *team })
        };
        let seated = entrants.values().map(entrant).collect::<anyhow::Result<BySeat<_>>>()?;
        let (setup, world) =
            R::create(&Self::read_settings(settings, entrants.count())?, &seated, secret)?;
        Self::open(&setup, &world, None, settings, entrants, secret)
    }

    fn take_up(
        &self,
        Opening { setup, world, turn }: &Opening,
        settings: &str,
        entrants: &BySeat<Entrant<String>>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)> {
        let setup = serde_json::from_str(setup).context("cannot read the given setup")?;
        let world = world.read().context("cannot read the given world")?;
        Self::open(&setup, &world, Some(*turn), settings, entrants, secret)
    }

    fn reasons(&self, ledger: &[u8]) -> anyhow::Result<Packed> {
        Packed::of(&R::reasons(&unpack_ledger(ledger).context("cannot read the stored ledger")?))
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
        after_turn: &dyn Fn(),
    ) -> anyhow::Result<Match> {
        let entrants = BySeat::from_fn(seats, |_| Entrant::default());
        let (setup, world) = R::create(&Self::read_settings(settings, seats)?, &entrants, secret)?;
        play_match::<R>(&setup, world, seats, turns, secret, after_turn)
    }
}

struct BoardOf<R: Ruleset> {
    setup: Arc<R::Setup>,
}

impl<R: Ruleset> Board for BoardOf<R> {
    fn run_turn(
        &self,
        world: &Snapshot,
        chain: Hash256,
        plays: &Plays,
        luck: &Luck,
        times: &mut TurnTimes,
    ) -> anyhow::Result<Publication> {
        let read_play = |(seat, play): (_, &Play<Option<String>>)| match play {
            Play::Bot => Ok(Play::Bot),
            Play::Person(None) => Ok(Play::Person(R::Orders::default())),
            Play::Person(Some(orders)) => serde_json::from_str(orders)
                .map(Play::Person)
                .with_context(|| format!("cannot read the orders of seat {seat}")),
        };
        let read_plays = || plays.iter().map(read_play).collect::<anyhow::Result<_>>();
        let orders = timed(&mut times.load, read_plays)?;
        let world =
            timed(&mut times.load, || world.read()).context("cannot read the stored world")?;
        let (world, ledgers) =
            advance::<R, _>(R::run_and_record, &self.setup, world, orders, luck, times);
        let link = |digest: &[u8]| Link::after(chain, luck, plays, digest);
        let bots = plays.seats().filter(|&seat| matches!(plays[seat], Play::Bot)).collect();
        Ok(Publication { bots, ..publication::<R>(&self.setup, &world, &ledgers, link, times)? })
    }

    fn results(&self, world: &Snapshot, seats: u8, link: Link) -> anyhow::Result<BySeat<Packed>> {
        let world = world.read().context("cannot read the world")?;
        let result = |seat| Proof { link, seat }.seal(&R::view(&self.setup, &world, seat));
        Seat::all(seats).map(result).collect()
    }

    fn desk(&self, view: &[u8]) -> anyhow::Result<Arc<dyn Desk>> {
        let mut view = serde_json::from_slice(view).context("cannot read the stored view")?;
        // Whoever comes to have the seat shares this desk, and may not read them.
        R::letters(&mut view).clear();
        Ok(Arc::new(DeskOf::<R> { setup: Arc::clone(&self.setup), view }))
    }
}

/// A [`Desk`] with its types, for the routes that exist for one ruleset.
pub(crate) struct DeskOf<R: Ruleset> {
    pub(crate) setup: Arc<R::Setup>,
    pub(crate) view: R::View,
}

impl<R: Ruleset> Desk for DeskOf<R> {
    fn check(&self, orders: &str) -> Result<Vec<(String, Draft)>, Faults> {
        let mut orders = read_object(orders)?;
        R::check(&self.setup, &self.view, &orders)?;
        Ok(R::take_drafts(&mut orders))
    }

    fn forecast(&self, orders: &str, turns: u8) -> anyhow::Result<Box<RawValue>> {
        let forecast = R::forecast(&self.setup, &self.view, &read_object(orders)?, turns);
        Ok(to_raw_value(&forecast)?)
    }
}

/// Makes one view at a time, so that a large game never holds them all unpacked.
fn publication<R: Ruleset>(
    setup: &R::Setup,
    world: &R::World,
    ledgers: &BySeat<R::Ledger>,
    link_of_digest: impl FnOnce(&[u8]) -> Link,
    times: &mut TurnTimes,
) -> anyhow::Result<Publication> {
    let snapshot = timed(&mut times.encoding, || Snapshot::of(world))?;
    let link = timed(&mut times.encoding, || link_of_digest(&snapshot.digest));
    let mut letters = Vec::new();
    let result = |seat| {
        let mut view = timed(&mut times.views, || R::view(setup, world, seat));
        let result = timed(&mut times.encoding, || Proof { link, seat }.seal(&view));
        letters.extend(R::letters(&mut view).drain(..).map(|letter| (seat, letter)));
        result
    };
    let results = ledgers.seats().map(result).collect::<anyhow::Result<_>>()?;
    let pack = |ledger| timed(&mut times.encoding, || pack_ledger(ledger));
    Ok(Publication {
        results,
        ledgers: ledgers.values().map(pack).collect::<anyhow::Result<_>>()?,
        standings: timed(&mut times.views, || R::standings(setup, world)),
        world: snapshot,
        link,
        bots: Vec::new(),
        rules_version: R::VERSION,
        deliveries: deliveries(letters),
    })
}

/// Joins the copies that several seats got of one letter.
fn deliveries(letters: Vec<(Seat, Letter)>) -> Vec<Delivery> {
    let (mut deliveries, mut places) = (Vec::new(), HashMap::new());
    for (seat, letter) in letters {
        let key = (letter.from, letter.to.clone(), letter.text.clone());
        let place = *places.entry(key).or_insert(deliveries.len());
        if place == deliveries.len() {
            deliveries.push(Delivery { letter, readers: Vec::new() });
        }
        deliveries[place].readers.push(seat);
    }
    deliveries
}

fn json_of(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("a ruleset's documents can be written as JSON")
}
