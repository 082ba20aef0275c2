//! The Federation brings old warships up to date.

use super::{designs, helm};
use crate::governor::Worksheet;
use crate::governor::shipyard::working_base;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Design, Mission, Storage};

/// Buys better engines and weapons for the ship, if its starbase has the tech and the price, and
/// says whether there is a refit to make.
pub(super) fn buy_parts(sheet: &mut Worksheet<'_>, id: ShipId) -> bool {
    let Some((port, parts)) = better_parts(sheet, id) else { return false };
    if sheet.pay(port, parts.price(&sheet.setup.ship_list), 1) == 0 {
        return false;
    }
    sheet.edit_base(port).1.buy.add_parts(&parts);
    true
}

fn better_parts(sheet: &Worksheet<'_>, id: ShipId) -> Option<(PlanetId, Storage)> {
    let port = sheet.port(id).filter(|_| helm::can(sheet, id, Mission::SuperRefit))?.id;
    let (list, ship) = (&sheet.setup.ship_list, sheet.ship(id));
    let (old, new) =
        (ship.design, designs::armed(list, ship.hull(list), working_base(sheet, port)?.tech)?);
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
