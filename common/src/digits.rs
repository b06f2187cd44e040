//! Parses and formats decimal numbers, eight digits at a time.
//!
//! A loop over a number's digits ends with a mispredicted branch. So eight bytes of text are loaded
//! as one little-endian `u64`, and each step works on all of them at once. To read `1234 56…`:
//!
//! ```text
//! the bytes            '1' '2' '3' '4' ' ' '5' '6' …
//! each XOR '0'          1   2   3   4  16   5   6  …   16 is no digit, so the number has 4
//! shifted to the end    0   0   0   0   1   2   3   4
//! joined in pairs         0       0      12      34
//! and again                   0            1234
//! and again                         1234
//! ```
//!
//! Writing goes the other way, with a table of all groups of four digits.

const EACH_BYTE: u64 = u64::MAX / 0xFF;
const EIGHT_ZEROS: u64 = EACH_BYTE * b'0' as u64;
const EIGHT_DIGITS: u64 = 100_000_000;

/// The powers of ten that fit in a `u64`: `POWERS[n]` is 10ⁿ.
pub static POWERS: [u64; 20] = {
    let mut powers = [1; 20];
    let mut n = 1;
    while n < 20 {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

/// The length of the byte array that one number is parsed from or formatted into. At most 25 of its
/// bytes are used.
pub const WINDOW: usize = 32;

/// Loads the eight bytes of `text` at `start` as a little-endian `u64`.
#[inline(always)]
fn word_at(text: &[u8; WINDOW], start: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[start..start + 8]);
    u64::from_le_bytes(bytes)
}

/// Parses the decimal digits at the start of `word`, which is eight bytes of text in little-endian
/// order. Returns their value and their count, or `None` if all eight bytes are digits.
#[inline(always)]
fn leading_digits(word: u64) -> Option<(u64, usize)> {
    // A digit becomes its value. Any other byte becomes 10 or more, so adding 118 sets its top bit.
    let values = word ^ EIGHT_ZEROS;
    let others = (values | values.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 0x80);
    if others == 0 {
        return None;
    }
    let count = others.trailing_zeros() / 8;
    // Shift in two steps, since a shift by all 64 bits is not allowed.
    Some((join_digits(values << 8 << (56 - 8 * count)), count as usize))
}

/// Combines eight digit values, one per byte with the most significant in the lowest byte, into a
/// number. Each step merges neighbours, into groups of 2, 4 and then 8 digits. For example,
/// multiplying by `1 + (10 << 8)` adds ten times each byte to the byte after it.
#[inline(always)]
fn join_digits(ones: u64) -> u64 {
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// Parses a number of 1 to 19 digits at index `start`, which must be at most 2. Returns its value
/// and the index after its last digit, or `None` if there are no digits or too many.
#[inline(always)]
pub fn parse_digits(text: &[u8; WINDOW], start: usize) -> Option<(u64, usize)> {
    let first = word_at(text, start);
    if let Some((value, count)) = leading_digits(first) {
        return (count > 0).then_some((value, start + count));
    }
    let high = join_digits(first ^ EIGHT_ZEROS);
    let second = word_at(text, start + 8);
    if let Some((value, count)) = leading_digits(second) {
        return Some((high * POWERS[count] + value, start + 8 + count));
    }
    let high = high * EIGHT_DIGITS + join_digits(second ^ EIGHT_ZEROS);
    let (value, count) = leading_digits(word_at(text, start + 16))?;
    if count > 3 {
        return None;
    }
    Some((high * POWERS[count] + value, start + 16 + count))
}

/// Parses 1 to 38 decimal digits as a `u128`. Returns `None` for any other length, or if a byte is
/// not a digit.
#[inline]
pub fn parse_wide(digits: &[u8]) -> Option<u128> {
    if !(1..=38).contains(&digits.len()) {
        return None;
    }
    let (first, rest) = digits.split_at(digits.len() % 8);
    let mut start = 0;
    for digit in first {
        if !digit.is_ascii_digit() {
            return None;
        }
        start = 10 * start + u64::from(digit - b'0');
    }
    let mut number = u128::from(start);
    for eight in rest.chunks_exact(8) {
        let word = u64::from_le_bytes(*eight.first_chunk()?);
        let has_other_byte = leading_digits(word).is_some();
        if has_other_byte {
            return None;
        }
        number = number * u128::from(EIGHT_DIGITS) + u128::from(join_digits(word ^ EIGHT_ZEROS));
    }
    Some(number)
}

/// Returns the number of bytes in `text` before the first space or control byte. The caller must
/// make sure that there is such a byte, with eight more bytes after it.
#[inline(always)]
pub fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    while let Some(&eight) = text[length..].first_chunk() {
        // Subtracting 33 from a byte that is less than 33 sets its top bit.
        let word = u64::from_le_bytes(eight);
        let blanks = word.wrapping_sub(EACH_BYTE * 33) & !word & (EACH_BYTE * 0x80);
        if blanks != 0 {
            return length + blanks.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}

/// The four ASCII digits of every number below 10,000, zero-padded and packed in little-endian
/// order.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = 0x3030_3030
            + n / 1000
            + ((n / 100 % 10) << 8)
            + ((n / 10 % 10) << 16)
            + ((n % 10) << 24);
        n += 1;
    }
    table
};

/// Formats a number below 10⁸ as eight zero-padded ASCII digits, packed in little-endian order.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let high = number as u32 / 10_000;
    let low = number as u32 % 10_000;
    u64::from(FOUR_DIGITS[high as usize]) | u64::from(FOUR_DIGITS[low as usize]) << 32
}

/// Writes `number` in decimal into `text` at index `start`, which must be at most 1. Returns the
/// index after the last digit.
#[inline(always)]
pub fn format_digits(number: u64, text: &mut [u8; WINDOW], start: usize) -> usize {
    let mut put = |at: usize, word: u64| text[at..at + 8].copy_from_slice(&word.to_le_bytes());
    // Writes a group of `count` digits without leading zeros, but always keeps the last digit.
    let mut put_first = |word: u64, count: u32| {
        let zeros = ((word ^ EIGHT_ZEROS) | 1 << (8 * count - 8)).trailing_zeros() / 8;
        put(start, word >> (8 * zeros));
        start + (count - zeros) as usize
    };
    if number < 10_000 {
        return put_first(FOUR_DIGITS[number as usize].into(), 4);
    } else if number < EIGHT_DIGITS {
        return put_first(eight_digits(number), 8);
    }
    let high = number / EIGHT_DIGITS;
    let low = number % EIGHT_DIGITS;
    let at = if high < 10_000 {
        put_first(FOUR_DIGITS[high as usize].into(), 4)
    } else if high < EIGHT_DIGITS {
        put_first(eight_digits(high), 8)
    } else {
        let at = put_first(FOUR_DIGITS[(high / EIGHT_DIGITS) as usize].into(), 4);
        put(at, eight_digits(high % EIGHT_DIGITS));
        at + 8
    };
    put(at, eight_digits(low));
    at + 8
}
