//! Orders for Planets, in each dialect.

#![no_main]

use orrery_fuzz::games::{NU, PHOST, THOST};
use orrery_fuzz::{documents, mutate_as, target};

mutate_as!(orrery_planets::orders::Orders);
target!(documents::order_seeds(&[&PHOST, &THOST, &NU]), |input| {
    documents::orders(&[&PHOST, &THOST, &NU], input)
});
