//! Forecasts come true and reasons add up, judged from the documents as a client gets them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Step, TestGame, Trial, stored};
use crate::{BySeat, Play, Rolls, Ruleset, Seat};

/// The least share of a forecast's fields that it must promise.
const LEAST_UNMARKED: f64 = 0.8;

/// How to read a ruleset's views, forecasts and reasons.
pub struct Reading {
    /// Each list of own objects, with the field that tells them apart. Without one, it is a single
    /// object. An object whose `owner` is not the seat is passed over.
    pub lists: &'static [(&'static str, Option<&'static str>)],
    /// Whether the whole number at this pointer within an object is an amount, which has reasons.
    pub is_figure: fn(list: &str, field: &str) -> bool,
    /// The reports of a view that name an object and tell of something that befell it.
    pub causes: fn(view: &Value, list: &str, id: &Value) -> Vec<Value>,
}

/// How many fields were compared, and how many of them were marked or excused by a report.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub fields: usize,
    pub marked: usize,
    pub excused: usize,
}

struct Object<'a> {
    /// Its place in the document.
    pointer: String,
    list: &'static str,
    id: &'a Value,
    fields: &'a Value,
}

impl Reading {
    /// Checks each seat's forecast of the step's orders against what came of them, with `turns` - 1
    /// more turns in which that seat gives no orders and bots play the others.
    pub fn forecasts_come_true<R: Ruleset>(
        &self,
        step: &Step<'_, R>,
        drafts: &BySeat<R::Orders>,
        turns: u8,
        tally: &mut Tally,
    ) -> Result<(), String> {
        for (seat, draft) in drafts.iter() {
            let game = step.before;
            let forecast = json!(R::forecast(&game.setup, &game.view(seat), draft, turns));
            let mut views = vec![json!(step.after.view(seat))];
            let mut later = None;
            for _ in 1..turns {
                let game: &TestGame<R> = later.as_ref().unwrap_or(step.after);
                let idle = || Play::Person(R::Orders::default());
                let next =
                    game.after(&game.gather(|it| if it == seat { idle() } else { Play::Bot }));
                views.push(json!(next.view(seat)));
                later = Some(next);
            }
            self.compare(seat, &forecast, &views, tally)
                .map_err(|breach| format!("seat {seat}, {turns} ahead: {breach}"))?;
        }
        Ok(())
    }

    fn compare(
        &self,
        seat: Seat,
        forecast: &Value,
        views: &[Value],
        tally: &mut Tally,
    ) -> Result<(), String> {
        if forecast["problems"] != json!([]) {
            return Err(format!("sound orders have problems: {}", forecast["problems"]));
        }
        let marks = forecast["uncertain"].as_array().ok_or("the forecast has no marks")?;
        let marks: BTreeSet<&str> = marks.iter().filter_map(Value::as_str).collect();
        let is_marked = |pointer: &str| {
            let around = pointer.match_indices('/').map(|(end, _)| &pointer[..end]);
            around.chain([pointer]).any(|part| marks.contains(part))
        };
        let results = self.objects(views.last().expect("a turn was played"), seat);
        for (name, Object { pointer, list, id, fields }) in self.objects(forecast, seat) {
            let foreseen = leaves(fields);
            let actual = results.get(&name).map(|it| leaves(it.fields)).unwrap_or_default();
            for field in foreseen.keys().chain(actual.keys()).collect::<BTreeSet<_>>() {
                tally.fields += 1;
                let (foreseen, actual) = (foreseen.get(field), actual.get(field));
                if is_marked(&format!("{pointer}{field}")) {
                    tally.marked += 1;
                } else if foreseen != actual {
                    let expected = (self.causes)(forecast, list, id);
                    let mut causes = views.iter().flat_map(|view| (self.causes)(view, list, id));
                    if causes.all(|cause| expected.contains(&cause)) {
                        return Err(format!(
                            "{name}{field} is {actual:?}, not {foreseen:?}, in {fields}"
                        ));
                    }
                    tally.excused += 1;
                }
            }
        }
        Ok(())
    }

    /// Checks that each figure's reasons sum to its change from one view to the next, and that
    /// keeping the ledgers changes nothing.
    pub fn reasons_add_up<R: Ruleset>(&self, step: &Step<'_, R>) -> Result<(), String> {
        let (after, reasons) = play(step.before, step.orders);
        if stored(&after.world) != stored(&step.after.world) {
            return Err("the world differs when ledgers are kept".to_owned());
        }
        for (seat, reasons) in reasons.iter() {
            let mut unexplained = BTreeMap::<String, i64>::new();
            for (game, sign) in [(step.before, -1), (step.after, 1)] {
                for (name, object) in self.objects(&json!(game.view(seat)), seat) {
                    for (field, value) in leaves(object.fields) {
                        let amount =
                            value.as_i64().filter(|_| (self.is_figure)(object.list, &field));
                        *unexplained.entry(format!("{name}{field}")).or_default() +=
                            sign * amount.unwrap_or(0);
                    }
                }
            }
            for (name, object) in self.objects(reasons, seat) {
                for entry in object.fields["entries"].as_array().ok_or("reasons have entries")? {
                    let (field, change) = (entry["field"].as_str(), entry["change"].as_i64());
                    let (field, change) = field.zip(change).ok_or("an entry has a change")?;
                    *unexplained.entry(format!("{name}{field}")).or_default() -= change;
                }
            }
            if let Some((figure, rest)) = unexplained.iter().find(|(_, rest)| **rest != 0) {
                return Err(format!("seat {seat} has no reason for {rest:+} of {figure}"));
            }
        }
        Ok(())
    }

