//! What stands at the start of a turn: hazards, alliances, scores and the gaps in the map.

use orrery_planets::ids::{MinefieldId, PlanetId};
use orrery_planets::model::{KnownMinefield, MineKind, SeenScore};
use orrery_planets::setup::Setup;
use orrery_planets::space::Point;
use orrery_planets::view::{Relation, View};
use orrery_ruleset::Seat;

use super::{Kind, Records};
use crate::bytes::{Long, Word, long, word};
use crate::limits::{PLANETS, PLAYERS, TABLED_MINEFIELDS};
use crate::numbering::Numbering;
use crate::records::{OfferBits, player};
use crate::text::Text;

/// Of the causes of a minefield's record, the one that PCC2 lets overrule the others.
const SCANNED: Word = 2;
const MAIN_SCORE: Word = 1;
/// For a score that is kept secret, and for a condition of victory that there is not.
const NONE: Word = -1;

pub(super) fn add(records: &mut Records, setup: &Setup, view: &View, numbering: &Numbering) {
    view.minefields.iter().for_each(|field| add_minefield(records, field));
    for storm in &view.storms {
        let class = (storm.voltage / 50 + 1).min(5);
        let motion = [storm.voltage, storm.heading, storm.warp, storm.radius];
        let growth = [class, storm.voltage % 2].map(word);
        let place = [storm.x, storm.y].map(word);
        records.add(Kind::Storm, &(word(storm.id.0), place, motion.map(word), growth));
    }
    for end in &view.wormholes {
        let (id, first) = (i64::from(end.id.0), i64::from(numbering.first_wormhole_object));
        let content =
            [end.x, end.y, end.mass, end.rating.into(), id, first + id, end.two_way.into()];
        records.add(Kind::Wormhole, &content.map(word));
    }

    let offers = |pick: fn(&Relation) -> _| {
        by_player(|seat| {
            OfferBits::of(view.alliances.iter().find(|it| it.seat == seat).and_then(pick))
        })
    };
    let both_ways = [offers(|relation| relation.offered), offers(|relation| relation.received)];
    let [offered, conditional] =
        [|bits: OfferBits| bits.offered, |bits: OfferBits| bits.conditional]
            .map(|byte| both_ways.map(|offers| offers.map(byte)));
    records.add(Kind::Alliances, &(offered, conditional));

    let scores = |pick: fn(&SeenScore) -> Option<i64>| {
        by_player(|seat| {
            view.scores.iter().find(|it| it.seat == seat).and_then(pick).map_or(NONE.into(), long)
        })
    };
    let title = (Text::<50>::new("Score"), MAIN_SCORE, NONE, Long::from(NONE));
    records.add(Kind::Score, &(title, scores(|seen| seen.score)));
    records.add(Kind::BuildPoints, &scores(|seen| seen.activity));

    let absent = (1..=PLANETS as u32).filter(|id| setup.site(PlanetId(*id)).is_none());
    records.add(Kind::AbsentPlanets, &absent.map(word).collect::<Vec<_>>());
}

/// Takes a field off the client's map. Whose it was makes no difference to that.
pub(super) fn add_lost_minefield(records: &mut Records, view: &View, id: MinefieldId, at: Point) {
    let field = KnownMinefield {
        id,
        owner: view.seat,
        x: at.x,
        y: at.y,
        kind: MineKind::Mines,
        units: 0,
        code_planet: None,
        seen: view.turn,
    };
    add_minefield(records, &field);
}

fn add_minefield(records: &mut Records, field: &KnownMinefield) {
    let is_tabled = field.id.0 as usize <= TABLED_MINEFIELDS;
    let content = (
        [word(field.id.0), word(field.x), word(field.y), player(field.owner)],
        long(field.units),
        Word::from(field.kind == MineKind::Web),
        field.code_planet.map_or(0, |planet| word(planet.0)),
        SCANNED,
    );
    records.add(if is_tabled { Kind::Minefield } else { Kind::HighMinefield }, &content);
}

fn by_player<T>(value: impl Fn(Seat) -> T) -> [T; PLAYERS] {
    std::array::from_fn(|index| value(Seat(index as u8 + 1)))
}
