//! The phases in which goods change hands before movement.

pub(super) mod dump;
pub(super) mod gambling;
pub(super) mod gathering;
pub(super) mod handouts;
pub(super) mod landing;
pub(super) mod robbing;
pub(super) mod transfer;

use crate::model::Ship;

/// Fuel that waits in a transporter also powers it, so a ship can give away its last.
fn can_transport(ship: &Ship) -> bool {
    ship.fuel() + ship.this_turn.dropping.neutronium + ship.this_turn.sending.neutronium > 0
}
