//! The shapes of a map, as ways to draw a point.

use std::f64::consts::{FRAC_PI_4, TAU};
use std::str::FromStr;

use orrery_ruleset::Rolls;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::spread;
use crate::space::{Point, Rectangle, Space};
use crate::units::LightYears;

/// The classic map has 500 planets in 2000 by 2000 light years.
const AREA_PER_PLANET: f64 = 8000.0;
/// The percentage of planets that lie between the arms or the clusters.
const STRAYS: i64 = 12;
/// Larger maps have larger clusters, not more.
const MOST_CLUSTERS: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Square,
    Round,
    Spiral,
    Clusters,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Square, Self::Round, Self::Spiral, Self::Clusters];

    fn is_round(self) -> bool {
        matches!(self, Self::Round | Self::Spiral)
    }

    /// The side of the square in which the shape holds `planets` at the classic density.
    pub(super) fn side(self, planets: usize) -> LightYears {
        let filled = if self.is_round() { FRAC_PI_4 } else { 1.0 };
        (planets as f64 * AREA_PER_PLANET / filled).sqrt().ceil() as LightYears
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |shape: &Self| super::same_word(&format!("{shape:?}"), text);
        let unknown = || format!("`{text}` is no shape: use square, round, spiral or clusters");
        Self::ALL.into_iter().find(named).ok_or_else(unknown)
    }
}

/// A shape on one map.
pub(super) struct Galaxy {
    shape: Shape,
    map: Rectangle,
    /// The direction of the first arm.
    turn: f64,
    arms: i64,
    clusters: Vec<Point>,
}

impl Galaxy {
    pub(super) fn new(shape: Shape, map: Rectangle, planets: usize, rolls: &mut Rolls) -> Self {
        // Fewer planets could not show more arms.
        let arms = (2 + planets as i64 / 1500).min(4);
        let turn = TAU * rolls.fraction();
        let mut galaxy = Self { shape, map, turn, arms, clusters: Vec::new() };
        if shape == Shape::Clusters {
            let count = (planets / 30).clamp(3, MOST_CLUSTERS);
            // A thin sample leaves the clusters apart but not in rows.
            let sample: Vec<_> = (0..6 * count).map(|_| galaxy.anywhere(rolls)).collect();
            let space = Space { map, wraps: false };
            galaxy.clusters = spread::centres(space, &sample, &vec![None; count], rolls);
        }
        galaxy
    }

    /// Whether the point lies inside the shape's outline.
    pub(super) fn holds(&self, point: Point) -> bool {
        let Rectangle { lower, upper } = self.map;
        let (dx, dy) = (2 * point.x - lower.x - upper.x, 2 * point.y - lower.y - upper.y);
        let in_circle = dx * dx + dy * dy <= self.map.width() * self.map.width();
        self.map.contains(point) && (in_circle || !self.shape.is_round())
    }

    /// A point inside the outline, each as likely as another.
    pub(super) fn anywhere(&self, rolls: &mut Rolls) -> Point {
        let Rectangle { lower, upper } = self.map;
        self.first_inside(|| {
            Point::new(rolls.between(lower.x, upper.x - 1), rolls.between(lower.y, upper.y - 1))
        })
    }

    /// A point for a planet.
    pub(super) fn point(&self, rolls: &mut Rolls) -> Point {
        match self.shape {
            Shape::Spiral if !rolls.chance(STRAYS) => self.first_inside(|| self.on_an_arm(rolls)),
            Shape::Clusters if !rolls.chance(STRAYS) => self.first_inside(|| {
                let width = self.map.width() as f64 / (self.clusters.len() as f64).sqrt();
                blurred(self.clusters[rolls.index(self.clusters.len())], 0.17 * width, rolls)
            }),
            _ => self.anywhere(rolls),
        }
    }

    fn on_an_arm(&self, rolls: &mut Rolls) -> Point {
        let radius = self.map.width() as f64 / 2.0;
        let outward = libm::pow(rolls.fraction(), 0.62);
        let arm = rolls.below(self.arms) as f64 / self.arms as f64;
        let angle = self.turn + TAU * (arm + 0.7 * outward);
        let centre = Point::new(
            self.map.lower.x + (radius * (1.0 + 0.95 * outward * libm::cos(angle))) as i64,
            self.map.lower.y + (radius * (1.0 + 0.95 * outward * libm::sin(angle))) as i64,
        );
        blurred(centre, 0.17 * radius / self.arms as f64, rolls)
    }

    fn first_inside(&self, mut draw: impl FnMut() -> Point) -> Point {
        loop {
            let point = draw();
            if self.holds(point) {
                return point;
            }
        }
    }
}

/// A point about `deviation` from `centre` on each axis, on a bell curve.
fn blurred(centre: Point, deviation: f64, rolls: &mut Rolls) -> Point {
    let mut stray = || {
        let bell = 2.0 * (rolls.fraction() + rolls.fraction() + rolls.fraction()) - 3.0;
        (bell * deviation) as LightYears
    };
    Point::new(centre.x + stray(), centre.y + stray())
}
