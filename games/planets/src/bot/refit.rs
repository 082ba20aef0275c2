//! The Federation brings old warships up to date.

use super::{designs, helm};
use crate::governor::Ledger;
use crate::governor::shipyard::working_base;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Design, Mission, Storage};

/// Buys better engines and weapons for the ship, if its starbase has the tech and the price, and
/// says whether there is a refit to make.
pub(super) fn buy_parts(ledger: &mut Ledger<'_>, id: ShipId) -> bool {
    let Some((port, parts)) = better_parts(ledger, id) else { return false };
    if ledger.pay(port, parts.price(&ledger.setup.ship_list), 1) == 0 {
        return false;
    }
    ledger.edit_base(port).1.buy.add_parts(&parts);
    true
}

fn better_parts(ledger: &Ledger<'_>, id: ShipId) -> Option<(PlanetId, Storage)> {
    let port = ledger.port(id).filter(|_| helm::can(ledger, id, Mission::SuperRefit))?.id;
    let (list, ship) = (&ledger.setup.ship_list, ledger.ship(id));
    let (old, new) =
        (ship.design, designs::armed(list, ship.hull(list), working_base(ledger, port)?.tech)?);
    // A refit takes the parts with the highest ids.
    let new = Design {
        engine: old.engine.max(new.engine),
        beam_type: old.beam_type.max(new.beam_type),
        torpedo_type: old.torpedo_type.max(new.torpedo_type),
        ..old
    };
    let mut parts = new.parts(list);
    parts.remove(&old.parts(list));
    (parts != Storage::default()).then_some((port, parts))
}
