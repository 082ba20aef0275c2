//! What the players of a game are told of its settings.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// All that anyone but the rules may learn from a game's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing<Settings> {
    /// The settings without those that would give away what is hidden.
    pub settings: Settings,
    /// What one should know before joining, such as that the host can know the whole map.
    pub notices: Vec<String>,
    /// The seats that nobody can take, since they are kept for bots.
    pub bot_seats: Vec<Seat>,
    /// How many planets or sectors there are, as a measure of what the game costs to run.
    pub places: u32,
}

impl<Settings> Briefing<Settings> {
    /// For settings that hide nothing.
    pub fn open(settings: Settings, places: u32) -> Self {
        Self { settings, notices: Vec::new(), bot_seats: Vec::new(), places }
    }
}
