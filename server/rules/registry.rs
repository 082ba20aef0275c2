//! The list of rulesets, which is the one place where the server names them.

use std::sync::Arc;

use itertools::Itertools;
use orrery_ruleset::{Calculator, Faults, Ruleset};

use super::Rules;
use super::adapter::Adapter;

/// The rulesets that a node can host.
#[derive(Clone, Default)]
pub struct Registry(Vec<Arc<dyn Rules>>);

impl Registry {
    /// The games that come with Orrery.
    pub fn standard() -> Self {
        Self::default().with::<orrery_planets::Planets>().with::<orrery_empire::Empire>()
    }

    #[must_use]
    pub fn with<R: Ruleset>(mut self) -> Self {
        self.0.push(Arc::new(Adapter::<R>::new()));
        self
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Arc<dyn Rules>> {
        self.0.iter()
    }

    pub(crate) fn calculators(&self) -> impl Iterator<Item = &Calculator> {
        self.all().flat_map(|rules| rules.calculators())
    }

    /// The ruleset of a stored game.
    pub(crate) fn get(&self, name: &str) -> anyhow::Result<Arc<dyn Rules>> {
        self.named(name).ok_or_else(|| anyhow::anyhow!("this node has no ruleset {name}"))
    }

    /// The ruleset for a new game, with faults at `/ruleset` or `/seats`.
    pub(crate) fn choose(&self, name: &str, seats: u8) -> Result<Arc<dyn Rules>, Faults> {
        let rules = self.named(name).ok_or_else(|| {
            let names = self.all().map(|rules| rules.name()).join(", ");
            Faults::one("/ruleset", format_args!("must be one of: {names}"))
        })?;
        let mut faults = Faults::default();
        faults.within("/seats", seats, rules.seats());
        faults.or(rules)
    }

    fn named(&self, name: &str) -> Option<Arc<dyn Rules>> {
        self.all().find(|rules| rules.name() == name).cloned()
    }
}
