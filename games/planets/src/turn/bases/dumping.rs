//! A base whose planet has the code `dmp` scraps its spare parts.

use super::{Port, ports, recycle_rate};
use crate::model::World;
use crate::report::Report;
use crate::turn::Run;

pub(in crate::turn) fn dump_parts(run: &Run<'_>, world: &mut World) {
    let dumps = |port: &Port<'_>| port.code.is(b"dmp") && run.config.allow_registered_functions;
    for Port { planet, owner, stock, base, .. } in ports(&mut world.planets).filter(dumps) {
        let mut spare = base.storage.clone();
        spare.remove(&base.reserved(run.list));
        base.storage.remove(&spare);
        let goods = spare.price(run.list).scrapped(recycle_rate(run, owner));
        *stock += goods;
        if !goods.is_empty() {
            world.players.tell(owner, Report::PartsDumped { planet, goods });
        }
    }
}
