//! What one seat knows.
//!
//! A view is built by naming what is visible: the seat's own objects, and its [`Player`] record,
//! into which the phases have put all that it has learnt.
//!
//! [`Player`]: crate::model::Player

mod known_world;
mod planet;
mod ship;

use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;
use orrery_ruleset::{Letter, Outcome, Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::planet::{BaseView, PlanetView};
pub use self::ship::ShipView;
use crate::battle::Replay;
use crate::ids::{PlanetId, ShipId};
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

        let own = world.planets.iter().filter(|(_, planet)| planet.is_owned_by(seat));
        let known =
            intel.planets.iter().filter_map(|(id, known)| Some((id, (setup.site(*id)?, known))));
        let planets =
            by_id(own, known, PlanetView::own, |(site, known)| PlanetView::known(site, known));

        let own = world.ships.iter().filter(|(_, ship)| ship.owner == seat);
        let in_sight = intel.ships.iter().filter(|(_, contact)| contact.seen == turn);
        let ships = by_id(own, in_sight, |ship| ShipView::own(ship, setup), ShipView::sighted);

        let own = world.minefields.iter().filter(|(_, field)| field.owner == seat);
        let show_own = |field| KnownMinefield::of(field, true, turn);
        let minefields = by_id(own, intel.minefields.iter(), show_own, |known| *known);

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

    /// The planet, if the seat owns it or knows something of it.
    pub fn planet(&self, id: PlanetId) -> Option<&PlanetView> {
        Some(&self.planets[self.planets.binary_search_by_key(&id, |planet| planet.id).ok()?])
    }

    /// The ship, if it is the seat's or in sight.
    pub fn ship(&self, id: ShipId) -> Option<&ShipView> {
        Some(&self.ships[self.ships.binary_search_by_key(&id, |ship| ship.id).ok()?])
    }
}

/// The view's battle at `index`, tick by tick, if it has one there.
pub fn replay(setup: &Setup, view: &View, index: usize) -> Option<Replay> {
    view.battles.get(index)?.recording.replay(setup)
}

/// Merges two ascending lists. What the seat owns replaces what it remembers under the same id.
fn by_id<Id: Ord, Own, Known, Shown>(
    own: impl Iterator<Item = (Id, Own)>,
    known: impl Iterator<Item = (Id, Known)>,
    show_own: impl Fn(Own) -> Shown,
    show_known: impl Fn(Known) -> Shown,
) -> Vec<Shown> {
    // What is shown is large, so it is made last, in a list that has the right size at once.
    let merged = own.merge_join_by(known, |(own, _), (known, _)| own.cmp(known)).collect_vec();
    let show = |either| match either {
        Left((_, own)) | Both((_, own), _) => show_own(own),
        Right((_, known)) => show_known(known),
    };
    merged.into_iter().map(show).collect()
}
