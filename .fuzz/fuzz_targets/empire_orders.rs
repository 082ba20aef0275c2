//! Orders for Empire.

#![no_main]

use orrery_fuzz::games::EMPIRE;
use orrery_fuzz::{documents, mutate_as, target};

mutate_as!(orrery_empire::orders::Orders);
target!(documents::order_seeds(&[&EMPIRE]), |input| documents::orders(&[&EMPIRE], input));
