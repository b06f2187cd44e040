//! Fast paths for floats that can be parsed or formatted exactly with a few integer operations. All
//! other floats are left to `std`.
//!
//! `3.25` is read as 325 / 100. Both are exact as floats, and a division is rounded correctly.
//!
//! A float is a whole number over a power of two: 3.25 is 13 / 2². To write it with three places,
//! 13 · 1000 is shifted right by 2, which gives the digits 3250.

use super::digits::{POWERS, WINDOW, format_digits, parse_digits};
use std::convert::TryFrom;
use std::fmt;

/// The number of bits in the fraction (mantissa) field of an `f64`.
const FRACTION: u32 = 52;
/// The bias of an `f64`'s exponent field: the value of that field for numbers from 1 up to 2.
const EXPONENT_BIAS: u32 = 1023;

/// Parses a decimal number of up to 15 digits that starts at `text[1]`, and returns it with the
/// index after its end.
///
/// For example, `3.25` is computed as 325 / 100. With so few digits, both numbers are exact as
/// `f64`, so the division rounds correctly.
#[inline(always)]
pub fn parse_short(text: &[u8; 2 * WINDOW]) -> Option<(f64, usize)> {
    let is_negative = text[1] == b'-';
    let start = 1 + usize::from(is_negative);
    let (whole, point) = parse_digits(text.first_chunk()?, start)?;
    let (fraction, after) = match text[point] {
        b'.' => parse_digits(text[point..].first_chunk()?, 1)?,
        _ => (0, 0),
    };
    let scale = POWERS[after.saturating_sub(1)];
    let end = point + after;
    let digits = whole.wrapping_mul(scale).wrapping_add(fraction);
    let size = digits as i64 as f64 / scale as i64 as f64;
    let number = f64::from_bits(size.to_bits() | u64::from(is_negative) << 63);
    (end - start <= 15 + usize::from(after > 0)).then_some((number, end))
}

/// A float that is displayed with a fixed number of decimal places, exactly as `{:.places$}` would
/// display it. It is created by [`fixed`].
#[derive(Clone, Copy, Debug)]
pub struct Fixed {
    number: f64,
    places: usize,
}

/// Wraps `number` so that it is displayed with `places` digits after the decimal point. This is
/// several times as fast as `{:.6}`, and respects a format's width, fill, alignment and sign in the
/// same way.
///
/// ```
/// assert_eq!(common::fixed(2.0 / 3.0, 6).to_string(), "0.666667");
/// ```
pub fn fixed(number: f64, places: usize) -> Fixed {
    Fixed { number, places }
}

impl Fixed {
    /// Returns the absolute value times 10^`places`, rounded to an integer: 3.25 with three places
    /// is 3250. Returns `None` if the number is too large, or lies exactly halfway between two
    /// results.
    fn units(self) -> Option<u64> {
        let bits = self.number.abs().to_bits();
        let exponent = (bits >> FRACTION) as u32;
        let whole = bits % (1 << FRACTION) + (1 << FRACTION);
        // Shift by one bit less than the float's power of two, to keep the bit that decides the
        // rounding.
        let shift = (EXPONENT_BIAS + FRACTION).checked_sub(exponent + 1)?;
        let product = u128::from(whole) * u128::from(*POWERS.get(self.places)?);
        let is_tie = product.trailing_zeros() == shift;
        if is_tie {
            return None;
        }
        let halves = u64::try_from(product.checked_shr(shift).unwrap_or(0)).ok()?;
        Some(halves / 2 + halves % 2)
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, places } = *self;
        let is_bare = f.width().is_none() && !f.sign_plus();
        let (Some(units), 1..=18, true) = (self.units(), places, is_bare) else {
            if !number.is_finite() {
                return fmt::Display::fmt(&number, f);
            }
            let size = format!("{:.places$}", number.abs());
            return f.pad_integral(number.is_sign_positive(), "", &size);
        };
        // Writing a 1 before the fraction keeps its leading zeros. The decimal point then replaces
        // that 1.
        let mut text = [b'-'; 2 * WINDOW];
        let scale = POWERS[places];
        let sign = usize::from(number.is_sign_negative());
        let mut put =
            |number, at: usize| Some(at + format_digits(number, text[at..].first_chunk_mut()?, 0));
        let whole = number.abs() as i64 as u64;
        // Rounding may carry, as it does from 0.9996 to 1.000.
        let whole = whole + u64::from(units - whole * scale == scale);
        let point = put(whole, sign).ok_or(fmt::Error)?;
        let end = put(units - whole * scale + scale, point).ok_or(fmt::Error)?;
        text[point] = b'.';
        // Validating UTF-8 is faster for a fixed length than for a varying one.
        f.write_str(&std::str::from_utf8(&text[..WINDOW]).map_err(|_| fmt::Error)?[..end])
    }
}
