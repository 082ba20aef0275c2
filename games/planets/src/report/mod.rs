//! Everything that a seat can be told, as typed events with their wording.

use derive_more::Display;
use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::goods::Goods;
use crate::ids::{HullId, MinefieldId, PlanetId, ShipId, StormId, WormholeEndId};
use crate::model::{Combatant, Design, FriendlyCode, MineKind, Scan, Structures};
use crate::race::{NativeRace, Race};
use crate::space::Point;
use crate::units::{Government, Happiness, Temperature};

mod words;

pub use words::{CloakLoss, Failure, Handout, Moment, People, Task};

/// Something that happened in the last turn. Its figures are those of that moment.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Report {
    #[display("Your orders were not carried out: {faults}")]
    OrdersRefused { faults: String },
    #[display("Ship {ship} could not {task}: {reason}.")]
    ShipFailed { ship: ShipId, task: Task, reason: Failure },
    #[display("Planet {planet} could not {task}: {reason}.")]
    PlanetFailed { planet: PlanetId, task: Task, reason: Failure },
    #[display("Planet {planet} asked for the game's options: they are in its setup.")]
    OptionsRequested { planet: PlanetId },

    // Nature
    #[display("A meteor struck planet {planet}, and left in the ground {ore}.")]
    Meteor { planet: PlanetId, ore: Goods },
    #[display("A meteor shower left in the ground of planet {planet} {ore}.")]
    MeteorShower { planet: PlanetId, ore: Goods },
    #[display("{clans} {race} clans have appeared on planet {planet}.")]
    NativesAppeared { planet: PlanetId, race: NativeRace, government: Government, clans: i64 },
    #[display(
        "Storm {storm} dragged ship {ship} to {to}, with {damage} damage and {crew_lost} crew lost."
    )]
    StormDragged { ship: ShipId, storm: StormId, to: Point, damage: i64, crew_lost: i64 },

    // Life on a planet
    #[display("The {people} of planet {planet} refuse to pay tax.")]
    TaxRefused { planet: PlanetId, people: People },
    #[display("The {people} of planet {planet} are rioting, at happiness {happiness}.")]
    Riots { planet: PlanetId, people: People, happiness: Happiness },
    #[display("Civil war on planet {planet} killed {clans} clans and {native_clans} native clans.")]
    CivilWar { planet: PlanetId, clans: i64, native_clans: i64 },
    #[display("The climate of planet {planet} killed {clans} clans of {people}.")]
    ClimateDeaths { planet: PlanetId, people: People, clans: i64 },
    #[display("The crowded colonists of planet {planet} ate {supplies} supplies.")]
    SuppliesEaten { planet: PlanetId, supplies: i64 },
    #[display("Planet {planet} lost {lost}.")]
    StructuresLost { planet: PlanetId, lost: Structures },
    #[display("The Amorphous natives of planet {planet} ate {clans} clans.")]
    ClansEaten { planet: PlanetId, clans: i64 },
    #[display("{clans} native clans were assimilated on planet {planet}.")]
    Assimilated { planet: PlanetId, clans: i64 },
    #[display("Ship {ship} brought planet {planet} to {temperature} degrees.")]
    Terraformed { ship: ShipId, planet: PlanetId, temperature: Temperature },
    #[display("Ship {ship} hissed at planet {planet}, for up to {happiness} more happiness.")]
    Hissed { ship: ShipId, planet: PlanetId, happiness: i64 },

    // Changes of owner
    #[display(
        "Ship {ship} settled planet {planet} with {clans} clans. It has {temperature} degrees and {native_clans} native clans."
    )]
    Colonized {
        ship: ShipId,
        planet: PlanetId,
        clans: i64,
        temperature: Temperature,
        native_clans: i64,
    },
    #[display("Planet {planet} has no colonists left, and is unowned.")]
    PlanetAbandoned { planet: PlanetId },
    #[display(
        "{attackers} clans of seat {attacker} fought {defenders} of seat {defender} for planet {planet}. {survivors} clans of seat {winner} are left."
    )]
    GroundCombat {
        planet: PlanetId,
        attacker: Seat,
        attackers: i64,
        defender: Seat,
        defenders: i64,
        winner: Seat,
        survivors: i64,
        imperial_assault: bool,
    },
    #[display("Seat {from} gave ship {ship} to seat {to}.")]
    ShipGiven { ship: ShipId, from: Seat, to: Seat },
    #[display("Seat {from} gave planet {planet} to seat {to}.")]
    PlanetGiven { planet: PlanetId, from: Seat, to: Seat },
    #[display("Ship {boarder} of seat {to} boarded and took ship {ship} of seat {from}.")]
    Boarded { ship: ShipId, boarder: ShipId, from: Seat, to: Seat },
    #[display("Ship {ship} of seat {from} surrendered to the starbase of planet {planet}.")]
    Surrendered { ship: ShipId, planet: PlanetId, from: Seat },

    // Cargo
    #[display("Ship {ship} sent {goods} down to planet {planet}.")]
    BeamedDown { ship: ShipId, planet: PlanetId, goods: Goods },
    #[display("Ship {ship} took {goods} from planet {planet}.")]
    BeamedUp { ship: ShipId, planet: PlanetId, goods: Goods },
    #[display("Ship {ship} lost {goods} and {ammunition} rounds of ammunition to space.")]
    Jettisoned { ship: ShipId, goods: Goods, ammunition: i64 },
    #[display("Ship {ship} sent {goods} to ship {to}.")]
    Transferred { ship: ShipId, to: ShipId, goods: Goods },
    #[display("Ship {ship} handed {amount} {what} to other ships.")]
    Shared { ship: ShipId, what: Handout, amount: i64 },
    #[display("Ship {ship} was handed {amount} {what} by other ships.")]
    Received { ship: ShipId, what: Handout, amount: i64 },
    #[display("Ship {robber} robbed ship {ship} of {goods}.")]
    Robbed { ship: ShipId, robber: ShipId, goods: Goods },

    // Work aboard
    #[display("The casino of ship {ship} made {megacredits} mc.")]
    Gambled { ship: ShipId, megacredits: i64 },
    #[display("Ship {ship} built {count} {what}.")]
    AmmunitionBuilt { ship: ShipId, what: Handout, count: i64 },
    #[display("Ship {ship} turned {used} into {made}.")]
    Converted { ship: ShipId, used: Goods, made: Goods },
    #[display("Ship {ship} repaired {repaired} damage for {supplies} supplies.")]
    Repaired { ship: ShipId, repaired: i64, supplies: i64 },
    #[display("Ship {ship} was refitted at planet {planet}.")]
    Refitted { ship: ShipId, planet: PlanetId, design: Design },
    #[display("Ship {ship} was taken apart at planet {planet}, which gained {goods}.")]
    Scrapped { ship: ShipId, planet: PlanetId, goods: Goods },

    // Starbases
    #[display("Planet {planet} has a new starbase.")]
    StarbaseBuilt { planet: PlanetId },
    #[display("The starbase of planet {planet} built ship {ship}, of hull {hull}.")]
    ShipBuilt { planet: PlanetId, ship: ShipId, hull: HullId, clone_of: Option<ShipId> },
    #[display("The starbase of planet {planet} scrapped its spare parts for {goods}.")]
    PartsDumped { planet: PlanetId, goods: Goods },
    #[display("The starbase of planet {planet} repaired ship {ship} and filled its crew.")]
    Fixed { planet: PlanetId, ship: ShipId },
    #[display("The starbase of planet {planet} loaded {torpedoes} torpedoes onto ship {ship}.")]
    TorpedoesLoaded { planet: PlanetId, ship: ShipId, torpedoes: i64 },
    #[display(
        "The starbase of planet {planet} built {defense} defense posts and {fighters} fighters."
    )]
    BaseArmed { planet: PlanetId, defense: i64, fighters: i64 },
    #[display("The starbase of planet {planet} is repaired down to {damage} damage.")]
    BaseRepaired { planet: PlanetId, damage: i64 },
    #[display(
        "Your activity level went from {old} to {new}: {used} used, {decay} decayed, {earned} earned."
    )]
    Activity { old: i64, used: i64, decay: i64, earned: i64, new: i64 },
    #[display("Hull {hull} at planet {planet} is number {place} in the build queue{}.", if *unpaid { ", but cannot be paid for" } else { "" })]
    Queued { planet: PlanetId, hull: HullId, place: usize, priority: i64, unpaid: bool },

    // Stealth
    #[display("Ship {ship} is not cloaked: {reason}.")]
    CloakLost { ship: ShipId, reason: CloakLoss },
    #[display("Ship {hunter} exposed ship {ship} of seat {owner} at {at}, {moment}.")]
    Exposed { hunter: ShipId, ship: ShipId, owner: Seat, at: Point, moment: Moment },
    #[display("Spies of seat {spy} changed the friendly code of planet {planet} to {code}.")]
    CodeChanged { planet: PlanetId, spy: Seat, code: FriendlyCode },
    #[display("Planet {planet} spent 10 defense posts on an ion pulse.")]
    IonPulse { planet: PlanetId },
    #[display("{race} spies were noticed on planet {planet}.")]
    SpyNoticed { planet: PlanetId, race: Race },
    #[display("There is news of planet {planet}, from {scan}.")]
    PlanetScanned { planet: PlanetId, scan: Scan },

    // Minefields
    #[display(
        "Ship {ship} laid {torpedoes} torpedoes in {field_kind} field {minefield} at {at}, which now has {units} units."
    )]
    MinesLaid {
        ship: ShipId,
        minefield: MinefieldId,
        field_kind: MineKind,
        at: Point,
        torpedoes: i64,
        units: i64,
    },
    #[display("Minefield {minefield} at {at} lost {lost} units against {} hostile fields.", met.len())]
    MinesExploded { minefield: MinefieldId, at: Point, lost: i64, met: Vec<FieldMet> },
    #[display("Your ships swept {swept} units of minefield {minefield} at {at}, and left {left}.")]
    MinesSwept { ships: Vec<ShipId>, minefield: MinefieldId, at: Point, swept: i64, left: i64 },
    #[display("Ship {ship} scooped {torpedoes} torpedoes from minefield {minefield}.")]
    MinesScooped { ship: ShipId, minefield: MinefieldId, torpedoes: i64 },
    #[display(
        "Ship {ship}{} hit a {field_kind} at {at}, and has {damage} damage.",
        words::called(name)
    )]
    MineHit { ship: ShipId, name: Option<String>, field_kind: MineKind, at: Point, damage: i64 },
    #[display("Ship {ship} crossed {light_years} light years of minefields unharmed.")]
    MinesPassed { ship: ShipId, light_years: i64 },
    #[display("Webs drained {fuel} fuel from ship {ship}.")]
    WebDrained { ship: ShipId, fuel: i64 },
    #[display("Ship {ship} has no fuel left in web {minefield}.")]
    WebEmptied { ship: ShipId, minefield: MinefieldId },

    // Movement
    #[display("Ship {ship} ran out of fuel at {at}.")]
    RanDry { ship: ShipId, at: Point },
    #[display("Ship {ship} was towed to {to}.")]
    Towed { ship: ShipId, to: Point },
    #[display("Ship {ship} jumped to {to}.")]
    Jumped { ship: ShipId, to: Point },
    #[display("Ship {ship} went through a chunnel to {to}.")]
    Chunneled { ship: ShipId, to: Point },
    #[display("Ship {ship} went through wormhole {wormhole} to {to}, taking {damage} damage.")]
    WormholePassed { ship: ShipId, wormhole: WormholeEndId, to: Point, damage: i64 },

    // Violence
    #[display("Ship {ship} of seat {owner} was destroyed at {at} by {by} of seat {enemy}.")]
    ShipDestroyed { ship: ShipId, owner: Seat, by: Combatant, enemy: Seat, at: Point },
    #[display("Ship {ship} of seat {owner} was captured at {at} by {by} of seat {enemy}.")]
    ShipCaptured { ship: ShipId, owner: Seat, by: Combatant, enemy: Seat, at: Point },
    #[display("Planet {planet} of seat {owner} fell to {by} of seat {enemy}{}.", if *held { "" } else { ", which was lost too" })]
    PlanetConquered { planet: PlanetId, owner: Seat, by: Combatant, enemy: Seat, held: bool },
    #[display("The starbase of planet {planet} was destroyed in battle.")]
    StarbaseDestroyed { planet: PlanetId },
    #[display("The fighting at {at} reached the limit for one turn, and was broken off.")]
    FightingCutShort { at: Point },
    #[display("Ship {ship}{} exploded at {at}.", words::called(name))]
    Explosion { ship: ShipId, name: Option<String>, at: Point },
    #[display("Ship {ship} set off its glory device at {at}.")]
    GloryDevice { ship: ShipId, at: Point },
    #[display(
        "A glory device hit ship {ship}{} of seat {owner} at {at}, which has {damage} damage.",
        words::called(name)
    )]
    GloryHit {
        ship: ShipId,
        name: Option<String>,
        hull: HullId,
        owner: Seat,
        at: Point,
        damage: i64,
    },
    #[display(
        "A glory device over planet {planet} killed {clans} clans and {native_clans} native clans, and destroyed {lost}."
    )]
    GloryBlast { planet: PlanetId, clans: i64, native_clans: i64, lost: Structures },
    #[display("Ship {ship} pillaged planet {planet}, and took {goods}.")]
    Pillaged { ship: ShipId, planet: PlanetId, goods: Goods },
    #[display("Rebels from ship {ship} sabotaged planet {planet}.")]
    Sabotaged { ship: ShipId, planet: PlanetId },
}

/// A hostile minefield that one of the seat's own exploded against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FieldMet {
    pub minefield: MinefieldId,
    pub at: Point,
}
