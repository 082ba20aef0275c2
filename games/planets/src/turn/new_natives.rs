//! One planet is drawn, and gets natives if it has none.

use super::Run;
use crate::model::{Natives, World};
use crate::race::NativeRace;
use crate::report::Report;
use crate::units::{Government, Happiness, TaxRate};

pub(super) fn appear(run: &Run<'_>, world: &mut World) {
    let mut rolls = run.dice.rolls();
    let drawn = rolls.pick(&run.setup.planets).and_then(|site| world.planets.get_mut(&site.id));
    if let Some(planet) = drawn
        && run.config.allow_new_natives
        && !planet.natives.exist()
    {
        let race = NativeRace::LIVING[rolls.index(NativeRace::LIVING.len())];
        let (government, clans) =
            (Government::clamped(rolls.between(1, 9)), rolls.between(2500, 5000));
        planet.natives = Natives {
            race,
            government,
            clans,
            tax: TaxRate::MIN,
            happiness: Happiness::clamped(80),
        };
        let report = Report::NativesAppeared { planet: planet.id, race, government, clans };
        world.players.tell(planet.owner, report);
    }
}
