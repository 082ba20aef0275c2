//! The zip of a game or its rules.

#![no_main]

use orrery_classic::zip;
use orrery_fuzz::target;

fn seed(names: &[&str]) -> Vec<u8> {
    zip::pack(&names.iter().map(|name| (name.to_string(), name.repeat(3).into())).collect())
}

target!([seed(&["pconfig.src"]), seed(&["a/HullSpec.dat", "a/b/pdata.hst"])], zip::unpack_rules);
