//! Tells users what happens.

mod event;
mod outbox;

pub(crate) use event::Event;
pub(crate) use outbox::{Audience, send};
