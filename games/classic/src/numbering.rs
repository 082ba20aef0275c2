//! The numbers that stand for missions and hulls in the files, which differ between games.

use orrery_planets::goods::Goods;
use orrery_planets::ids::{HullId, MinefieldId, ShipId};
use orrery_planets::model::{Arguments, BaseMission, Mission};
use orrery_planets::race::Race;
use orrery_planets::setup::Setup;
use orrery_ruleset::{BySeat, Seat};

use crate::bytes::{Word, word};
use crate::limits::HULL_SLOTS;

/// A base's missions, from number 0.
pub const BASE_MISSIONS: [BaseMission; 7] = [
    BaseMission::None,
    BaseMission::Refuel,
    BaseMission::MaximizeDefense,
    BaseMission::LoadTorpedoes,
    BaseMission::UnloadFreighters,
    BaseMission::RepairBase,
    BaseMission::ForceSurrender,
];

/// How one game's files number things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// Each player's row of `truehull.dat`.
    pub hull_slots: BySeat<[Option<HullId>; HULL_SLOTS]>,
    /// PHost's `ExtMissionsStartAt`.
    pub first_extended_mission: Word,
    /// PHost's `WormholeUFOsStartAt`.
    pub first_wormhole_object: Word,
}

/// A mission as a ship's record holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissionCode {
    pub number: Word,
    pub intercept: Word,
    pub tow: Word,
}

/// What one of a mission's two parameters means.
#[derive(Clone, Copy)]
enum Parameter {
    Unused,
    Target,
    Amount,
    Minefield,
    ForSeat,
}

impl Numbering {
    /// The numbering of the files that Orrery itself makes for `setup`.
    pub fn of(setup: &Setup) -> Self {
        let row = |hulls: &[HullId]| std::array::from_fn(|slot| hulls.get(slot).copied());
        Self {
            hull_slots: setup.seats.map(|_, seat| row(setup.ship_list.hulls_of(seat.race))),
            first_extended_mission: 20,
            first_wormhole_object: 51,
        }
    }

    /// The slot, counted from 1, in which `seat` has `hull`.
    pub fn slot_of(&self, seat: Seat, hull: HullId) -> Option<Word> {
        (1..).zip(self.hull_slots[seat]).find(|(_, it)| *it == Some(hull)).map(|(slot, _)| slot)
    }

    pub fn hull_in(&self, seat: Seat, slot: Word) -> Option<HullId> {
        *self.hull_slots[seat].get(usize::try_from(slot).ok()?.checked_sub(1)?)?
    }

    /// The goods of `beam_up_multiple`, and the `for_seat` of the plain missions that lay mines,
    /// have no place in the code.
    pub fn code_of(&self, race: Race, mission: Mission, arguments: &Arguments) -> MissionCode {
        let [intercept, tow] = parameters(mission).map(|parameter| match parameter {
            Parameter::Unused => 0,
            Parameter::Target => arguments.target.map_or(0, |id| word(id.0)),
            Parameter::Amount => arguments.amount.map_or(0, word),
            Parameter::Minefield => arguments.minefield.map_or(0, |id| word(id.0)),
            Parameter::ForSeat => arguments.for_seat.map_or(0, |seat| word(seat.0)),
        });
        let number = self.missions(race).find(|(_, listed)| *listed == mission);
        MissionCode { number: number.map_or(0, |(number, _)| number), intercept, tow }
    }

    /// The mission of a ship of `race`, unless Orrery has none of that number. A parameter that
    /// is not above 0 gives no argument.
    pub fn mission_of(&self, race: Race, code: MissionCode) -> Option<(Mission, Arguments)> {
        let (_, mission) = self.missions(race).find(|(number, _)| *number == code.number)?;
        let goods = (mission == Mission::BeamUpMultiple).then_some(Goods::NONE);
        let mut arguments = Arguments { goods, ..Arguments::default() };
        for (parameter, value) in parameters(mission).into_iter().zip([code.intercept, code.tow]) {
            let value = u32::try_from(value).ok().filter(|value| *value > 0);
            match parameter {
                Parameter::Unused => {}
                Parameter::Target => arguments.target = value.map(ShipId),
                Parameter::Amount => arguments.amount = value.map(i64::from),
                Parameter::Minefield => arguments.minefield = value.map(MinefieldId),
                Parameter::ForSeat => {
                    arguments.for_seat = value.and_then(|it| it.try_into().ok()).map(Seat);
                }
            }
        }
        Some((mission, arguments))
    }

    /// Every mission with its number. Cloaking and the race's own have a second, extended one.
    #[rustfmt::skip]
    fn missions(&self, race: Race) -> impl Iterator<Item = (Word, Mission)> {
        use Mission::*;
        let special = Mission::special_of(race);
        let plain = [
            None, Explore, MineSweep, LayMines, Kill, SensorSweep, Colonize, Tow, Intercept,
            special, Cloak, BeamUpFuel, BeamUpDuranium, BeamUpTritanium, BeamUpMolybdenum,
            BeamUpSupplies,
        ];
        let extended = [
            BuildTorpedoes, LayMinefield, LayWebMinefield, ScoopTorpedoes, GatherBuildTorpedoes,
            BeamDownCredits, TransferTorpedoes, TransferFighters, TransferMoney, StandardSuperSpy,
            Cloak, special, GatherBuildFighters, BeamUpCredits, BeamUpClans, BeamUpMultiple,
            AddMines, AddWebMines,
        ];
        (0..).zip(plain).chain((self.first_extended_mission..=Word::MAX).zip(extended))
    }
}

/// The meanings of the intercept parameter and of the tow parameter.
fn parameters(mission: Mission) -> [Parameter; 2] {
    use Mission::*;
    use Parameter::*;
    match mission {
        Tow => [Unused, Target],
        Intercept => [Target, Unused],
        TransferTorpedoes | TransferFighters | TransferMoney => [Target, Amount],
        LayMinefield | LayWebMinefield => [Amount, ForSeat],
        ScoopTorpedoes | AddMines | AddWebMines => [Amount, Minefield],
        GatherBuildTorpedoes | GatherBuildFighters | BeamDownCredits | BeamUpCredits
        | BeamUpClans => [Amount, Unused],
        _ => [Unused, Unused],
    }
}
