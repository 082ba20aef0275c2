//! Reports in words.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Event, Force, News, OrderResult, OrderStatus, Reason};
use crate::map::Position;
use crate::model::{PlagueStage, ShipNumber};

impl Display for OrderResult {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "Order {} ({}) ", self.index, self.order.op())?;
        match self.status {
            OrderStatus::Done => write!(out, "was done")?,
            OrderStatus::Partial => write!(out, "stopped at {}", self.amount)?,
            OrderStatus::Failed => write!(out, "failed")?,
        }
        if let Some(reason) = self.reason {
            write!(out, ": {reason}")?;
        }
        if !self.skipped.is_empty() {
            write!(out, " (skipped {})", self.skipped.iter().format(" "))?;
        }
        write!(out, ".")
    }
}

impl Display for Reason {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoBtu => "there were too few BTUs",
            Self::NoCapital => "the nation has no capital",
            Self::Broke => "the nation is broke",
            Self::NotYours => "the sector or ship is not yours",
            Self::BadSource => "that sector or ship cannot do this",
            Self::BadTarget => "the target is not fit for this",
            Self::Allied => "you are allied to that nation",
            Self::Conquered => "conquered people stood in the way",
            Self::NoPath => "the way is blocked",
            Self::OutOfRange => "the target is out of range",
            Self::LowTech => "the nation's technology is too low",
            Self::NoStock => "there were too few people or goods",
            Self::NoRoom => "there was no more room",
            Self::NoWork => "there was no work or time left for it",
            Self::NoMoney => "there was too little money",
            Self::NoMobility => "mobility ran out",
            Self::Contested => "another nation sent at least as many",
        })
    }
}

impl Display for Event {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::SanctuaryEnded => write!(out, "Your sanctuaries have become capitals."),
            Self::Gunfire { round, at, owner, ship, by, percent, sunk } => {
                let (by, target) = (by.iter().format(" and nation "), place(*at, *ship));
                let end = if *sunk { " It sank." } else { "" };
                write!(out, "In round {round}, nation {by} did {percent}% damage ")?;
                write!(out, "to nation {owner}'s {target}.{end}")
            }
            Self::Battle { at, attackers, defender, taken_by } => {
                write!(out, "Sector {at} was attacked by {}", attackers.iter().format(" and "))?;
                if let Some(defender) = defender {
                    write!(out, " and defended by {defender}")?;
                }
                match taken_by {
                    Some(taker) => write!(out, ". Nation {taker} took it."),
                    None => write!(out, ". It held."),
                }
            }
            Self::CapitalLost { at, by, money } => {
                write!(out, "Nation {by} sacked your capital at {at}, and you lost ${money}. ")?;
                write!(out, "Name a new one with a capital order.")
            }
            Self::CapitalTaken { at, from, money } => {
                write!(out, "You sacked nation {from}'s capital at {at} and took ${money}.")
            }
            Self::TroopsLost { at, troops } => {
                write!(out, "{troops} troops could not fall back to {at} and were lost.")
            }
            Self::Starvation { at, ship, dead } => {
                write!(out, "{dead} starved in {}.", place(*at, *ship))
            }
            Self::Plague { at, ship, stage: PlagueStage::Deadly, dead: dead @ 1.. } => {
                write!(out, "The plague killed {dead} in {}.", place(*at, *ship))
            }
            Self::Plague { at, ship, .. } => {
                write!(out, "There is plague in {}, and it can spread.", place(*at, *ship))
            }
            Self::CutOff { at, center } => {
                write!(out, "Sector {at} has no path to its distribution center at {center}.")
            }
            Self::Backlog { at, item } => {
                write!(out, "Sector {at} lacked the mobility to distribute all its spare {item}.")
            }
            Self::Abandoned { at } => write!(out, "Nobody is left to hold sector {at}."),
        }
    }
}

impl Display for Force {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "nation {} ({} troops, {} lost)", self.nation, self.troops, self.lost)
    }
}

impl News {
    /// The news of something that happened so many `times`.
    pub(crate) fn text(self, times: usize) -> String {
        let counted = |thing: &str| format!("{times} {thing}{}", if times == 1 { "" } else { "s" });
        match self {
            Self::Elimination { nation } => format!("Nation {nation} is no more."),
            Self::Sack { by, nation } => format!("Nation {by} sacked nation {nation}'s capital."),
            Self::Capture { by, nation } => {
                format!("Nation {by} took {} from nation {nation}.", counted("sector"))
            }
            Self::Sinking { nation, ship_type } => {
                let ships = counted(&ship_type.to_string().to_lowercase());
                format!("Nation {nation} lost {ships}.")
            }
            Self::Plague { nation } => {
                format!("Nation {nation} has the plague in {}.", counted("place"))
            }
        }
    }
}

fn place(at: Position, ship: Option<ShipNumber>) -> String {
    ship.map_or_else(|| format!("sector {at}"), |ship| format!("ship {ship} at {at}"))
}
