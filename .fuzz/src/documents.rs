//! Orders and settings. An input is one byte that picks a seat or their number, and then JSON.

use orrery_ruleset::testing::{TestGame, json};
use orrery_ruleset::{Ruleset, Seat, read_json};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::games::{MidGame, SEATS};

/// Larger games are legal, and only slow.
const MOST_PLACES: u32 = 1000;
const FORECAST_TURNS: u8 = 2;

pub fn input(choice: u8, document: &impl Serialize) -> Vec<u8> {
    [&[choice], json(document).as_bytes()].concat()
}

pub fn read<T: DeserializeOwned>(input: &[u8]) -> Option<(u8, T)> {
    let (choice, text) = input.split_first()?;
    Some((*choice, read_json(&mut serde_json::Deserializer::from_slice(text)).ok()?))
}

fn seat_of<'a, R: Ruleset>(games: &[&'a MidGame<R>], choice: u8) -> (&'a MidGame<R>, Seat) {
    (games[usize::from(choice / SEATS) % games.len()], Seat(choice % SEATS + 1))
}

/// For each seat, no orders and those of its bot.
pub fn order_seeds<R: Ruleset>(games: &[&MidGame<R>]) -> Vec<Vec<u8>> {
    let seeds = |choice| {
        let (game, seat) = seat_of(games, choice);
        [input(choice, &R::Orders::default()), input(choice, &game.orders[seat])]
    };
    (0..SEATS * games.len() as u8).flat_map(seeds).collect()
}

pub fn orders<R: Ruleset>(games: &[&MidGame<R>], input: &[u8]) -> Option<()> {
    let (choice, orders) = read(input)?;
    let (game, seat) = seat_of(games, choice);
    let (setup, view) = (&game.game.setup, &game.views[seat]);
    R::forecast(setup, view, &orders, FORECAST_TURNS);
    R::check(setup, view, &orders).ok().map(|()| game.play(seat, orders))
}

pub fn settings<R: Ruleset>(input: &[u8]) -> Option<()> {
    read(input).and_then(|(seats, settings)| open::<R>(&settings, seats))
}

/// Settings that pass the check must make a game that bots can play.
pub fn open<R: Ruleset>(settings: &R::Settings, seats: u8) -> Option<()> {
    R::SEATS.contains(&seats).then(|| R::check_settings(settings, seats).ok())??;
    let is_small = R::brief(settings, seats).unwrap().places <= MOST_PLACES;
    is_small.then(|| TestGame::<R>::new(settings, seats, 1).play_bots(2, |_| {}))
}
