//! What one seat knows.
//!
//! A view is built by naming what is visible: the seat's own objects, and its [`Player`] record,
//! into which the phases have put all that it has learnt.
//!
//! [`Player`]: crate::model::Player

mod known_world;
mod planet;
mod ship;

use itertools::Itertools;
use orrery_ruleset::{Letter, Outcome, Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::planet::{BaseView, PlanetView};
pub use self::ship::ShipView;
use crate::battle::Replay;
use crate::model::{
    Battle, Contact, KnownMinefield, KnownWormhole, Offer, SeenScore, Storm, World,
};
use crate::race::Race;
use crate::report::Report;
use crate::setup::Setup;

/// A seat's result: all that it knows when it gives the orders of `turn`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct View {
    pub turn: Turn,
    pub seat: Seat,
    pub race: Race,
    /// Your planets and those that you know something of, by id. The setup has the whole map.
    pub planets: Vec<PlanetView>,
    /// Your ships and those in sight, by id.
    pub ships: Vec<ShipView>,
    /// Where you last saw the ships that went out of sight in the last 10 turns.
    pub earlier_sightings: Vec<Contact>,
    /// Your minefields, and those that you found in the last 20 turns.
    pub minefields: Vec<KnownMinefield>,
    pub storms: Vec<Storm>,
    pub wormholes: Vec<KnownWormhole>,
    pub alliances: Vec<Relation>,
    pub scores: Vec<SeenScore>,
    /// What happened in the last turn, in order.
    pub reports: Vec<News>,
    /// The last turn's battles, yours and those that allies share, in the order fought.
    pub battles: Vec<Battle>,
    pub messages: Vec<Letter>,
    pub memo: String,
    /// Present once the game is decided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

/// The offers of alliance between you and one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Relation {
    pub seat: Seat,
    pub offered: Option<Offer>,
    pub received: Option<Offer>,
}

/// A report with its wording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct News {
    #[serde(flatten)]
    pub report: Report,
    pub text: String,
}

impl News {
    pub(crate) fn of(report: &Report) -> Self {
        Self { text: report.to_string(), report: report.clone() }
    }
}

impl View {
    pub fn new(setup: &Setup, world: &World, seat: Seat) -> Self {
        let (player, turn) = (&world.players[seat], world.turn);
        let intel = &player.intel;

        let own = world.planets.values().filter(|planet| planet.is_owned_by(seat));
        let known = intel
            .planets
            .iter()
            .filter_map(|(id, known)| Some(PlanetView::known(setup.site(*id)?, known)));
        let planets = by_id(own.map(PlanetView::own), known, |planet| planet.id);

        let own = world.ships.values().filter(|ship| ship.owner == seat);
        let in_sight =
            intel.ships.values().filter(|contact| contact.seen == turn).map(ShipView::sighted);
        let ships = by_id(own.map(|ship| ShipView::own(ship, setup)), in_sight, |ship| ship.id);

        let own = world.minefields.values().filter(|field| field.owner == seat);
        let own = own.map(|field| KnownMinefield::of(field, true, turn));
        let minefields = by_id(own, intel.minefields.values().copied(), |field| field.id);

        let relations = setup.seats.seats().map(|other| Relation {
            seat: other,
            offered: world.alliances.offer(seat, other),
            received: world.alliances.offer(other, seat),
        });
        Self {
            turn,
            seat,
            race: setup.race(seat),
            planets,
            ships,
            earlier_sightings: intel
                .ships
                .values()
                .filter(|contact| contact.seen < turn)
                .cloned()
                .collect(),
            minefields,
            storms: world.storms.values().copied().collect(),
            wormholes: intel.wormholes.values().copied().collect(),
            alliances: relations
                .filter(|relation| relation.offered.or(relation.received).is_some())
                .collect(),
            scores: player.seen_scores.clone(),
            reports: player.reports.iter().map(News::of).collect(),
            battles: player.battles.clone(),
            messages: player.letters.clone(),
            memo: player.memo.clone(),
            outcome: world.outcome.clone(),
        }
    }
}

/// The view's battle at `index`, tick by tick, if it has one there.
pub fn replay(setup: &Setup, view: &View, index: usize) -> Option<Replay> {
    view.battles.get(index)?.recording.replay(setup)
}

/// Merges two ascending lists. What the seat owns replaces what it remembers under the same id.
fn by_id<T, Id: Ord>(
    own: impl Iterator<Item = T>,
    known: impl Iterator<Item = T>,
    id: impl Fn(&T) -> Id,
) -> Vec<T> {
    own.merge_join_by(known, |own, known| id(own).cmp(&id(known)))
        .map(|either| either.into_left())
        .collect()
}
