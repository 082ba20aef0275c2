//! What lies in open space: minefields, ion storms and wormholes.

use derive_more::Display;
use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::FriendlyCode;
use crate::ids::{MinefieldId, PlanetId, StormId, WormholeEndId};
use crate::space::{Point, Space};
use crate::units::LightYears;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MineKind {
    #[display("mine")]
    Mines,
    #[display("web")]
    Web,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minefield {
    pub id: MinefieldId,
    pub owner: Seat,
    pub kind: MineKind,
    pub centre: Point,
    /// The number of mines, which is also the square of the radius.
    pub units: i64,
    /// The planet whose code opens the field.
    pub code_planet: Option<PlanetId>,
    /// That planet's code, and the owner's master code, as they were when mines were laid.
    pub codes: [Option<FriendlyCode>; 2],
}

impl Minefield {
    pub fn contains(&self, point: Point, space: &Space) -> bool {
        space.distance_squared(self.centre, point) <= self.units
    }

    /// Whether `point` is inside, or at most `range` from the edge.
    pub fn is_within(&self, range: LightYears, point: Point, space: &Space) -> bool {
        space.distance(self.centre, point) - (self.units as f64).sqrt() <= range as f64
    }
}

/// An ion storm. Every seat sees every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Storm {
    pub id: StormId,
    pub x: i64,
    pub y: i64,
    pub radius: i64,
    /// The storm grows while this is odd. From 150 it drags and damages ships.
    pub voltage: i64,
    /// Degrees clockwise from north.
    pub heading: i64,
    /// The speed at which it last moved.
    pub warp: i64,
}

impl Storm {
    pub fn centre(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn covers(&self, point: Point, space: &Space) -> bool {
        space.distance_squared(self.centre(), point) <= self.radius * self.radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wormhole {
    /// Counted from 0.
    pub number: u32,
    pub ends: [WormholeEnd; 2],
    /// 1 to 32767.
    pub mass: i64,
    /// In tenths of a percent, 0 to 1000.
    pub instability: i64,
    pub two_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WormholeEnd {
    pub position: Point,
    /// Where it drifts to.
    pub waypoint: Point,
}

impl Wormhole {
    /// The ends that can be seen and entered: each one's id and position, and where it leads.
    pub fn entrances(&self) -> impl Iterator<Item = (WormholeEndId, Point, Point)> {
        (0..=usize::from(self.two_way)).map(|side| {
            let id = WormholeEndId(2 * self.number + side as u32);
            (id, self.ends[side].position, self.ends[1 - side].position)
        })
    }
}
