//! Parses the values of `--average` and `--handicap`, which may be a pair such as `166,150`.

use bowling_helper::internal::AVERAGES;
use std::str::FromStr;

/// The largest handicap that is accepted. It is high enough to express a lead that is carried over
/// from team-mates or earlier games.
const MAX_HANDICAP: u16 = 9999;

fn value<T: FromStr>(text: &str, is_valid: impl Fn(&T) -> bool) -> Option<T> {
    text.trim().parse().ok().filter(is_valid)
}

fn pair<T: FromStr>(text: &str, is_valid: impl Fn(&T) -> bool) -> Option<[T; 2]> {
    let (first, second) = text.split_once(',')?;
    Some([value(first, &is_valid)?, value(second, &is_valid)?])
}

pub fn handicaps(text: &str) -> Result<[u16; 2], String> {
    pair(text, |&pins| pins <= MAX_HANDICAP).ok_or(format!(
        "write two numbers from 0 to {MAX_HANDICAP}, as in 31,0"
    ))
}

pub fn averages(text: &str) -> Result<[f64; 2], String> {
    let (low, high) = AVERAGES.into_inner();
    pair(text, |average| AVERAGES.contains(average)).ok_or(format!(
        "write two averages from {low} to {high}, as in 166,150"
    ))
}

pub fn average(text: &str) -> Result<f64, String> {
    let (low, high) = AVERAGES.into_inner();
    let average = value(text, |average| AVERAGES.contains(average));
    average.ok_or(format!("an average is from {low} to {high}"))
}
