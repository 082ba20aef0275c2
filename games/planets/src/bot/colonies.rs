//! The goals of the bot's planets, their friendly codes and new starbases.

use super::{Chart, Markets};
use crate::goods::Good;
use crate::governor::shipyard::working_base;
use crate::governor::{Worksheet, funds, structures};
use crate::ids::PlanetId;
use crate::model::{FriendlyCode, Planet, PlanetGoals, Starbase, Structures, TaxGoal};
use crate::units::{Clans, Happiness, Kilotons, LightYears, Megacredits};

const MOST_FACTORIES: i64 = 300;
const MOST_MINES: i64 = 300;
/// Natives resent industry, and are worth more than it.
const MOST_AMONG_NATIVES: i64 = 150;
/// Each mine is to have this much in the ground.
const ORE_PER_MINE: Kilotons = 25;
/// Targets move in such steps, so that the goals seldom change.
const STEP: i64 = 10;

/// Enough to hide from sensor sweeps and to beat a scout.
const PEACETIME_DEFENSE: i64 = 20;
const WARTIME_DEFENSE: i64 = 60;
const BASE_POSTS: i64 = 150;
/// A starbase with this much money buys defenses of its own.
const RICH: Megacredits = 8000;
pub(super) const STARBASE_DEFENSE: i64 = 100;
pub(super) const STARBASE_FIGHTERS: i64 = 25;
/// An enemy this near puts a planet on a war footing.
const FRONT_DEPTH: LightYears = 160;
/// Until this turn, money is better spent on growth than on posts at peaceful planets.
const FIRST_TURN_OF_DEFENSE: i64 = 20;
/// A colony this large gains more from steady taxes than from growing.
const GROWN_UP: Clans = 60_000;

const ATTACK: FriendlyCode = FriendlyCode::new(b"ATT");

pub(super) fn develop(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, markets: &Markets) {
    for id in sheet.planet_ids(|_| true) {
        let planet = sheet.planet(id);
        let (goals, code) = (goals(chart, planet), code(chart, planet));
        if planet.goals != goals {
            let (planet, orders) = sheet.edit_planet(id);
            (planet.goals, orders.goals) = (goals, Some(goals));
        }
        if sheet.planet(id).code != code {
            sheet.edit_planet(id).1.friendly_code = Some(code.to_string());
        }
        if markets.is_site(sheet.planet(id)) {
            found_base(sheet, id);
        }
        structures::build(sheet, id);
        fortify(sheet, id);
    }
}

fn goals(chart: &Chart<'_>, planet: &Planet) -> PlanetGoals {
    let steady = TaxGoal::Happiness(Happiness::CONTENT);
    PlanetGoals {
        build: Some(targets(chart, planet)),
        colonist_tax: Some(if planet.stock.clans < GROWN_UP { TaxGoal::Growth } else { steady }),
        native_tax: Some(steady),
        repeat_build: None,
    }
}

fn targets(chart: &Chart<'_>, planet: &Planet) -> Structures {
    let ore: Kilotons = Good::MINERALS.into_iter().map(|mineral| planet.ground[mineral]).sum();
    let most =
        if planet.natives.exist() && planet.base.is_none() { MOST_AMONG_NATIVES } else { i64::MAX };
    let at = planet.position;
    let is_at_front =
        chart.is_threatened(at, FRONT_DEPTH) || chart.hostile.any_within(at, FRONT_DEPTH);
    let defense = match (is_at_front, planet.base.is_some()) {
        (true, true) => BASE_POSTS,
        (true, false) => WARTIME_DEFENSE,
        (false, _) if chart.turn() >= FIRST_TURN_OF_DEFENSE => PEACETIME_DEFENSE,
        (false, _) => 0,
    };
    let mines = (ore / ORE_PER_MINE / STEP * STEP).min(MOST_MINES).min(most);
    Structures { mines, factories: MOST_FACTORIES.min(most), defense }
}

/// A planet that can fight attacks whoever comes, unless that could be an ally.
fn code(chart: &Chart<'_>, planet: &Planet) -> FriendlyCode {
    if chart.spares_allies && planet.structures.defense >= PEACETIME_DEFENSE {
        ATTACK
    } else {
        chart.plain_code(planet.code, planet.id)
    }
}

fn fortify(sheet: &mut Worksheet<'_>, id: PlanetId) {
    let is_rich = funds(sheet.planet(id).stock).megacredits >= RICH;
    let Some(&Starbase { defense, fighters, .. }) = working_base(sheet, id).filter(|_| is_rich)
    else {
        return;
    };
    let defense = sheet.pay(id, Starbase::DEFENSE_PRICE, STARBASE_DEFENSE - defense);
    let fighters = sheet.pay(id, sheet.setup.ship_list.fighter_cost, STARBASE_FIGHTERS - fighters);
    if defense + fighters > 0 {
        let (base, orders) = sheet.edit_base(id);
        (base.defense, base.fighters) = (base.defense + defense, base.fighters + fighters);
        (orders.buy_defense, orders.buy_fighters) = (defense, fighters);
    }
}

fn found_base(sheet: &mut Worksheet<'_>, id: PlanetId) {
    if sheet.pay(id, Starbase::PRICE, 1) == 1 {
        let (planet, orders) = sheet.edit_planet(id);
        orders.build.starbase = true;
        planet.base = Some(Box::new(Starbase::new(&planet.natives)));
    }
}
