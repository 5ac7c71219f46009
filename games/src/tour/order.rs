//! The order in which a search tries the knight's eight moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::typed;

type Steps = [(i8, i8); 8];

const USUAL: Steps = [(2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1)];

/// Each of the eight moves once, as (columns right, rows down). It also breaks Warnsdorff's ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Steps")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number][] | string"))]
pub struct Order(Steps);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an order names each of the eight moves once")]
pub struct BadOrder;

impl Order {
    pub fn steps(self) -> [(i8, i8); 8] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(USUAL)
    }
}

impl TryFrom<Steps> for Order {
    type Error = BadOrder;

    fn try_from(steps: Steps) -> Result<Self, BadOrder> {
        USUAL.iter().all(|step| steps.contains(step)).then_some(Self(steps)).ok_or(BadOrder)
    }
}

impl From<Order> for Steps {
    fn from(order: Order) -> Self {
        order.0
    }
}

/// JSON may also give an order as a person types it.
impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "an order is eight steps, or a text")]
        enum Given {
            Steps(Steps),
            Typed(String),
        }

        let given = match deserializer.is_human_readable() {
            true => Given::deserialize(deserializer)?,
            false => Given::Steps(Steps::deserialize(deserializer)?),
        };
        match given {
            Given::Steps(steps) => steps.try_into(),
            Given::Typed(text) => text.parse(),
        }
        .map_err(de::Error::custom)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|(right, down)| format!("({right},{down})")).join(" "))
    }
}

impl FromStr for Order {
    type Err = BadOrder;

    /// Reads eight steps, `(2,-1) (1,-2) …`, or their places in the usual order, `87654321`.
    fn from_str(text: &str) -> Result<Self, BadOrder> {
        let plain = typed::plain(text).replace('−', "-");
        let words = plain.split(|c: char| c.is_whitespace() || "()[]{},;".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let steps: Option<Vec<(i8, i8)>> = if words.len() == 16 {
            let step = |pair: &[&str]| Some((pair[0].parse().ok()?, pair[1].parse().ok()?));
            words.chunks(2).map(step).collect()
        } else {
            let step = |digit: u8| USUAL.get(usize::from(digit.checked_sub(b'1')?)).copied();
            words.concat().bytes().map(step).collect()
        };
        steps.and_then(|steps| Steps::try_from(steps).ok()).ok_or(BadOrder)?.try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_is_read_as_steps_or_as_places() {
        let backwards: Order = "87654321".parse().unwrap();
        assert_eq!(backwards.steps()[..2], [(2, 1), (1, 2)]);
        assert_eq!(backwards.to_string().parse(), Ok(backwards));
        assert_eq!("1,2,3,4,5,6,7,8".parse(), Ok(Order::default()));
    }

    #[test]
    fn every_move_must_be_there_once() {
        let bishop = Order::default().to_string().replace("(2,1)", "(2,2)");
        for typed in ["", "1234567", "12345677", "123456789", "02345678", &bishop] {
            assert_eq!(typed.parse::<Order>(), Err(BadOrder), "{typed}");
        }
    }
}
