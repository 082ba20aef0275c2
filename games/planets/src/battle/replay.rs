//! A battle tick by tick, for a client to show without knowing the rules.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sides::{Side, Sides};
use super::unit::{Outcome, Recording};

/// Watches a battle. It is handed closures, so that a battle that nobody watches builds nothing.
pub(super) trait Observer {
    fn see(&mut self, side: Side, event: impl FnOnce() -> Event);

    /// Closes a tick, with each unit's position on its own axis. Tick 0 is the start.
    fn end_tick(&mut self, tick: i64, positions: impl FnOnce() -> Sides<i64>);
}

pub(super) struct Nobody;

impl Observer for Nobody {
    fn see(&mut self, _: Side, _: impl FnOnce() -> Event) {}

    fn end_tick(&mut self, _: i64, _: impl FnOnce() -> Sides<i64>) {}
}

/// All that happened in a battle, along one line on which positions rise to the right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Replay {
    pub recording: Recording,
    /// The start, as tick 0, and each tick in which a unit moved or something happened.
    pub frames: Vec<Frame>,
    /// False if the battle was so long that the frames stop early. The outcome is still exact.
    pub complete: bool,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BattleFrame)]
pub struct Frame {
    pub tick: i64,
    /// Where the left unit is at the end of the tick.
    pub left: i64,
    /// Where the right unit is at the end of the tick.
    pub right: i64,
    /// In the order in which they happened.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<SideEvent>,
}

/// What one side did or suffered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BattleSideEvent)]
pub struct SideEvent {
    pub side: Side,
    #[serde(flatten)]
    pub event: Event,
}

/// Weapons and fighter slots are counted from 0. A fighter that is out moves by its velocity in
/// every tick, starting with the tick that set its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = BattleEvent)]
pub enum Event {
    /// A beam fired at the enemy unit.
    Beam { beam: usize, hit: bool },
    /// A beam fired at an enemy fighter.
    BeamAtFighter { beam: usize, target: usize, hit: bool },
    /// A torpedo was spent.
    Torpedo { launcher: usize, hit: bool },
    /// A fighter left its unit.
    Launch { fighter: usize, position: i64, velocity: i64 },
    /// A fighter hit the enemy unit.
    Strike { fighter: usize },
    /// A fighter shot down an enemy fighter.
    Dogfight { fighter: usize, target: usize },
    /// A fighter set course for its unit.
    TurnBack { fighter: usize, position: i64, velocity: i64 },
    /// A fighter is aboard again.
    Land { fighter: usize },
    /// A fighter of this side was destroyed.
    FighterLost { fighter: usize },
    /// The state of this side's unit, rounded: at the start, and after each hit that it takes.
    Condition { shield: i64, damage: i64, crew: i64 },
}

/// Collects the frames of a replay.
#[derive(Default)]
pub(super) struct Camera {
    frames: Vec<Frame>,
    events: Vec<SideEvent>,
    /// The frames and events so far.
    entries: usize,
    cut_short: bool,
}

impl Camera {
    /// A few megabytes of JSON, and many times what a battle of two heavy carriers needs.
    pub(super) const MAX_ENTRIES: usize = 100_000;

    pub(super) fn into_replay(self, recording: Recording, outcome: Outcome) -> Replay {
        Replay { recording, frames: self.frames, complete: !self.cut_short, outcome }
    }
}

impl Observer for Camera {
    fn see(&mut self, side: Side, event: impl FnOnce() -> Event) {
        if !self.cut_short {
            self.events.push(SideEvent { side, event: event() });
        }
    }

    fn end_tick(&mut self, tick: i64, positions: impl FnOnce() -> Sides<i64>) {
        let positions = positions();
        let [left, right] = Side::BOTH.map(|side| side.on_true_axis(positions[side]));
        let still = self.frames.last().is_some_and(|last| (last.left, last.right) == (left, right));
        if self.cut_short || (still && self.events.is_empty()) {
            return;
        }
        self.entries += 1 + self.events.len();
        self.cut_short = self.entries > Self::MAX_ENTRIES;
        if !self.cut_short {
            self.frames.push(Frame { tick, left, right, events: std::mem::take(&mut self.events) });
        }
    }
}
