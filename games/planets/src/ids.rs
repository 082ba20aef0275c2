//! The numbers by which things are known. All but the ends of wormholes count from 1.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize, ToSchema)]
        pub struct $name(pub $number);

        impl From<$name> for u64 {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }
    )*};
}

ids! {
    PlanetId(u32);
    ShipId(u32);
    MinefieldId(u32);
    StormId(u32);
    /// One end of a wormhole. Wormhole n, counted from 0, has the ends 2n and 2n + 1.
    WormholeEndId(u32);
    HullId(u16);
    EngineId(u16);
    BeamId(u16);
    /// A type of torpedo, and of the launcher that fires it.
    TorpedoId(u16);
}
