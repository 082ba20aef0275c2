//! The settings of a game of Empire.

#![no_main]

use orrery_empire::{Empire, Settings};
use orrery_fuzz::{documents, mutate_as, target};

mutate_as!(Settings);
target!([documents::input(2, &Settings::default())], documents::settings::<Empire>);
