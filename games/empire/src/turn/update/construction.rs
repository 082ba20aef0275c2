//! A sector's workers tear down what is no longer planned, and build what is.

use super::Account;
use crate::fraction::Fraction;
use crate::model::Sector;
use crate::tables::Item;

/// The points of efficiency that a unit of work tears down.
const DEMOLITION: i64 = 4;

pub(super) fn run(sector: &mut Sector, account: &mut Account<'_>) {
    let (mut kind, mut efficiency, mut work) = (sector.kind, sector.efficiency, sector.avail);
    let mut hcm = sector.items[Item::Hcm];
    if kind != sector.planned {
        let spent = work.min(Fraction::new(efficiency, DEMOLITION).ceil());
        work -= spent;
        efficiency = (efficiency - DEMOLITION * spent).max(0);
        if efficiency == 0 {
            kind = sector.planned;
        }
    }
    if kind == sector.planned {
        let per_point = kind.spec().hcm_per_point;
        let gain = work.min(100 - efficiency).min(hcm.checked_div(per_point).unwrap_or(100));
        work -= gain;
        efficiency += gain;
        hcm -= gain * per_point;
    }

    // Workers are paid even when they only play cards.
    account.budget.building += sector.avail - work;
    sector.avail = work;
    if !sector.bad_weather && !account.broke {
        (sector.kind, sector.efficiency, sector.items[Item::Hcm]) = (kind, efficiency, hcm);
    }
}
