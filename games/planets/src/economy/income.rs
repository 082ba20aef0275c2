//! Tax, and what it does to happiness.

use super::Colony;
use crate::arithmetic::{percent, round, round_even};
use crate::dialect::Dialect;
use crate::model::Planet;
use crate::race::{NativeRace, Race};
use crate::units::{Happiness, Megacredits, TaxRate};

impl Colony<'_> {
    /// By how much a turn at `tax` changes the colonists' happiness.
    pub fn happiness_change(&self, tax: TaxRate) -> i64 {
        let (ideal, tolerance) = if self.loves_deserts() { (100, 66) } else { (50, 33) };
        let discomfort = (self.temperature() - ideal).abs();
        let (goodwill, industry) = (1000 - 80 * tax.get(), self.planet.structures.industry());
        // In 66ths of a hundredth, all but the root is whole.
        let scaled = match self.dialect {
            Dialect::Phost => 66 * goodwill - 22 * industry - discomfort * 6600 / tolerance,
            _ => 66 * (goodwill - industry / 3 - 3 * discomfort),
        };
        ((scaled as f64 - 66.0 * (self.clans() as f64).sqrt()) / 6600.0) as i64
    }

    /// The highest rate that the owner can levy. Host does not let Lizards hiss their way to more.
    pub fn highest_tax(&self) -> TaxRate {
        let is_capped = self.race == Race::Lizard && !self.dialect.is_phost();
        if is_capped { TaxRate::clamped(75) } else { TaxRate::MAX }
    }

    /// What the planet pays at its present rates and happiness.
    pub fn income(&self) -> Megacredits {
        let Planet { colonist_tax, colonist_happiness, natives, .. } = self.planet;
        let least = Happiness::clamped(if self.dialect.is_phost() { 30 } else { 31 });
        let paid = |happiness: Happiness, due| if happiness >= least { due } else { 0 };
        let sum = paid(*colonist_happiness, self.colonist_tax_due(*colonist_tax))
            + paid(natives.happiness, self.native_tax_due(natives.tax));
        sum.min(self.config.max_planetary_income[self.owner])
    }

    pub fn colonist_tax_due(&self, tax: TaxRate) -> Megacredits {
        let rounded = if self.dialect.is_phost() { round } else { round_even };
        let rate = self.config.colonist_tax_rate[self.owner];
        rounded(rounded(self.clans() * tax.get(), 1000) * rate, 100)
    }

    /// Each clan of colonists can collect one megacredit.
    pub fn native_tax_due(&self, tax: TaxRate) -> Megacredits {
        let natives = &self.planet.natives;
        if !natives.exist() || natives.race == NativeRace::Amorphous {
            return 0;
        }
        let generosity = 1 + i64::from(natives.race == NativeRace::Insectoid);
        let wealth = natives.clans * natives.government.get();
        if self.dialect.is_phost() {
            let collected = round(wealth * tax.get(), 5000).min(self.clans());
            return round(collected * generosity * self.config.native_tax_rate[self.owner], 100);
        }
        let tax = if self.race == Race::Cyborg { tax.get().min(20) } else { tax.get() };
        let rate = self.config.colonist_tax_rate[self.owner];
        let due = round_even(round_even(wealth * tax, 5000) * rate, 100);
        due.min(percent(self.clans(), rate)) * generosity
    }
}

/// By how much a turn at `tax` changes the natives' happiness, on an owned planet or not.
pub fn native_happiness_change(dialect: Dialect, planet: &Planet, tax: TaxRate) -> i64 {
    let (natives, industry) = (&planet.natives, planet.structures.industry());
    let goodwill = 500 + 50 * natives.government.get() - 85 * tax.get();
    let resentment = if dialect.is_phost() { industry as f64 / 2.0 } else { (industry / 2) as f64 };
    let change = (goodwill as f64 - resentment - (natives.clans as f64).sqrt()) / 100.0;
    change as i64 + if natives.race == NativeRace::Avian { 10 } else { 0 }
}
