//! The chain of hashes by which any one result pins all of its game that came before.
//!
//! No ruleset has a part in it, so it can be followed through turns that other rules ran.

use derive_more::Display;
use orrery_ruleset::{BySeat, Entrant, Play, Seat, Secret, Timeline, Turn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{Luck, Packed};

/// A SHA-256, in hexadecimal.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[display("{}", hex::encode(_0))]
#[schema(value_type = String)]
pub(crate) struct Hash256(#[serde(with = "hex")] pub(crate) [u8; 32]);

/// Who decided for each seat, with the orders that a person sent, if any.
pub(crate) type Plays = BySeat<Play<Option<String>>>;

/// What a game began from. Its documents are JSON text.
pub(crate) struct Origin<'a> {
    pub(crate) ruleset: &'a str,
    pub(crate) settings: &'a str,
    pub(crate) entrants: &'a BySeat<Entrant<String>>,
    pub(crate) setup: &'a str,
    /// The first world was given, not made from the settings.
    pub(crate) from_snapshot: bool,
}

/// One world's place in the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Link {
    /// Names the game, whose secret is shown once it is finished.
    pub(crate) secret_hash: Hash256,
    /// The branch of history on which the world was made.
    pub(crate) timeline: Timeline,
    pub(crate) turn: Turn,
    /// Of the secret, the link before, all seats' orders and the world.
    pub(crate) chain: Hash256,
}

impl Link {
    /// For the world with which a game begins. `world` is its digest.
    pub(crate) fn first(secret: &Secret, turn: Turn, origin: &Origin<'_>, world: &[u8]) -> Self {
        let entrants = origin.entrants.values().map(|one| json!([document(&one.wish), one.team]));
        let cause = vec![
            origin.ruleset.into(),
            document(origin.settings),
            entrants.collect(),
            document(origin.setup),
            origin.from_snapshot.into(),
        ];
        Self::new(secret, Timeline::default(), turn, cause, world)
    }

    /// For the world that comes of running the turn that `luck` names.
    pub(crate) fn after(previous: Hash256, luck: &Luck, plays: &Plays, world: &[u8]) -> Self {
        let plays = plays.values().map(|play| match play {
            Play::Bot => json!(["bot"]),
            Play::Person(None) => json!(["person"]),
            Play::Person(Some(orders)) => Value::Array(vec!["person".into(), document(orders)]),
        });
        let cause = vec![json!(previous), plays.collect()];
        Self::new(&luck.secret, luck.timeline, luck.turn.next(), cause, world)
    }

    /// The secret is the salt: without it, no guess at another seat's orders can be tested.
    fn new(
        secret: &Secret,
        timeline: Timeline,
        turn: Turn,
        cause: Vec<Value>,
        world: &[u8],
    ) -> Self {
        let mut parts =
            vec![json!(secret), json!(timeline), json!(turn), json!(hex::encode(world))];
        parts.extend(cause);
        let bytes = rmp_serde::to_vec(&canonical(parts.into())).expect("JSON fits in MessagePack");
        let chain = Hash256(Sha256::digest(bytes).into());
        Self { secret_hash: Hash256(secret.hash()), timeline, turn, chain }
    }
}

/// A ruleset may pass over a part that is too deep or too large a number for a [`Value`], and
/// orders that were accepted must not fail their turn.
fn document(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_else(|_| json.into())
}

/// Drops what a program that rewrites JSON may change: the order of keys, and `1` against `1.0`.
pub(crate) fn canonical(mut value: Value) -> Value {
    fn settle(value: &mut Value) {
        match value {
            // The sum has no negative zero.
            Value::Number(number) => *value = number.as_f64().map(|number| number + 0.0).into(),
            Value::Array(items) => items.iter_mut().for_each(settle),
            Value::Object(fields) => {
                fields.sort_keys();
                fields.values_mut().for_each(settle);
            }
            _ => {}
        }
    }
    settle(&mut value);
    value
}

/// What `orrery verify --result` holds against the game's archive.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub(crate) struct Proof {
    #[serde(flatten)]
    pub(crate) link: Link,
    pub(crate) seat: Seat,
}

impl Proof {
    /// The proof in a result's JSON.
    pub(crate) fn within(result: &[u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Outside {
            proof: Proof,
        }
        serde_json::from_slice(result).map(|Outside { proof }| proof)
    }

    /// Makes a result: the view, with this as one more field.
    pub(super) fn seal<View: Serialize>(self, view: &View) -> anyhow::Result<Packed> {
        #[derive(Serialize)]
        struct Sealed<'a, View> {
            proof: Proof,
            #[serde(flatten)]
            view: &'a View,
        }
        Packed::of(&Sealed { proof: self, view })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn chain(
        previous: u8,
        seed: u64,
        (timeline, turn): (u32, u32),
        play: &str,
        world: u8,
    ) -> String {
        let secret = Secret::from_seed(seed);
        let luck = Luck { secret, timeline: Timeline(timeline), turn: Turn(turn) };
        let play = match play {
            "bot" => Play::Bot,
            "silent" => Play::Person(None),
            orders => Play::Person(Some(orders.into())),
        };
        let plays = [play, Play::Bot].into_iter().collect();
        Link::after(Hash256([previous; 32]), &luck, &plays, &[world; 32]).chain.to_string()
    }

    #[test]
    fn the_chain_never_changes_however_the_orders_are_written() {
        for orders in [r#"{"a":[1,0],"b":"é"}"#, "{\r\n \"b\": \"\\u00e9\", \"a\": [1.0, -0.0]}"] {
            assert_eq!(
                chain(1, 2, (3, 4), orders, 5),
                "824463c673ed1aed1a5be2086b2a53ccc4c11c8c17a3525e1af6f7e9913ff752"
            );
        }
    }

    #[test]
    fn everything_that_goes_into_a_link_changes_it() {
        let chains = [
            chain(0, 0, (0, 1), "{}", 0),
            chain(1, 0, (0, 1), "{}", 0),
            chain(0, 1, (0, 1), "{}", 0),
            chain(0, 0, (1, 1), "{}", 0),
            chain(0, 0, (0, 2), "{}", 0),
            chain(0, 0, (0, 1), "{}", 1),
            chain(0, 0, (0, 1), "bot", 0),
            chain(0, 0, (0, 1), "silent", 0),
            chain(0, 0, (0, 1), r#"{"a":1}"#, 0),
            chain(0, 0, (0, 1), r#"{"a":1e999}"#, 0),
        ];

        assert!(chains.iter().all_unique(), "{chains:#?}");
    }
}
