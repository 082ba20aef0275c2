//! `shiplist.txt`.

#![no_main]

use orrery_fuzz::classic::{self, DIRECTORY};
use orrery_fuzz::target;

const OTHERS: &str = "% hullfunc\nInit = Default\nHull = 1-5, Nebula, *\nFunction = 7\n\
    AssignTo = Ship\nRacesAllowed = + -3\nLevel = 1\nPlayersAllowed = 1 2\n% phost\nAllowHiss = n";

target!([DIRECTORY["shiplist.txt"].clone(), OTHERS.into()], |file| {
    classic::rules("shiplist.txt", file)
});
