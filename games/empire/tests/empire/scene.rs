//! A small world that a test lays out by hand.

use std::ops::{Index, IndexMut};

use orrery_empire::map::{Grid, Spot};
use orrery_empire::model::{Level, Nation, Sector, Ship, ShipNumber, Stock, World};
use orrery_empire::orders::Orders;
use orrery_empire::tables::{Item, SectorType, ShipType};
use orrery_empire::turn::{self, Context};
use orrery_empire::view::View;
use orrery_empire::{Empire, Rate, Settings, Setup};
use orrery_ruleset::{BySeat, Dice, Ruleset, Seat, Secret, Team, Timeline, read_json};
use serde_json::{Value, json};

pub(crate) const GRID: Grid = Grid { height: 20 };
pub(crate) const CAPITALS: [[i32; 2]; 3] = [[-18, -8], [-8, -8], [2, -8]];

/// Three nations on an empty sea, each with $10000 and a far capital. All count from one origin.
#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) settings: Settings,
    pub(crate) teams: [Option<Team>; 3],
    pub(crate) world: World,
    pub(crate) seed: u64,
}

pub(crate) fn spot([x, y]: [i32; 2]) -> Spot {
    GRID.spot(x, y)
}

impl Scene {
    pub(crate) fn new() -> Self {
        let settings = Settings { bad_weather_pct: 0, ..Settings::default() };
        let world = World::new(GRID, &BySeat::from_fn(3, |_| spot([0, 0])));
        let mut scene = Self { settings, teams: [None; 3], world, seed: 0 };
        for (seat, at) in (1..).zip(CAPITALS) {
            scene.own(seat, at, SectorType::Capital, &[(Item::Civ, 100), (Item::Food, 999)]);
            let nation = scene.nation(seat);
            (nation.capital, nation.money, nation.btu) = (Some(spot(at)), 10_000, 640);
        }
        scene
    }

    /// The same, where nobody eats or is born, so that stocks change only by what is tested.
    pub(crate) fn still() -> Self {
        let mut scene = Self::new();
        let rules = &mut scene.settings;
        [rules.eatrate, rules.obrate, rules.uwbrate] = [Rate([0, 1]); 3];
        scene
    }

    pub(crate) fn wilderness(&mut self, places: &[[i32; 2]]) {
        places.iter().for_each(|&at| self[at] = Sector::new(SectorType::Wilderness));
    }

    /// A sector with efficiency 100 and mobility 100.
    pub(crate) fn own(
        &mut self,
        seat: u8,
        at: [i32; 2],
        kind: SectorType,
        items: &[(Item, i64)],
    ) -> &mut Sector {
        let (owner, items) = (Some(Seat(seat)), Stock::of(items));
        self[at] = Sector {
            owner,
            loyal_to: owner,
            efficiency: 100,
            mobility: 100,
            items,
            ..Sector::new(kind)
        };
        &mut self[at]
    }

    /// A ship with efficiency 100, mobility 100 and technology 100, which makes its tech factor ½.
    pub(crate) fn launch(
        &mut self,
        seat: u8,
        at: [i32; 2],
        kind: ShipType,
        items: &[(Item, i64)],
    ) -> &mut Ship {
        let hull = Ship::new(kind, Level::whole(100), spot(at));
        let ship = Ship { efficiency: 100, mobility: 100, items: Stock::of(items), ..hull };
        let number = self.nation(seat).launch(ship);
        self.ship(seat, number.0)
    }

    pub(crate) fn nation(&mut self, seat: u8) -> &mut Nation {
        &mut self.world.nations[Seat(seat)]
    }

    pub(crate) fn ship(&mut self, seat: u8, number: u32) -> &mut Ship {
        self.nation(seat).ships.get_mut(&ShipNumber(number)).expect("the ship is afloat")
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup::new(&self.settings, &self.world, self.teams.into_iter().collect())
    }

    pub(crate) fn view(&self, seat: u8) -> View {
        Empire::view(&self.setup(), &self.world, Seat(seat))
    }

    /// Runs the phases before the update, on a list of orders for each seat from 1.
    pub(crate) fn obey(&mut self, lists: &[Value]) {
        let (setup, orders) = (self.setup(), self.checked(lists));
        turn::obey(&Context::new(&setup, &self.dice()), &mut self.world, &orders);
    }

    pub(crate) fn update(&mut self) {
        self.obey(&[]);
        turn::update(&Context::new(&self.setup(), &self.dice()), &mut self.world);
        self.world.turn = self.world.turn.next();
    }

    /// Runs a whole turn, with the governors.
    pub(crate) fn play(&mut self, lists: &[Value]) {
        let (setup, orders) = (self.setup(), self.checked(lists));
        let orders =
            orders.map(|seat, orders| Empire::govern(&setup, &self.view(seat.0), orders.clone()));
        self.world = Empire::run(&setup, self.world.clone(), &orders, &self.dice());
    }

    /// Each order's result, such as `partial 40 no_mobility`.
    pub(crate) fn results(&self, seat: u8) -> Vec<String> {
        let word = |value: Value| value.as_str().unwrap_or_default().to_owned();
        let results = self.view(seat).results.into_iter().map(|report| report.result);
        results
            .map(|it| {
                format!("{} {} {}", word(json!(it.status)), it.amount, word(json!(it.reason)))
                    .trim()
                    .to_owned()
            })
            .collect()
    }

    pub(crate) fn reports(&self, seat: u8) -> Vec<String> {
        self.view(seat).reports.into_iter().map(|report| report.text).collect()
    }

    pub(crate) fn news(&self) -> Vec<String> {
        self.view(1).news.into_iter().map(|report| report.text).collect()
    }

    pub(crate) fn stocks<const N: usize>(&self, item: Item, places: [[i32; 2]; N]) -> [i64; N] {
        places.map(|at| self[at].items[item])
    }

    fn checked(&self, lists: &[Value]) -> BySeat<Orders> {
        BySeat::from_fn(3, |Seat(seat)| {
            let list = lists.get(usize::from(seat) - 1).cloned().unwrap_or(json!([]));
            let orders = read_json(json!({"orders": list})).unwrap();
            Empire::check(&self.setup(), &self.view(seat), &orders).unwrap();
            orders
        })
    }

    fn dice(&self) -> Dice {
        Secret::from_seed(self.seed).turn_dice(Timeline(0), self.world.turn)
    }
}

impl Index<[i32; 2]> for Scene {
    type Output = Sector;

    fn index(&self, at: [i32; 2]) -> &Sector {
        &self.world.sectors[spot(at)]
    }
}

impl IndexMut<[i32; 2]> for Scene {
    fn index_mut(&mut self, at: [i32; 2]) -> &mut Sector {
        &mut self.world.sectors[spot(at)]
    }
}
