//! What each report is about, by which clients sort messages and link them to the map.

use orrery_planets::ids::PlanetId;
use orrery_planets::report::Report;

/// The first line of a message.
pub(super) struct Subject {
    kind: char,
    id: u32,
    headline: &'static str,
}

impl Subject {
    pub(super) const fn host(headline: &'static str) -> Self {
        Self { kind: 'h', id: 0, headline }
    }

    pub(super) const fn spy(planet: PlanetId) -> Self {
        Self { kind: 'z', id: planet.0, headline: "Sub Space Message" }
    }

    pub(super) fn planet(&self) -> Option<PlanetId> {
        matches!(self.kind, 'd' | 'p' | 'y' | 'z').then_some(PlanetId(self.id))
    }

    pub(super) fn line(&self) -> String {
        format!("(-{}{:04})<<< {} >>>", self.kind, self.id, self.headline)
    }

    #[rustfmt::skip]
    pub(super) fn of(report: &Report) -> Self {
        use Report::*;
        let (kind, id, headline) = match *report {
            OrdersRefused { .. } => return Self::host("Orders Refused"),
            Activity { .. } => return Self::host("Activity Level"),
            FightingCutShort { .. } => return Self::host("Battle Report"),
            Explosion { .. } => ('x', 0, "Explosion"),

            Meteor { planet, .. } | MeteorShower { planet, .. } => ('y', planet.0, "Meteor"),
            PlanetScanned { planet, .. } => ('z', planet.0, "Planet Scan"),
            PlanetConquered { planet, .. } | StarbaseDestroyed { planet }
            | GroundCombat { planet, .. } | GloryBlast { planet, .. } | Pillaged { planet, .. }
            | Sabotaged { planet, .. } => ('p', planet.0, "Planet Attacked"),
            PlanetFailed { planet, .. } | OptionsRequested { planet }
            | NativesAppeared { planet, .. } | TaxRefused { planet, .. } | Riots { planet, .. }
            | CivilWar { planet, .. } | ClimateDeaths { planet, .. } | SuppliesEaten { planet, .. }
            | StructuresLost { planet, .. } | ClansEaten { planet, .. } | Assimilated { planet, .. }
            | Terraformed { planet, .. } | Hissed { planet, .. } | Colonized { planet, .. }
            | PlanetAbandoned { planet } | PlanetGiven { planet, .. } | Scrapped { planet, .. }
            | CodeChanged { planet, .. } | IonPulse { planet }
            | SpyNoticed { planet, .. } => ('p', planet.0, "Planet Report"),
            StarbaseBuilt { planet } | ShipBuilt { planet, .. } | PartsDumped { planet, .. }
            | Fixed { planet, .. } | TorpedoesLoaded { planet, .. } | BaseArmed { planet, .. }
            | BaseRepaired { planet, .. } | Queued { planet, .. }
            | Surrendered { planet, .. } => ('d', planet.0, "Starbase Report"),

            MinesLaid { minefield, .. } => ('l', minefield.0, "Mines Laid"),
            MinesExploded { minefield, .. } | MinesSwept { minefield, .. }
            | MinesScooped { minefield, .. } => ('m', minefield.0, "Minefield Report"),

            ShipDestroyed { ship, .. } | ShipCaptured { ship, .. } | Boarded { ship, .. }
            | GloryDevice { ship, .. } | GloryHit { ship, .. } => ('f', ship.0, "Battle Report"),
            MineHit { ship, .. } | StormDragged { ship, .. } | RanDry { ship, .. }
            | WebDrained { ship, .. } | WebEmptied { ship, .. }
            | Robbed { ship, .. } => ('s', ship.0, "Ship in Trouble"),
            ShipFailed { ship, .. } | ShipGiven { ship, .. } | BeamedDown { ship, .. }
            | BeamedUp { ship, .. } | Jettisoned { ship, .. } | Transferred { ship, .. }
            | Shared { ship, .. } | Received { ship, .. } | Gambled { ship, .. }
            | AmmunitionBuilt { ship, .. } | Converted { ship, .. } | Repaired { ship, .. }
            | Refitted { ship, .. } | CloakLost { ship, .. } | Exposed { ship, .. }
            | MinesPassed { ship, .. } | Towed { ship, .. } | Jumped { ship, .. }
            | Chunneled { ship, .. } | WormholePassed { ship, .. } => ('s', ship.0, "Ship Report"),
        };
        Self { kind, id, headline }
    }
}
