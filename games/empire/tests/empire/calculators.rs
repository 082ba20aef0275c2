//! The calculators `empire_sector` and `empire_ship`.

use orrery_empire::Empire;
use orrery_empire::tables::{Item, SectorType, ShipType};
use orrery_ruleset::{Faults, Rolls, Ruleset, Secret};
use serde_json::{Map, Value, json};
use strum::VariantArray;

fn ask(kind: &str, input: &Value) -> Result<Value, Faults> {
    (Empire::CALCULATORS.iter().find(|calculator| calculator.kind == kind).unwrap().answer)(input)
}

#[test]
fn a_sector_and_a_ship_are_answered_in_full() {
    let bank = json!({"type": "bank", "efficiency": 100, "items": {"civ": 999, "food": 99, "dust": 52, "bar": 3}});
    let boat = json!({"type": "fb", "efficiency": 20, "items": {"civ": 300}});

    let bank = ask("empire_sector", &json!({"sector": bank})).unwrap();
    let boat =
        ask("empire_ship", &json!({"sector": {"resources": {"fertility": 50}}, "ship": boat}))
            .unwrap();

    assert_eq!(
        [&bank["items"]["bar"], &bank["items"]["rad"], &bank["budget"]["interest"]],
        [13, 0, 45]
    );
    assert_eq!(
        [&boat["items"]["food"], &boat["efficiency"], &boat["budget"]["building"]],
        [81, 80, 108]
    );
}

#[test]
fn impossible_questions_get_faults() {
    let sector =
        json!({"type": "sea", "planned_type": "mine", "items": {"civ": -1}, "plague_stage": 4});
    let ship = json!({"type": "fb", "efficiency": 19, "items": {"gun": 1}});
    let pointers = |kind, input| {
        Vec::from_iter(ask(kind, &input).unwrap_err().0.into_iter().map(|it| it.pointer))
    };

    assert_eq!(
        pointers("empire_sector", json!({"config": {"eatrate": [1, 0]}, "sector": sector})),
        ["/sector/items/civ", "/sector/plague_stage", "/sector/type", "/config/eatrate/1"]
    );
    assert_eq!(
        pointers("empire_ship", json!({"sector": {}, "ship": ship})),
        ["/ship/efficiency", "/ship/items/gun"]
    );
}

fn extreme(rolls: &mut Rolls, least: i64, most: i64) -> i64 {
    [least, most, most, most - 1, rolls.between(least, most)][rolls.index(5)].max(least)
}

#[test]
fn no_figures_within_the_limits_overflow_or_leave_a_negative_stock() {
    let rolls = &mut Secret::from_seed(1).contents_dice().rolls();
    let rates = [
        "fgrate",
        "fcrate",
        "eatrate",
        "babyeat",
        "obrate",
        "uwbrate",
        "bankint",
        "civtaxrate",
        "milpayrate",
    ];
    for _ in 0..2000 {
        let rate = |name: &str| {
            (name.to_owned(), json!([extreme(rolls, 1, 100_000), extreme(rolls, 10_000, 100_000)]))
        };
        let mut config = Map::from_iter(rates.map(rate));
        config.insert("etu".to_owned(), extreme(rolls, 1, 127).into());
        let mut figures = |names: &[&str], most| {
            Map::from_iter(names.iter().map(|&it| (it.to_owned(), extreme(rolls, 0, most).into())))
        };
        let nation = figures(&["tech", "research", "education"], 9_999_000);
        let resources = figures(&["mineral", "gold", "fertility", "oil", "uranium"], 100);
        let mut sector = figures(&["efficiency", "work_pct", "unrest", "plague_time"], 100);
        sector.extend(figures(&["plague_stage"], 3));
        let (kind, hull) =
            (rolls.pick(&SectorType::VARIANTS[1..]), *rolls.pick(ShipType::VARIANTS).unwrap());
        let mut items = |most: &dyn Fn(Item) -> i64| {
            Map::from_iter(
                Item::all().map(|it| (it.to_string(), extreme(rolls, 0, most(it)).into())),
            )
        };
        let ship = json!({"type": hull, "efficiency": 20, "items": items(&|item| hull.spec().capacity[item])});
        let fields = [
            ("type", json!(kind)),
            ("resources", json!(resources)),
            ("items", json!(items(&|_| 9999))),
        ];
        sector.extend(fields.map(|(name, value)| (name.to_owned(), value)));

        for (kind, input) in [
            ("empire_sector", json!({"config": config, "nation": nation, "sector": sector})),
            (
                "empire_ship",
                json!({"config": config, "sector": {"resources": resources}, "ship": ship}),
            ),
        ] {
            let answer = ask(kind, &input).unwrap();
            assert!(!answer.to_string().contains(":-"), "{input} gives {answer}");
        }
    }
}
