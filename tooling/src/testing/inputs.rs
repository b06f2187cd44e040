//! Test input: seeded property tests, input that arrives in small pieces, and UTF-16.
//!
//! The tests of `common` include this file by its path, so it must not use the rest of this crate.

use proptest::test_runner::{Config, RngSeed};
use std::io::{self, Read};

/// Returns the factor by which randomised tests multiply their number of cases: the value of the
/// environment variable `FUZZ`, or 1.
pub fn rounds() -> u32 {
    std::env::var("FUZZ").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Returns settings for a property test with a fixed seed. The number of test cases is `cases`,
/// multiplied by the factor from [`rounds`].
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * rounds(),
        max_global_rejects: cases * rounds(),
        rng_seed: RngSeed::Fixed(9939),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A reader that returns at most `size` bytes per call, to imitate a slow pipe.
pub struct Trickle<'a> {
    /// The input that has not been read yet.
    pub bytes: &'a [u8],
    /// The maximum number of bytes that one call of `read` returns.
    pub size: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// Encodes `text` as PowerShell's `>` saves it: little-endian UTF-16 with a byte-order mark.
pub fn utf16(text: &str) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}
