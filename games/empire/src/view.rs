//! All that one nation knows, built by naming each thing that it may see.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::{BySeat, Letter, Outcome, Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::map::Position;
use crate::model::{
    Budget, Delivery, Level, Levels, PlagueStage, ShipNumber, ShipSighting, Sighting, Stance,
    Stock, World,
};
use crate::orders::Goals;
use crate::report::{Event, News, OrderResult};
use crate::tables::{Item, Resources, SectorType, ShipType};

/// What a seat knows as it gives the orders of `turn`. Positions count from its first capital.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct View {
    pub turn: Turn,
    pub seat: Seat,
    pub nation: OwnNation,
    /// In sector order.
    pub sectors: Vec<OwnSector>,
    pub ships: Vec<OwnShip>,
    /// Every other sector that it has seen, as it last saw it.
    pub sightings: Vec<Sighting>,
    pub foreign_ships: Vec<ShipSighting>,
    /// What is public of every nation, from seat 1.
    pub nations: Vec<PublicNation>,
    /// One for each order of the last turn.
    pub results: Vec<OrderReport>,
    pub reports: Vec<EventReport>,
    pub news: Vec<NewsReport>,
    pub letters: Vec<Letter>,
    pub goals: Goals,
    pub memo: String,
    /// Null while the game goes on.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OwnNation {
    pub money: i64,
    pub btu: i64,
    /// Null while it has none.
    pub capital: Option<Position>,
    pub levels: Levels,
    /// The number that the next ship will get.
    pub next_ship: ShipNumber,
    /// Of the last update.
    pub budget: Budget,
    /// What the last update made toward each level.
    pub output: Levels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OwnSector {
    pub at: Position,
    #[serde(rename = "type")]
    pub kind: SectorType,
    pub planned_type: SectorType,
    pub efficiency: i64,
    pub mobility: i64,
    /// Work left from the last update, with which a harbor builds ships.
    pub avail: i64,
    /// The share of civilians who work.
    pub work_pct: i64,
    pub unrest: i64,
    /// Its civilians still belong to another nation.
    pub conquered: bool,
    pub resources: Resources,
    pub items: Stock,
    pub plague: PlagueStage,
    /// Nothing can be built in the coming update.
    pub bad_weather: bool,
    pub center: Option<Position>,
    pub thresholds: Stock,
    pub deliveries: BTreeMap<Item, Delivery>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OwnShip {
    pub ship: ShipNumber,
    #[serde(rename = "type")]
    pub kind: ShipType,
    pub tech: Level,
    pub at: Position,
    pub efficiency: i64,
    pub mobility: i64,
    pub items: Stock,
    pub plague: PlagueStage,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PublicNation {
    pub seat: Seat,
    pub score: i64,
    /// From 1: winners, then by score, then the eliminated by how long they lasted.
    pub place: usize,
    /// The turn in which it lost its last sector.
    pub eliminated: Option<Turn>,
    /// How it treats each nation, from seat 1.
    #[schema(value_type = Vec<Stance>)]
    pub stances: BySeat<Stance>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OrderReport {
    #[serde(flatten)]
    pub result: OrderResult,
    /// The order's price, whether or not it could be paid.
    pub btu: i64,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EventReport {
    #[serde(flatten)]
    pub event: Event,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewsReport {
    #[serde(flatten)]
    pub news: News,
    /// How often it happened.
    pub times: usize,
    pub text: String,
}

impl View {
    pub(crate) fn of(world: &World, seat: Seat) -> Self {
        let (nation, frame) = (&world.nations[seat], world.frame(seat));
        let journal = &nation.journal;
        let remembered = nation.memory.values().filter(|sighting| sighting.owner != Some(seat));
        Self {
            turn: world.turn,
            seat,
            nation: OwnNation {
                money: nation.money,
                btu: nation.btu,
                capital: world.capital(seat).map(|spot| frame.position(spot)),
                levels: nation.levels,
                next_ship: nation.next_ship,
                budget: journal.budget,
                output: journal.output,
            },
            sectors: own_sectors(world, seat),
            ships: own_ships(world, seat),
            sightings: remembered.cloned().sorted_by_key(|sighting| sighting.at).collect(),
            foreign_ships: nation.ships_in_sight.clone(),
            nations: public_nations(world),
            results: (journal.results.iter().cloned())
                .map(|result| OrderReport {
                    text: result.to_string(),
                    btu: result.order.btu(),
                    result,
                })
                .collect(),
            reports: (journal.events.iter().cloned())
                .map(|event| EventReport { text: event.to_string(), event })
                .collect(),
            news: (world.news.iter().dedup_with_count())
                .map(|(times, &news)| NewsReport { news, times, text: news.text(times) })
                .collect(),
            letters: journal.letters.clone(),
            goals: nation.goals.clone(),
            memo: nation.memo.clone(),
            outcome: world.outcome.clone(),
        }
    }
}

fn own_sectors(world: &World, seat: Seat) -> Vec<OwnSector> {
    let frame = world.frame(seat);
    let describe = |spot| {
        let sector = &world.sectors[spot];
        OwnSector {
            at: frame.position(spot),
            kind: sector.kind,
            planned_type: sector.planned,
            efficiency: sector.efficiency,
            mobility: sector.mobility,
            avail: sector.avail,
            work_pct: sector.work_pct,
            unrest: sector.unrest,
            conquered: sector.is_conquered(),
            resources: sector.resources,
            items: sector.items,
            plague: sector.plague.symptoms(),
            bad_weather: sector.bad_weather,
            center: sector.center.map(|center| frame.position(center)),
            thresholds: sector.thresholds,
            deliveries: sector.deliveries.clone(),
        }
    };
    world.territory(seat).into_iter().map(describe).collect()
}

fn own_ships(world: &World, seat: Seat) -> Vec<OwnShip> {
    let ships = world.nations[seat].ships.iter();
    ships
        .map(|(&number, ship)| OwnShip {
            ship: number,
            kind: ship.kind,
            tech: ship.tech,
            at: world.frame(seat).position(ship.at),
            efficiency: ship.efficiency,
            mobility: ship.mobility,
            items: ship.items,
            plague: ship.plague.symptoms(),
        })
        .collect()
}

fn public_nations(world: &World) -> Vec<PublicNation> {
    let ranks = world.nations.map(|seat, nation| {
        let won = world.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&seat));
        (!won).then_some(Reverse((nation.eliminated.is_none(), nation.score, nation.eliminated)))
    });
    (world.nations.iter())
        .map(|(seat, nation)| PublicNation {
            seat,
            score: nation.score,
            place: 1 + ranks.values().filter(|&&rank| rank < ranks[seat]).count(),
            eliminated: nation.eliminated,
            stances: nation.stances.clone(),
        })
        .collect()
}
