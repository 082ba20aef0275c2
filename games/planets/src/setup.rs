//! What never changes in a game, and every seat knows.

use std::sync::OnceLock;

use orrery_ruleset::{BySeat, Faults, Seat, Team};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::classic::Extent;
use crate::config::Config;
use crate::dialect::Dialect;
use crate::ids::PlanetId;
use crate::prices::Prices;
use crate::race::Race;
use crate::ship_list::ShipList;
use crate::space::{Point, Rectangle, Space, SpatialIndex};
use crate::victory::Victory;

/// The rules and the map of one game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Setup {
    pub dialect: Dialect,
    /// From seat 1 on.
    #[schema(value_type = Vec<SeatSetup>)]
    pub seats: BySeat<SeatSetup>,
    pub victory: Victory,
    pub space: Space,
    /// By ascending id.
    pub planets: Vec<Site>,
    #[serde(rename = "options")]
    pub config: Config,
    pub ship_list: ShipList,
    prices: Prices,
    /// Whether the game is within the classic limits, so that classic clients can play it.
    pub classic: bool,
    #[serde(skip)]
    atlas: OnceLock<Atlas>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatSetup {
    pub race: Race,
    pub team: Option<Team>,
}

/// A planet as the map shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Site {
    pub id: PlanetId,
    pub name: String,
    pub x: i64,
    pub y: i64,
}

impl Site {
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// The ways to look up the map, built on first use.
#[derive(Clone, Debug)]
struct Atlas {
    by_position: FxHashMap<Point, PlanetId>,
    nearby: SpatialIndex<PlanetId>,
}

impl Setup {
    /// A game with the standard ship list, won by the last alliance standing.
    pub fn new(
        dialect: Dialect,
        config: Config,
        seats: BySeat<SeatSetup>,
        map: Rectangle,
        mut planets: Vec<Site>,
    ) -> Self {
        planets.sort_by_key(|site| site.id);
        let setup = Self {
            dialect,
            seats,
            victory: Victory::default(),
            space: config.space(map),
            planets,
            config,
            ship_list: ShipList::standard().clone(),
            prices: Prices::new(),
            classic: false,
            atlas: OnceLock::new(),
        };
        Self { classic: setup.check_classic().is_ok(), ..setup }
    }

    /// Finds each reason for which the game does not fit into the classic files.
    pub fn check_classic(&self) -> Result<(), Faults> {
        let Self { space, ref config, ref ship_list, .. } = *self;
        let last_planet = self.planets.last().map_or(0, |site| site.id.0);
        Extent { seats: self.seats.count(), last_planet, space, config, ship_list }.check()
    }

    pub fn race(&self, seat: Seat) -> Race {
        self.seats[seat].race
    }

    pub fn are_teammates(&self, one: Seat, other: Seat) -> bool {
        self.seats[one].team.is_some() && self.seats[one].team == self.seats[other].team
    }

    pub fn site(&self, id: PlanetId) -> Option<&Site> {
        let index = self.planets.binary_search_by_key(&id, |site| site.id).ok()?;
        Some(&self.planets[index])
    }

    /// The planet that a ship at `position` orbits.
    pub fn planet_at(&self, position: Point) -> Option<PlanetId> {
        self.atlas().by_position.get(&position).copied()
    }

    pub fn planet_index(&self) -> &SpatialIndex<PlanetId> {
        &self.atlas().nearby
    }

    fn atlas(&self) -> &Atlas {
        let sites = || self.planets.iter().map(|site| (site.id, site.position()));
        self.atlas.get_or_init(|| Atlas {
            by_position: sites().map(|(id, position)| (position, id)).collect(),
            nearby: SpatialIndex::new(self.space, sites()),
        })
    }
}
