//! Sets tax rates by what they do to happiness.

use orrery_ruleset::Secret;

use super::Worksheet;
use crate::economy::{Colony, native_happiness_change};
use crate::ids::PlanetId;
use crate::model::{Mission, TaxGoal};
use crate::turn::Run;
use crate::turn::planets::happiness::hiss;
use crate::units::{Happiness, Megacredits, TaxRate};

/// Comes last, since structures and the clans that leave bear on happiness.
pub(super) fn levy(sheet: &mut Worksheet<'_>, planets: &[PlanetId]) {
    let setup = sheet.setup;
    if sheet.world.ships.values().any(|ship| ship.mission == Mission::Hiss) {
        // Hissing comes before taxes and rolls no dice.
        hiss(&Run::new(setup, Secret::from_seed(0).layout_dice()), &mut sheet.world);
    }
    for &id in planets {
        let (planet, given) = (sheet.planet(id), sheet.planet_orders(id));
        let colony = Colony::new(setup, planet, sheet.seat);
        let most_income = setup.config.max_planetary_income[sheet.seat];

        let natives = Taxpayers {
            happiness: planet.natives.happiness,
            highest: colony.highest_tax(),
            change: &|tax| native_happiness_change(setup.dialect, planet, tax),
            due: &|tax| colony.native_tax_due(tax).min(most_income),
        };
        let is_free = planet.natives.exist() && given.is_none_or(|it| it.native_tax.is_none());
        let native_tax = planet.goals.native_tax.filter(|_| is_free).map(|goal| natives.rate(goal));

        let left = most_income - (natives.due)(native_tax.unwrap_or(planet.natives.tax));
        let colonists = Taxpayers {
            happiness: planet.colonist_happiness,
            change: &|tax| colony.happiness_change(tax),
            due: &|tax| colony.colonist_tax_due(tax).min(left),
            ..natives
        };
        let is_free = given.is_none_or(|orders| orders.colonist_tax.is_none());
        let colonist_tax =
            planet.goals.colonist_tax.filter(|_| is_free).map(|goal| colonists.rate(goal));

        let native_tax = native_tax.filter(|tax| *tax != planet.natives.tax);
        if let Some(tax) = colonist_tax.filter(|tax| *tax != planet.colonist_tax) {
            sheet.edit_planet(id).1.colonist_tax = Some(tax.get());
        }
        if let Some(tax) = native_tax {
            sheet.edit_planet(id).1.native_tax = Some(tax.get());
        }
    }
}

/// Colonists or natives, and how they answer to a rate.
struct Taxpayers<'a> {
    happiness: Happiness,
    highest: TaxRate,
    change: &'a dyn Fn(TaxRate) -> i64,
    due: &'a dyn Fn(TaxRate) -> Megacredits,
}

impl Taxpayers<'_> {
    /// The lowest rate that brings in as much as the goal allows.
    fn rate(&self, goal: TaxGoal) -> TaxRate {
        let recovery = (self.change)(TaxRate::MIN);
        let has_recovered = self.happiness.get() + recovery > Happiness::MAX.get();
        let least = match goal {
            TaxGoal::Happiness(least) => least,
            TaxGoal::Growth if has_recovered => Happiness::CONTENT,
            TaxGoal::Growth if recovery > 0 => return TaxRate::MIN,
            TaxGoal::Growth | TaxGoal::Safe => self.happiness.max(Happiness::CONTENT),
        };
        let rates: [_; 101] = std::array::from_fn(|rate| TaxRate::clamped(rate as i64));
        let is_borne = |tax: &TaxRate| {
            *tax <= self.highest && self.happiness.get() + (self.change)(*tax) >= least.get()
        };
        let borne = &rates[..rates.partition_point(is_borne)];
        borne.last().map_or(TaxRate::MIN, |highest| {
            let most = (self.due)(*highest);
            borne[borne.partition_point(|tax| (self.due)(*tax) < most)]
        })
    }
}
