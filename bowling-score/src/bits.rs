//! Many flags in one word, for code that must not branch on each.

const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// Bit `n` is the top bit of byte `n`, once each eight have gone through `flag`.
#[inline(always)]
fn gather(bytes: &[u8], flag: impl Fn(u64) -> u64) -> u64 {
    // This factor moves the top bit of each byte into the top byte, in order.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let words = bytes
        .as_chunks()
        .0
        .iter()
        .rev()
        .map(|&word| flag(u64::from_le_bytes(word)));
    words.fold(0, |bits, word| {
        bits << 8 | (word & (0x80 * EACH_BYTE)).wrapping_mul(GATHER) >> 56
    })
}

/// Bit `n` is the top bit of `bytes[n]`. There are up to 64 bytes, and a multiple of 8.
#[inline(always)]
pub fn top_bits(bytes: &[u8]) -> u64 {
    gather(bytes, |word| word)
}

/// As [`top_bits`], for whether each byte is `wanted`. All are below 128.
#[inline(always)]
pub fn equal_bits(bytes: &[u8], wanted: u8) -> u64 {
    gather(bytes, |word| {
        0x80 * EACH_BYTE - (word ^ (u64::from(wanted) * EACH_BYTE))
    })
}

/// For each byte, the numbers of its set bits, and how many those are.
static SET_BITS: ([[u32; 8]; 256], [u8; 256]) = {
    let (mut numbers, mut counts, mut entry) = ([[0; 8]; 256], [0; 256], 0);
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        numbers[byte][counts[byte] as usize] = bit as u32;
        counts[byte] += (byte >> bit & 1) as u8;
        entry += 1;
    }
    (numbers, counts)
};

/// How many bits are set. Without a processor's own instruction, `count_ones` takes longer.
#[inline(always)]
pub fn ones(bits: u8) -> usize {
    SET_BITS.1[usize::from(bits)].into()
}

/// The number of each bit that is set, from the lowest, and then junk.
#[inline(always)]
pub fn bit_numbers(bits: u8) -> [u32; 8] {
    SET_BITS.0[usize::from(bits)]
}

/// The number of each bit that is set, from the lowest.
#[inline(always)]
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
