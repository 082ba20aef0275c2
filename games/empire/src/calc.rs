//! The calculators: the real update, run on a world of one sector or one ship.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use orrery_ruleset::{BySeat, Faults, Pointer, Seat, read_json};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::map::{Grid, Spot};
use crate::model::{Level, Levels, MAX_MOBILITY, Plague, PlagueStage, Sector, Ship, Stock, World};
use crate::settings::{Settings, Setup};
use crate::tables::{Item, Resource, Resources, SectorType, ShipType};
use crate::turn::{self, Context};

const SEAT: Seat = Seat(1);
const MAX_MONEY: i64 = 1_000_000_000_000;
const MAX_PLAGUE_TIME: i64 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    config: Settings,
    #[serde(default)]
    nation: NationInput,
    sector: SectorInput,
    ship: Option<ShipInput>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NationInput {
    money: i64,
    tech: Level,
    research: Level,
    education: Level,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SectorInput {
    r#type: SectorType,
    planned_type: Option<SectorType>,
    efficiency: i64,
    mobility: i64,
    work_pct: Option<i64>,
    unrest: i64,
    conquered: bool,
    resources: Resources,
    items: Stock,
    plague_stage: usize,
    plague_time: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipInput {
    r#type: ShipType,
    efficiency: i64,
    #[serde(default)]
    mobility: i64,
    #[serde(default)]
    items: Stock,
    #[serde(default)]
    plague_stage: usize,
    #[serde(default)]
    plague_time: i64,
}

pub(crate) fn sector(input: &Value) -> Result<Value, Faults> {
    let question: Question = read_json(input)?;
    let mut faults = Faults::default();
    let mut sector = question.sector.read(&mut faults);
    for (name, kind) in [("/sector/type", sector.kind), ("/sector/planned_type", sector.planned)] {
        if kind == SectorType::Sea {
            faults.add(name, "must be a type of land");
        }
    }
    if question.ship.is_some() {
        faults.add("/ship", "belongs to the calculator empire_ship");
    }
    (sector.owner, sector.loyal_to) = (Some(SEAT), (!question.sector.conquered).then_some(SEAT));

    let world = question.update(faults, sector, None)?;
    let (sector, journal) = (&world.sectors[Spot::default()], &world.nations[SEAT].journal);
    let Levels { tech, research, education, happiness } = journal.output;
    Ok(json!({
        "type": sector.kind,
        "efficiency": sector.efficiency,
        "mobility": sector.mobility,
        "work_pct": sector.work_pct,
        "avail": sector.avail,
        "resources": sector.resources,
        "items": in_full(&sector.items),
        "plague_stage": sector.plague.stage as u8,
        "plague_time": sector.plague.time,
        "level_output": tech.0 + research.0 + education.0 + happiness.0,
        "budget": journal.budget,
    }))
}

pub(crate) fn ship(input: &Value) -> Result<Value, Faults> {
    let question: Question = read_json(input)?;
    let mut faults = Faults::default();
    let sector = question.sector.read(&mut faults);
    let ship = question.ship.as_ref().ok_or_else(|| Faults::one("", "missing field `ship`"))?;
    let ship = ship.read(&mut faults);

    let world = question.update(faults, sector, Some(ship))?;
    let nation = &world.nations[SEAT];
    let ship = nation.ships.values().next().expect("no update sinks a ship");
    Ok(json!({
        "efficiency": ship.efficiency,
        "mobility": ship.mobility,
        "items": in_full(&ship.items),
        "plague_stage": ship.plague.stage as u8,
        "plague_time": ship.plague.time,
        "resources": world.sectors[ship.at].resources,
        "budget": nation.journal.budget,
    }))
}

impl Question {
    fn update(
        &self,
        mut faults: Faults,
        sector: Sector,
        ship: Option<Ship>,
    ) -> Result<World, Faults> {
        let NationInput { money, tech, research, education } = self.nation;
        let levels = [("tech", tech), ("research", research), ("education", education)];
        let at = Pointer::Root.key("nation");
        check(&mut faults, at, levels.map(|(name, level)| (name, level.0, 0..=Level::MAX.0)));
        faults.within(at.key("money"), money, -MAX_MONEY..=MAX_MONEY);
        faults.absorb("/config", self.config.check());
        faults.or(())?;

        let mut world = World::new(Grid { height: 2 }, &BySeat::from_fn(1, |_| Spot::default()));
        world.sectors[Spot::default()] = sector;
        let nation = &mut world.nations[SEAT];
        nation.money = money;
        nation.levels = Levels { tech, research, education, happiness: Level::whole(100) };
        ship.map(|ship| nation.launch(ship));
        let setup = Setup::new(&self.config, &world, BySeat::from_fn(1, |_| None));
        turn::update(&Context::imagined(&setup), &mut world);
        Ok(world)
    }
}

impl SectorInput {
    fn read(&self, faults: &mut Faults) -> Sector {
        let &Self { efficiency, mobility, unrest, resources, items, .. } = self;
        let (at, work_pct) = (Pointer::Root.key("sector"), self.work_pct.unwrap_or(100));
        let figures = [
            ("efficiency", efficiency, 0..=100),
            ("mobility", mobility, 0..=MAX_MOBILITY),
            ("work_pct", work_pct, 0..=100),
            ("unrest", unrest, 0..=127),
        ];
        check(faults, at, figures);
        let riches = Resource::VARIANTS.iter().map(|&it| (it.to_string(), resources[it], 0..=100));
        check(faults, at.key("resources"), riches);
        check(
            faults,
            at.key("items"),
            items.iter().map(|(it, amount)| (it.to_string(), amount, 0..=Stock::MAX)),
        );
        Sector {
            planned: self.planned_type.unwrap_or(self.r#type),
            efficiency,
            mobility,
            work_pct,
            unrest,
            resources,
            items,
            plague: read_plague(faults, at, self.plague_stage, self.plague_time),
            ..Sector::new(self.r#type)
        }
    }
}

impl ShipInput {
    fn read(&self, faults: &mut Faults) -> Ship {
        let &Self { efficiency, mobility, items, .. } = self;
        let (at, capacity) = (Pointer::Root.key("ship"), self.r#type.spec().capacity);
        faults.within(at.key("efficiency"), efficiency, Ship::AFLOAT..=100);
        faults.within(at.key("mobility"), mobility, -MAX_MOBILITY..=MAX_MOBILITY);
        check(
            faults,
            at.key("items"),
            items.iter().map(|(it, amount)| (it.to_string(), amount, 0..=capacity[it])),
        );
        let plague = read_plague(faults, at, self.plague_stage, self.plague_time);
        Ship {
            efficiency,
            mobility,
            items,
            plague,
            ..Ship::new(self.r#type, Level(0), Spot::default())
        }
    }
}

fn read_plague(faults: &mut Faults, at: Pointer<'_>, stage: usize, time: i64) -> Plague {
    let stage = faults.within(at.key("plague_stage"), stage, 0..=PlagueStage::VARIANTS.len() - 1);
    faults.within(at.key("plague_time"), time, 0..=MAX_PLAGUE_TIME);
    Plague { stage: PlagueStage::VARIANTS[stage.unwrap_or_default()], time }
}

fn check(
    faults: &mut Faults,
    at: Pointer<'_>,
    figures: impl IntoIterator<Item = (impl AsRef<str>, i64, RangeInclusive<i64>)>,
) {
    for (name, value, range) in figures {
        faults.within(at.key(name.as_ref()), value, range);
    }
}

/// Every item, also those that are 0.
fn in_full(items: &Stock) -> BTreeMap<Item, i64> {
    Item::all().map(|item| (item, items[item])).collect()
}
