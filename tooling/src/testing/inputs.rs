//! Seeded, slow and encoded input. This crate's own tests include the file by its path.

use proptest::test_runner::{Config, RngSeed};
use std::io::{self, Read};

/// How many times as many cases the seeded tests try: what `FUZZ` in the environment says, or 1.
pub fn rounds() -> u32 {
    std::env::var("FUZZ").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Settings for a property test that runs the same `cases` every time, in each of the [`rounds`].
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * rounds(),
        max_global_rejects: cases * rounds(),
        rng_seed: RngSeed::Fixed(9939),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Input that arrives at most `size` bytes at a time.
pub struct Trickle<'a> {
    /// What has not arrived yet.
    pub bytes: &'a [u8],
    /// The most bytes that one read gets.
    pub size: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// `text` as PowerShell's `>` saves it: UTF-16, little end first, with a byte-order mark.
pub fn utf16(text: &str) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}
