//! `pconfig.src`.

#![no_main]

use orrery_fuzz::classic::{self, DIRECTORY};
use orrery_fuzz::target;

const OTHERS: &str = "ScanRange = 9\nSensorRange = $ScanRange\nStarbaseCost = T3 $100, D1\n\
    Language = en\n% pcontrol\nCombat = Skip\n% hullfunc\nInit = Clear";

target!(
    DIRECTORY["pconfig.src"].split(|byte| *byte == b'\n').map(Vec::from).chain([OTHERS.into()]),
    |file| classic::rules("pconfig.src", file)
);
