//! Amounts, counts, dates and lengths as points on a line, along which behaviour can change.

use std::sync::LazyLock;

use jiff::Span;
use jiff::civil::Date;
use regex::Regex;

use super::super::placeholder::regex;

const EPOCH: Date = Date::constant(1970, 1, 1);
const DATE_LENGTH: usize = "1970-01-01".len();
const SMALL_NUMBER: i64 = 10;
const LONG_TEXT: i64 = 300;
pub const MAX_TEXT_LENGTH: i64 = 5_000;

/// A number in hundredths, so that money is exact.
pub type Hundredths = i64;

/// `None` past a thousand million, where no business limit lies and arithmetic could overflow.
pub fn hundredths(written: &str) -> Option<Hundredths> {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^-?(0|[1-9][0-9]*|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]+)?$"));
    let number: f64 = NUMBER
        .find(written)?
        .as_str()
        .replace(',', "")
        .parse()
        .ok()?;
    (number.abs() <= 1e9).then(|| (number * 100.0).round() as i64)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// In hundredths.
    Amount,
    Whole,
    /// In days.
    Date,
    /// Of a text.
    Length,
}

impl Scale {
    /// Any number counts as whole until it is known to take a fraction.
    pub fn of(value: &str) -> Self {
        match hundredths(value) {
            Some(_) if value.contains('.') => Self::Amount,
            Some(_) => Self::Whole,
            None if Self::Date.point(value).is_some() => Self::Date,
            None => Self::Length,
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Amount | Self::Whole)
    }

    pub fn point(self, value: &str) -> Option<i64> {
        match self {
            Self::Amount | Self::Whole => self.of_number(hundredths(value)?),
            Self::Date => {
                let date: Date = value.get(..DATE_LENGTH)?.parse().ok()?;
                Some((date - EPOCH).get_days().into())
            }
            Self::Length => Some(value.chars().count() as i64),
        }
    }

    /// Where a number from the code or a message lies.
    pub fn of_number(self, number: Hundredths) -> Option<i64> {
        match self {
            Self::Amount => Some(number),
            Self::Whole | Self::Length => Some(number / 100),
            Self::Date => None,
        }
    }

    /// Keeps what it can of `model`: the time of day, or the end of a text.
    pub fn value(self, point: i64, model: &str) -> Option<String> {
        Some(match self {
            Self::Amount if point % 100 == 0 => (point / 100).to_string(),
            Self::Amount => format!("{:.2}", point as f64 / 100.0),
            Self::Whole => point.to_string(),
            Self::Date => {
                let date = EPOCH.checked_add(Span::new().try_days(point).ok()?).ok()?;
                format!("{date}{}", model.get(DATE_LENGTH..)?)
            }
            Self::Length if (0..=MAX_TEXT_LENGTH).contains(&point) => {
                let from_end = model.chars().rev().chain(std::iter::repeat('a'));
                let letters = Vec::from_iter(from_end.take(point as usize));
                letters.into_iter().rev().collect()
            }
            Self::Length => return None,
        })
    }

    /// Points spread over the range that a value like this one could have.
    pub fn ladder(self, usual: i64) -> Vec<i64> {
        let unit = self.of_number(100).unwrap_or(1);
        let size = usual.abs().max(unit);
        match self {
            // A small number often stands for a class or a kind.
            Self::Whole if size < SMALL_NUMBER => {
                (-1..=SMALL_NUMBER).chain([size * 10, size * 50]).collect()
            }
            Self::Amount | Self::Whole => {
                vec![
                    -1,
                    0,
                    1,
                    size / 10,
                    size / 3,
                    size * 3,
                    size * 10,
                    size * 50,
                ]
            }
            Self::Date => [-25_000, -365, -30, -1, 1, 30, 365, 25_000]
                .map(|days| usual + days)
                .into(),
            Self::Length => vec![0, 1, LONG_TEXT],
        }
    }
}

/// The next point to try for a limit between `low` and `high`. Limits are mostly round numbers, so
/// the roundest come first, and then the points next to them.
pub fn between(low: i64, high: i64) -> Option<i64> {
    let steps = (0..12).rev().map(|power| 10_i64.pow(power));
    for step in steps.filter(|_| high - low > 1) {
        let (first, last) = (low.div_euclid(step) + 1, (high - 1).div_euclid(step));
        if first <= last {
            return Some(first.midpoint(last) * step);
        }
        match (low % step, high % step) {
            _ if step < 100 => {}
            (0, _) => return Some(low + 1),
            (_, 0) => return Some(high - 1),
            _ => {}
        }
    }
    None
}
