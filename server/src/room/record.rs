//! Facts to rows and back. Restart, history and export are all this one fold.

use serde_json::{Map, Value};

use super::{Damage, Kind};
use crate::store::FactRow;

/// The shape of the facts that this version writes. A fact may gain fields that have defaults;
/// any other change needs a new number, and a reader for the old one in [`fact_of`].
const VERSION: u32 = 1;

/// The rows for those of `facts` that are stored.
pub fn rows<K: Kind>(facts: &[K::Fact]) -> Vec<FactRow> {
    let row = |fact| {
        let (kind, fields) = match serde_json::to_value(fact).expect("facts are plain data") {
            Value::String(kind) => (kind, Value::Null),
            Value::Object(tagged) => tagged.into_iter().next().expect("a variant has a name"),
            other => unreachable!("a fact is an enum, not {other}"),
        };
        FactRow { kind, version: VERSION, json: fields.to_string() }
    };
    facts.iter().filter(|fact| K::is_stored(fact)).map(row).collect()
}

pub fn fold<K: Kind>(rows: &[FactRow]) -> Result<K, Damage> {
    let (first, rest) = rows.split_first().ok_or_else(|| Damage::of("no facts"))?;
    let mut state = K::open(&fact_of::<K>(first)?)?;
    for row in rest {
        state.evolve(&fact_of::<K>(row)?)?;
    }
    Ok(state)
}

fn fact_of<K: Kind>(row: &FactRow) -> Result<K::Fact, Damage> {
    if row.version != VERSION {
        return Err(Damage(format!("a {} fact of version {}", row.kind, row.version)));
    }
    let fields = serde_json::from_str(&row.json).map_err(Damage::of)?;
    let tagged = Map::from_iter([(row.kind.clone(), fields)]);
    serde_json::from_value(Value::Object(tagged)).map_err(Damage::of)
}
