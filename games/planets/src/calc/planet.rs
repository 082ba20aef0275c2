//! The questions `planet` and `planet_limits`.

use std::collections::BTreeMap;

use orrery_ruleset::{Faults, Pointer, Seat, read_json};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::Options;
use crate::dialect::Dialect;
use crate::economy::{Colony, structure_limits};
use crate::ids::{BeamId, EngineId, HullId, PlanetId, ShipId};
use crate::model::{Design, FriendlyCode, Mission, Planet, Ship, World};
use crate::setup::{Setup, Site};
use crate::space::Point;
use crate::turn::Run;
use crate::turn::planets::{growth, happiness, losses, production};
use crate::view::PlanetView;

const ID: PlanetId = PlanetId(1);
const PLACE: Point = Point::new(2000, 2000);
/// Keeps every product within 64 bits.
const MAX_FIGURE: i64 = 100_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    dialect: Dialect,
    #[serde(default)]
    config: Options,
    /// The owner, or 0.
    race: u8,
    #[serde(default)]
    hissing_ships: u32,
    /// The fields of a planet in a view.
    planet: BTreeMap<String, i64>,
}

/// The planet after hissing and its own turn.
pub(super) fn turn(input: &Value) -> Result<Value, Faults> {
    let question: Question = read_json(input)?;
    let (setup, planet) = question.game(0)?;
    let hisser = |id| {
        let design = Design::unarmed(HullId(24), EngineId(1)).with_beams(1, BeamId(1));
        let mut ship = Ship::new(
            ShipId(id),
            planet.owner?,
            design,
            PLACE,
            FriendlyCode::UNKNOWN,
            &setup.ship_list,
        );
        (ship.mission, ship.cargo.neutronium) = (Mission::Hiss, 1);
        Some(ship)
    };
    let mut world =
        World::new(&setup, [planet.clone()], (1..=question.hissing_ships).filter_map(hisser));
    let run = Run::new(&setup, super::dice());
    for phase in [
        happiness::hiss,
        production::produce,
        happiness::change,
        production::collect_taxes,
        growth::grow,
        losses::suffer,
        growth::assimilate,
    ] {
        phase(&run, &mut world);
    }
    Ok(json!(PlanetView::own(&world.planets[&ID])))
}

/// The most structures and clans that the planet can have.
pub(super) fn limits(input: &Value) -> Result<Value, Faults> {
    let question: Question = read_json(input)?;
    let (setup, planet) = question.game(1)?;
    let most = structure_limits(setup.dialect, planet.stock.clans);
    Ok(json!({
        "max_mines": most.mines,
        "max_factories": most.factories,
        "max_defense": most.defense,
        "max_clans": Colony::new(&setup, &planet, Seat(question.race)).climate_limit(),
    }))
}

impl Question {
    fn game(&self, least_race: u8) -> Result<(Setup, Planet), Faults> {
        let at = Pointer::Root.key("planet");
        let mut fields = json!(self.planet);
        (fields["id"], fields["x"], fields["y"]) = (json!(ID), json!(PLACE.x), json!(PLACE.y));
        let view: PlanetView = read_json(&fields).map_err(|faults| faults.under(at))?;
        let planet =
            Planet { owner: (self.race > 0).then_some(Seat(self.race)), ..view.to_planet() };

        let mut faults = Faults::default();
        faults.within("/race", self.race, least_race..=11);
        faults.within("/hissing_ships", self.hissing_ships, 0..=1000);
        let known = json!(PlanetView::own(&planet));
        for (key, value) in &self.planet {
            if known.get(key).is_none() {
                faults.add(at.key(key), "is no field of a planet");
            } else if !key.ends_with("_happiness") {
                faults.within(
                    at.key(key),
                    *value,
                    0..=if key.starts_with("density_") { 100 } else { MAX_FIGURE },
                );
            }
        }
        let site = Site { id: ID, name: String::new(), x: PLACE.x, y: PLACE.y };
        faults.or((super::setup(self.dialect, &self.config, vec![site])?, planet))
    }
}
