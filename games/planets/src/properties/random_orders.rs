//! Orders of every kind, drawn blindly and then cut down to what the check accepts.

use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Rolls, Seat};
use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::melee::{any_design, any_seat, some};
use crate::Planets;
use crate::model::{BaseMission, Mission};
use crate::orders::{Orders, sound_part};
use crate::view::{PlanetView, ShipView, View};

const SHIP_CODES: &str = "HYP WRT WRS pop trg cln mkt lfm msc mdh md1 mi3 gs1 gs5 btt btf btm bdm ald nat NTP nbr abc abc";
const PLANET_CODES: &str = "ATT NUK bum con dmp PB1 PB2 mfa abc abc";

struct Drafter<'a> {
    game: &'a TestGame<Planets>,
    view: &'a View,
    rolls: Rolls,
}

pub(super) fn valid(game: &TestGame<Planets>, seat: Seat) -> Orders {
    let view = game.view(seat);
    let rolls = game.bot_dice().fork("random orders").rolls_for(seat.0.into());
    let draft = serde_json::from_value(Drafter { game, view: &view, rolls }.orders()).unwrap();
    let rest = sound_part(&game.setup, &view, &draft).orders;
    assert!(rest.ships.len() == draft.ships.len(), "more than the faulty fields was struck out");
    rest
}

impl Drafter<'_> {
    fn orders(&mut self) -> Value {
        let view = self.view;
        let planets: Vec<_> = view
            .planets
            .iter()
            .filter(|it| it.owner == Some(view.seat))
            .map(|it| self.planet(it))
            .collect();
        let ships: Vec<_> =
            view.ships.iter().filter(|it| it.owner == view.seat).map(|it| self.ship(it)).collect();
        let mut offer = json!({});
        for level in ["ships", "planets", "mines", "combat", "vision"] {
            offer[level] = self.word("no conditional yes");
        }
        // Neighbours in number, so that offers meet.
        let ally = ((view.seat.0 - 1) ^ 1) + 1;
        let alliances = json!([{"seat": ally, "offer": self.rolls.chance(80).then_some(offer)}]);
        let messages = json!([{"to": [any_seat(&mut self.rolls)], "text": "Hello", "anonymous": self.rolls.chance(30)}]);
        json!({"planets": planets, "ships": ships, "alliances": alliances, "messages": messages})
    }

    fn planet(&mut self, planet: &PlanetView) -> Value {
        let list = &self.game.setup.ship_list;
        let hull = &list[*self.rolls.pick(list.hulls_of(self.view.race)).unwrap()];
        let design = any_design(hull, &mut self.rolls);
        let mut shipyard = json!({});
        shipyard[self.word("fix recycle").as_str().unwrap()] = self.ship_at(planet.x, planet.y);
        let starbase = json!({
            "tech": {"hull": 10, "engine": self.up_to(10)},
            "buy": {"torpedoes": {"6": self.up_to(20)}, "beams": {"4": self.up_to(10)}},
            "buy_fighters": self.up_to(10), "buy_defense": self.up_to(50),
            "mission": self.variant::<BaseMission>(), "shipyard": self.rolls.chance(20).then_some(shipyard),
            "build_order": design, "buy_missing": true,
        });
        let orders = json!({
            "colonist_tax": self.up_to(100), "native_tax": self.up_to(100), "sell_supplies": self.up_to(500),
            "friendly_code": self.word(PLANET_CODES), "starbase": starbase, "give_to": self.rarely_a_seat(),
            "build": {"mines": self.up_to(50), "factories": self.up_to(50), "defense": self.up_to(20), "starbase": true},
            "goals": {"build": {"mines": self.up_to(300)}, "colonist_tax": self.word("safe growth"), "native_tax": self.word("safe growth"), "repeat_build": design},
        });
        self.thin_out(orders, json!(planet.id))
    }

    fn ship(&mut self, ship: &ShipView) -> Value {
        let sites = &self.game.setup.planets;
        let [site, other] = [(); 2].map(|()| self.rolls.pick(sites).unwrap());
        let near = json!({"x": site.x + self.up_to(4), "y": site.y - self.up_to(4)});
        let far =
            json!({"x": ship.x + self.rolls.between(-400, 400), "y": ship.y + self.up_to(350)});
        let stops = [site, other]
            .map(|site| json!({"planet": site.id, "load": {"clans": 50}, "unload": {"clans": 9}}));
        let orders = json!({
            "name": "Random", "warp": self.up_to(9), "primary_enemy": any_seat(&mut self.rolls),
            "waypoints": if self.rolls.chance(75) { json!([near, far]) } else { json!([far]) },
            "friendly_code": self.word(SHIP_CODES), "give_to": self.rarely_a_seat(),
            "chunnel_to": self.rolls.pick(&self.view.ships).unwrap().id,
            "unload": self.cargo(), "load": self.cargo(), "jettison": self.cargo(),
            "transfers": [{"to": self.ship_at(ship.x, ship.y), "cargo": self.cargo()}],
            "route": self.rolls.chance(20).then(|| json!({"stops": stops})),
        });
        let mut orders = self.thin_out(orders, json!(ship.id));
        orders["mission"] = match self.rolls.below(10) {
            0..2 => json!(Mission::special_of(self.view.race)),
            2..7 => self.word("tow intercept cloak lay_mines mine_sweep kill"),
            _ => self.variant::<Mission>(),
        };
        match orders["mission"].as_str().unwrap() {
            "intercept" => orders["target"] = json!(self.rolls.pick(&self.view.ships).unwrap().id),
            name if name == "tow" || name.starts_with("transfer") => {
                orders["target"] = self.ship_at(ship.x, ship.y)
            }
            "beam_up_multiple" => {
                orders["goods"] = json!({"clans": self.up_to(10_000), "neutronium": 50})
            }
            _ if self.rolls.chance(10) => orders["amount"] = json!(self.up_to(10)),
            _ => {}
        }
        orders
    }

    /// Keeps about half of the fields.
    fn thin_out(&mut self, mut orders: Value, id: Value) -> Value {
        orders.as_object_mut().unwrap().retain(|_, _| self.rolls.chance(55));
        orders["id"] = id;
        orders
    }

    fn cargo(&mut self) -> Value {
        let mut cargo = json!({});
        let good = self.word("fuel tritanium duranium molybdenum clans clans supplies megacredits torpedoes fighters");
        cargo[good.as_str().unwrap()] = json!(self.up_to(30));
        cargo
    }

    fn ship_at(&mut self, x: i64, y: i64) -> Value {
        let here: Vec<_> =
            self.view.ships.iter().filter(|ship| (ship.x, ship.y) == (x, y)).collect();
        json!(self.rolls.pick(&here).map_or(1, |ship| ship.id.0))
    }

    fn rarely_a_seat(&mut self) -> Option<Seat> {
        self.rolls.chance(15).then(|| any_seat(&mut self.rolls))
    }

    fn variant<T: PartialSchema>(&mut self) -> Value {
        self.rolls.pick(json!(T::schema())["enum"].as_array().unwrap()).unwrap().clone()
    }

    fn word(&mut self, words: &str) -> Value {
        json!(self.rolls.pick(&words.split(' ').collect::<Vec<_>>()))
    }

    fn up_to(&mut self, most: i64) -> i64 {
        some(&mut self.rolls, most)
    }
}
