//! One order: an object whose `op` says which other fields it has.

use orrery_ruleset::Draft;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value};
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{ops::*, read_part};

/// Declares the orders once for the type, its reader and its schema.
macro_rules! orders {
    ($($op:ident($fields:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(tag = "op", rename_all = "snake_case")]
        pub enum Order {
            $($op($fields),)*
        }

        /// An order's name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum Op {
            $($op,)*
        }

        impl Order {
            pub fn op(&self) -> Op {
                match self {
                    $(Self::$op(_) => Op::$op,)*
                }
            }

            fn read<E: de::Error>(op: Op, fields: Value) -> Result<Self, E> {
                match op {
                    $(Op::$op => read_part(fields).map(Self::$op),)*
                }
            }
        }

        impl PartialSchema for Order {
            fn schema() -> RefOr<Schema> {
                OneOfBuilder::new()$(.item(with_op(Op::$op, <$fields>::schema())))*.into()
            }
        }

        impl ToSchema for Order {
            fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
                $(<$fields as ToSchema>::schemas(schemas);)*
            }
        }
    };
}

orders! {
    Telegram(Draft),
    Declare(Declare),
    Move(Move),
    Build(Build),
    Load(Cargo),
    Unload(Cargo),
    Explore(Explore),
    Navigate(Navigate),
    Fire(Fire),
    Attack(Attack),
    Assault(Assault),
    Designate(Designate),
    Threshold(Threshold),
    Distribute(Distribute),
    Deliver(Deliver),
    Capital(Capital),
    Pass(Pass),
}

impl Order {
    /// What it costs to give the order, whatever comes of it.
    pub fn btu(&self) -> i64 {
        match self {
            Self::Telegram(_) | Self::Capital(_) | Self::Pass(_) => 0,
            Self::Declare(_) => 2,
            Self::Attack(_) | Self::Assault(_) => 3,
            Self::Fire(fire) => fire.rounds,
            _ => 1,
        }
    }

    /// Whether an order of the logistics phase waits for the administration phase.
    pub(crate) fn is_late(&self) -> bool {
        match self {
            Self::Move(Move { late, .. })
            | Self::Build(Build { late, .. })
            | Self::Load(Cargo { late, .. })
            | Self::Unload(Cargo { late, .. }) => *late,
            _ => false,
        }
    }
}

impl Op {
    pub(crate) fn needs_capital(self) -> bool {
        self.needs_money()
            || matches!(
                self,
                Self::Declare | Self::Move | Self::Load | Self::Unload | Self::Navigate
            )
    }

    pub(crate) fn needs_money(self) -> bool {
        matches!(self, Self::Build | Self::Explore | Self::Fire | Self::Attack | Self::Assault)
    }

    pub(crate) fn ends_sanctuary(self) -> bool {
        !matches!(self, Self::Telegram | Self::Declare | Self::Pass)
    }
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let op = fields.remove("op").ok_or_else(|| de::Error::missing_field("op"))?;
        let op = Op::deserialize(op).map_err(|error| de::Error::custom(format!("op: {error}")))?;
        Self::read(op, Value::Object(fields))
    }
}

/// Puts `op` among the fields. A derived schema would put it beside them, where an object that
/// refuses unknown fields refuses it too.
fn with_op(op: Op, mut fields: RefOr<Schema>) -> RefOr<Schema> {
    if let RefOr::T(Schema::Object(object)) = &mut fields {
        let name =
            ObjectBuilder::new().schema_type(Type::String).enum_values(Some([op.to_string()]));
        object.title = Some(op.to_string());
        object.properties.insert("op".to_owned(), name.into());
        object.required.push("op".to_owned());
    }
    fields
}
