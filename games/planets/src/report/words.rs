//! The small choices within reports, with their wording.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! words {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident $wording:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $(#[display($wording)] $variant,)*
        }
    )*};
}

words! {
    People {
        Colonists "colonists",
        Natives "natives",
    }

    /// What ships can hand to each other without a transporter.
    Handout {
        Torpedoes "torpedoes",
        Fighters "fighters",
        Megacredits "mc",
    }

    Moment {
        BeforeMovement "before movement",
        AfterMovement "after movement",
    }

    CloakLoss {
        Damage "it is too damaged",
        Fuel "it has too little fuel",
        Chance "the device failed",
        AntiCloak "a tachyon field exposed it",
        IonPulse "an ion pulse exposed it",
        Storm "an ion storm exposed it",
        Jump "it jumped",
        Wormhole "it went through a wormhole",
    }

    /// What was tried.
    Task {
        Give "be given away",
        Unload "unload",
        Transfer "transfer its cargo",
        Gather "beam up",
        Rob "rob",
        LayMines "lay mines",
        Clone "be cloned",
        Build "build its ship",
        Shipyard "work on the ship",
        Tow "tow",
        Intercept "intercept",
        Chunnel "open a chunnel",
        Colonize "colonize",
    }

    /// Why it failed.
    Failure {
        NoFuel "it has no fuel",
        NotAllowed "the game's options forbid it",
        NoReceiver "the receiver has nothing there",
        NoTarget "the other ship is not to be had",
        Unfriendly "the planet is not friendly",
        BadLuck "the attempt went wrong",
        NoPermission "the other seat has not allowed it",
        NoSuchField "it is not inside such a field",
        NoFreeSlot "no more fields can be made",
        NothingToLay "no torpedo would add to the field",
        NoStarbase "it is not at a starbase that serves it",
        OwnHull "its owner can build that hull",
        LowTech "the starbase lacks the tech levels",
        BaseBusy "the starbase clones another ship",
        PartsMissing "parts are missing",
        BrokeAway "the other ship broke away, or another tow won",
        NotReady "the two ships are not ready for it",
    }
}

/// A ship's name in brackets, if it may be known.
pub(super) fn called(name: &Option<String>) -> String {
    name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default()
}
