//! The archive's JSON, as the server writes it and `orrery verify` reads it.

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use orrery_ruleset::{BySeat, Entrant, Play, RulesVersion, Seat, Secret, Team, Timeline, Turn};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::games::{GameId, LoggedAct};
use crate::rules::{Hash256, Link, Origin, Plays, Snapshot};

pub(super) const FORMAT: u32 = 1;

/// All that is needed to play a game again.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Archive {
    /// The version of this form.
    pub(super) format: u32,
    pub(super) id: GameId,
    pub(super) name: String,
    pub(crate) start: Start,
    pub(super) end: End,
    /// What hosts, admins, seats and the server did to the game, newest first.
    #[serde(deserialize_with = "pass_over")]
    pub(super) acts: Vec<LoggedAct>,
    /// Every turn in the order in which it ran, those that a rewind abandoned too.
    pub(crate) turns: Vec<PlayedTurn>,
}

/// A replay has no use for the acts.
fn pass_over<'de, D: Deserializer<'de>>(acts: D) -> Result<Vec<LoggedAct>, D::Error> {
    IgnoredAny::deserialize(acts).map(|_| Vec::new())
}

/// JSON that only the game's ruleset reads.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object, as = ArchivedDocument)]
pub(super) struct Document(Box<RawValue>);

impl Document {
    pub(super) fn new(json: String) -> serde_json::Result<Self> {
        RawValue::from_string(json).map(Self)
    }

    pub(super) fn text(&self) -> &str {
        self.0.get()
    }
}

/// What the game began from, and its first world.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = ArchivedStart)]
pub(crate) struct Start {
    pub(crate) ruleset: String,
    #[schema(value_type = u16)]
    pub(super) rules_version: RulesVersion,
    /// The seed of all the game's luck, in hexadecimal.
    #[schema(value_type = String)]
    pub(super) secret: Secret,
    pub(crate) secret_hash: Hash256,
    /// In full, with any seed, script or map.
    pub(super) settings: Document,
    /// From seat 1.
    pub(super) entrants: Vec<ArchivedEntrant>,
    pub(super) setup: Document,
    pub(super) turn: Turn,
    /// The first world, if it was not made from the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) snapshot: Option<ArchivedWorld>,
    pub(super) digest: Hash256,
    pub(super) chain: Hash256,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct ArchivedEntrant {
    pub(super) wish: Document,
    pub(super) team: Option<Team>,
}

impl Start {
    pub(super) fn entrants(&self) -> BySeat<Entrant<String>> {
        let entrants = self.entrants.iter();
        entrants.map(|one| Entrant { wish: one.wish.text().into(), team: one.team }).collect()
    }

    /// The link that follows from the other fields.
    pub(super) fn link(&self) -> Link {
        let origin = Origin {
            ruleset: &self.ruleset,
            settings: self.settings.text(),
            entrants: &self.entrants(),
            setup: self.setup.text(),
            from_snapshot: self.snapshot.is_some(),
        };
        Link::first(&self.secret, self.turn, &origin, &self.digest.0)
    }
}

/// Where the game stood when it ended.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = ArchivedEnd)]
pub(super) struct End {
    pub(super) timeline: Timeline,
    pub(super) turn: Turn,
    pub(super) chain: Hash256,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct PlayedTurn {
    pub(super) timeline: Timeline,
    pub(super) turn: Turn,
    #[schema(value_type = u16)]
    pub(super) rules_version: RulesVersion,
    /// The world before the turn, after a rewind or a change of the rules' version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) snapshot: Option<ArchivedWorld>,
    pub(super) seats: Vec<PlayedSeat>,
    /// Of the world after the turn.
    pub(super) digest: Hash256,
    /// As the next turn's results have it.
    pub(super) chain: Hash256,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct PlayedSeat {
    pub(super) seat: Seat,
    /// A bot's orders follow from the secret, and are not listed.
    pub(super) bot: bool,
    /// As they were sent; absent if none were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) orders: Option<Document>,
}

impl PlayedTurn {
    pub(super) fn plays(&self, seats: u8) -> anyhow::Result<Plays> {
        let listed = self.seats.iter().map(|one| one.seat);
        ensure!(listed.eq(Seat::all(seats)), "it must list the seats from 1 to {seats}");
        let play = |PlayedSeat { seat, bot, orders }: &PlayedSeat| match (bot, orders) {
            (true, Some(_)) => bail!("seat {seat} has both a bot and orders"),
            (true, None) => Ok(Play::Bot),
            (false, orders) => Ok(Play::Person(orders.as_ref().map(|sent| sent.text().into()))),
        };
        self.seats.iter().map(play).collect()
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct ArchivedWorld {
    format: i16,
    /// MessagePack, compressed with Zstandard, in Base64.
    world: String,
}

impl ArchivedWorld {
    pub(super) fn new(format: i16, bytes: &[u8]) -> Self {
        Self { format, world: BASE64_STANDARD.encode(bytes) }
    }

    /// Fails unless it is the world that has this digest.
    pub(super) fn open(&self, digest: Hash256) -> anyhow::Result<Snapshot> {
        let bytes = BASE64_STANDARD.decode(&self.world).context("its snapshot is not Base64")?;
        let snapshot = Snapshot { format: self.format, bytes, digest: digest.0.into() };
        snapshot.unpack().context("its snapshot is wrong")?;
        Ok(snapshot)
    }
}