    /// The seat's objects in a document, by list and id.
    fn objects<'a>(&self, document: &'a Value, seat: Seat) -> BTreeMap<String, Object<'a>> {
        let mut objects = BTreeMap::new();
        for &(list, key) in self.lists {
            let Some(key) = key else {
                let (pointer, fields) = (format!("/{list}"), &document[list]);
                objects.insert(list.to_owned(), Object { pointer, list, id: &Value::Null, fields });
                continue;
            };
            for (index, fields) in document[list].as_array().expect("a list").iter().enumerate() {
                if fields.get("owner").is_none_or(|owner| *owner == json!(seat)) {
                    let (pointer, id) = (format!("/{list}/{index}"), &fields[key]);
                    objects.insert(format!("{list} {id}"), Object { pointer, list, id, fields });
                }
            }
        }
        objects
    }
}

impl<R: Ruleset> Trial<R> {
    /// Asserts that each field of a forecast of the bots' orders is marked, or comes true, or
    /// belongs to an object that an unforeseen report names. One turn ahead, 80% must be unmarked.
    pub fn assert_forecasts_come_true(&self, reading: &Reading, turns: u8) -> Tally {
        let mut tally = Tally::default();
        self.assert_always(|step| {
            let game = step.before;
            let drafts = BySeat::from_fn(game.seats, |seat| {
                R::bot(&game.setup, &game.view(seat), &game.bot_dice().fork_number(seat.0.into()))
            });
            reading.forecasts_come_true(step, &drafts, turns, &mut tally)
        });
        let unmarked = 1.0 - tally.marked as f64 / tally.fields as f64;
        assert!(unmarked >= LEAST_UNMARKED || (turns > 1 && unmarked > 0.0), "{tally:?}");
        tally
    }

    /// Asserts [`Reading::reasons_add_up`] at every turn.
    pub fn assert_reasons_add_up(&self, reading: &Reading) {
        self.assert_always(|step| reading.reasons_add_up(step));
    }

    /// Asserts that reasons tell no more than views. The turn is played again after `disturb` has
    /// changed what is hidden from a seat: an object that ends the same, with the same reports,
    /// must have the same reasons.
    pub fn assert_reasons_tell_nothing_hidden(
        &self,
        reading: &Reading,
        disturb: impl Fn(&R::Setup, &mut R::World, Seat, &mut Rolls),
    ) {
        let mut compared = 0;
        self.assert_always(|step| {
            let game = step.before;
            let usual = play(game, step.orders);
            for seat in step.orders.seats() {
                let mut other = game.with_world(game.world.clone());
                let mut rolls = game.turn_dice().fork("disturbance").rolls_for(seat.0.into());
                disturb(&other.setup, &mut other.world, seat, &mut rolls);
                let disturbed = play(&other, step.orders);

                let views = [&usual, &disturbed].map(|(after, _)| json!(after.view(seat)));
                let [one, other] = views.each_ref().map(|view| reading.objects(view, seat));
                let told = [&usual, &disturbed].map(|(_, all)| reading.objects(&all[seat], seat));
                for (name, Object { list, id, fields, .. }) in &one {
                    let causes = views.each_ref().map(|view| (reading.causes)(view, list, id));
                    if other.get(name).is_some_and(|it| it.fields == *fields)
                        && causes[0] == causes[1]
                    {
                        compared += 1;
                        let [one, other] =
                            told.each_ref().map(|it| it.get(name).map(|it| it.fields));
                        if one != other {
                            return Err(format!("seat {seat}, {name}: {one:?} became {other:?}"));
                        }
                    }
                }
            }
            Ok(())
        });
        assert!(compared > 0, "no object ever ended the same");
    }
}

/// The game one turn on, and each seat's reasons from its ledger as the server stores it.
fn play<R: Ruleset>(
    game: &TestGame<R>,
    orders: &BySeat<R::Orders>,
) -> (TestGame<R>, BySeat<Value>) {
    let (world, ledgers) =
        R::run_and_record(&game.setup, game.world.clone(), orders, &game.turn_dice());
    let reasons = ledgers.map(|_, ledger| {
        let bytes = rmp_serde::to_vec(ledger).expect("a ledger has a MessagePack form");
        json!(R::reasons(&rmp_serde::from_slice(&bytes).expect("a ledger reads back")))
    });
    (game.with_world(world), reasons)
}

/// Each plain value within an object, by its pointer. An empty list or object counts as none.
fn leaves(value: &Value) -> BTreeMap<String, &Value> {
    fn collect<'a>(value: &'a Value, at: String, all: &mut BTreeMap<String, &'a Value>) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| collect(it, format!("{at}/{key}"), all));
            }
            Value::Array(items) => {
                items.iter().zip(0..).for_each(|(it, key)| collect(it, format!("{at}/{key}"), all));
            }
            leaf => drop(all.insert(at, leaf)),
        }
    }
    let mut all = BTreeMap::new();
    collect(value, String::new(), &mut all);
    all
}
