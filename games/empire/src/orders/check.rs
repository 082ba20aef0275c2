//! The faults of form that the types alone do not rule out.

use std::ops::RangeInclusive;

use orrery_ruleset::{Faults, Pointer, Seat};

use super::{
    Comparison, Condition, Field, Figure, Fire, Goals, Op, Operand, Order, Orders, Sectors,
};
use crate::map::Position;
use crate::model::Stock;
use crate::settings::Setup;
use crate::tables::Item;

const MAX_TELEGRAMS: usize = 20;
const MAX_CONDITIONS: usize = 10;
const MAX_STAFFINGS: usize = 10;
const MAX_MEMO: usize = 10_000;

pub(crate) fn check(setup: &Setup, orders: &Orders) -> Result<(), Faults> {
    let mut form = Form { setup, faults: Faults::default() };
    let list = Pointer::Root.key("orders");
    if form.count(list, orders.orders.len(), 0..=Orders::MAX, "orders") {
        let telegrams = orders.orders.iter().filter(|order| order.op() == Op::Telegram).count();
        form.count(list, telegrams, 0..=MAX_TELEGRAMS, "telegrams");
        for (index, order) in orders.orders.iter().enumerate() {
            form.order(list.index(index), order);
        }
    }
    if let Some(goals) = &orders.goals {
        form.goals(Pointer::Root.key("goals"), goals);
    }
    if let Some(memo) = &orders.memo {
        form.count(Pointer::Root.key("memo"), memo.chars().count(), 0..=MAX_MEMO, "characters");
    }
    form.faults.or(())
}

struct Form<'a> {
    setup: &'a Setup,
    faults: Faults,
}

impl Form<'_> {
    fn order(&mut self, at: Pointer<'_>, order: &Order) {
        match order {
            Order::Telegram(draft) => draft.check(self.setup.teams.count(), at, &mut self.faults),
            Order::Declare(order) => self.nation(at, order.nation),
            Order::Move(super::Move { from, to, amount, .. })
            | Order::Attack(super::Attack { from, to, amount }) => {
                self.position(at.key("from"), *from);
                self.position(at.key("to"), *to);
                self.amount(at, *amount);
            }
            Order::Build(order) => self.position(at.key("at"), order.at),
            Order::Load(order) | Order::Unload(order) => self.amount(at, order.amount),
            Order::Explore(order) => {
                if !matches!(order.item, Item::Civ | Item::Mil) {
                    let detail = format_args!("must be civ or mil, not {}", order.item);
                    self.faults.add(at.key("item"), detail);
                }
                self.position(at.key("from"), order.from);
                self.amount(at, order.amount);
            }
            Order::Fire(order) => self.fire(at, order),
            Order::Assault(order) => {
                self.position(at.key("to"), order.to);
                self.amount(at, order.amount);
            }
            Order::Designate(order) => self.sectors(at, &order.sectors),
            Order::Threshold(order) => {
                self.sectors(at, &order.sectors);
                self.faults.within(at.key("amount"), order.amount, 0..=Stock::MAX);
            }
            Order::Distribute(order) => {
                self.sectors(at, &order.sectors);
                self.position(at.key("center"), order.center.unwrap_or_default());
            }
            Order::Deliver(order) => {
                self.sectors(at, &order.sectors);
                self.faults.within(at.key("threshold"), order.threshold, 0..=Stock::MAX);
            }
            Order::Capital(order) => self.position(at.key("at"), order.at),
            Order::Navigate(_) | Order::Pass(_) => {}
        }
    }

    fn fire(&mut self, at: Pointer<'_>, fire: &Fire) {
        if fire.ship.is_some() == fire.from.is_some() {
            self.faults.add(at, "must have either `ship` or `from`");
        }
        if fire.at.is_some() == fire.target.is_some() {
            self.faults.add(at, "must have either `at` or `target`");
        }
        self.position(at.key("from"), fire.from.unwrap_or_default());
        self.position(at.key("at"), fire.at.unwrap_or_default());
        if let Some(target) = &fire.target {
            self.nation(at.key("target"), target.nation);
        }
        self.faults.within(at.key("rounds"), fire.rounds, 1..=self.setup.settings.fire_rounds);
    }

    fn goals(&mut self, goals_at: Pointer<'_>, goals: &Goals) {
        let list = goals_at.key("staff");
        if self.count(list, goals.staff.len(), 0..=MAX_STAFFINGS, "entries") {
            for (index, staffing) in goals.staff.iter().enumerate() {
                self.sectors(list.index(index), &staffing.sectors);
                self.faults.within(list.index(index).key("civ"), staffing.civ, 1..=Stock::PLENTY);
            }
        }
    }

    fn sectors(&mut self, parent: Pointer<'_>, sectors: &Sectors) {
        let at = parent.key("sectors");
        match sectors {
            Sectors::List(list) => {
                if self.count(at, list.len(), 1..=Sectors::MAX_LISTED, "positions") {
                    for (index, &position) in list.iter().enumerate() {
                        self.position(at.index(index), position);
                    }
                }
            }
            Sectors::Selection(selection) => {
                let list = at.key("where");
                if self.count(list, selection.conditions.len(), 0..=MAX_CONDITIONS, "conditions") {
                    for (index, condition) in selection.conditions.iter().enumerate() {
                        self.condition(list.index(index), condition);
                    }
                }
            }
        }
    }

    fn condition(&mut self, at: Pointer<'_>, condition: &Condition) {
        let (fits, wanted) = match condition.field {
            Field::Figure(Figure::Type | Figure::PlannedType) => {
                (matches!(condition.value, Operand::Type(_)), "a sector type")
            }
            Field::Figure(Figure::Coastal | Figure::Conquered) => {
                (matches!(condition.value, Operand::Flag(_)), "true or false")
            }
            _ => (matches!(condition.value, Operand::Number(_)), "a number"),
        };
        if !fits {
            self.faults.add(at.key("value"), format_args!("must be {wanted} for this field"));
        } else if !matches!(condition.value, Operand::Number(_))
            && !matches!(condition.op, Comparison::Equal | Comparison::Unequal)
        {
            self.faults.add(at.key("op"), "must be = or != for this field");
        }
    }

    fn position(&mut self, at: Pointer<'_>, position: Position) {
        if (position.0[0] ^ position.0[1]) & 1 != 0 {
            self.faults.add(at, format_args!("{position} is no sector: x + y must be even"));
        }
    }

    fn amount(&mut self, parent: Pointer<'_>, amount: i64) {
        self.faults.within(parent.key("amount"), amount, 1..=Stock::MAX);
    }

    fn nation(&mut self, parent: Pointer<'_>, nation: Seat) {
        self.faults.within(parent.key("nation"), nation.0, 1..=self.setup.teams.count());
    }

    /// Says whether `count` is in range, and adds a fault if not.
    fn count(
        &mut self,
        at: Pointer<'_>,
        count: usize,
        range: RangeInclusive<usize>,
        of: &str,
    ) -> bool {
        let fits = range.contains(&count);
        if !fits {
            let (least, most) = range.into_inner();
            self.faults.add(at, format_args!("must have {least} to {most} {of}, has {count}"));
        }
        fits
    }
}
