//! Checks that a solver's fast paths (its optimised parsers) behave exactly like its general
//! reader.

use super::inputs::{Trickle, rounds};
use crate::backend::{Backend, FastPath};
use std::io::{self, Read, Write};
use std::sync::Once;

/// A function under test that reads a problem's input and writes the answers, using the parser that
/// the [`FastPath`] selects.
pub type Solver<'a> = &'a dyn Fn(&mut dyn Read, &mut Vec<u8>, &mut FastPath) -> anyhow::Result<()>;

/// A test harness that runs a solver with each of its parsers (backends) and compares the results.
#[derive(Clone, Copy)]
pub struct Backends<'a> {
    pub solver: Solver<'a>,
    /// Whether the solver has an optimised parser that works without AVX2.
    pub has_portable: bool,
    /// The minimum number of bytes that each optimised parser must consume. This stops a test from
    /// succeeding when the optimised parser is never really used.
    pub least: usize,
}

/// Returns a copy of `input` with one or two random bytes after `start` changed, added or removed.
fn corrupted(input: &[u8], start: usize, rng: &mut fastrand::Rng) -> Vec<u8> {
    const LIKELY: &[u8] = b"01123456789SPXx/-:#,,;|\"(.+  \t\r\n";
    let mut input = input.to_vec();
    let first = rng.usize(start..input.len() - 4);
    let places = [first, first + rng.usize(..3)];
    for &at in &places[..rng.usize(1..=2)] {
        let any_byte = rng.u8(..);
        let likely_byte = LIKELY[rng.usize(..LIKELY.len())];
        let byte = if rng.u8(..4) == 0 {
            any_byte
        } else {
            likely_byte
        };
        match rng.u8(..4) {
            0 => drop(input.remove(at)),
            1 => input.insert(at, byte),
            _ => input[at] = byte,
        }
    }
    input
}

impl Backends<'_> {
    /// Returns a copy of this test setup that also asserts that each optimised parser consumes at
    /// least `least` bytes of the input.
    pub fn taking(self, least: usize) -> Self {
        Self { least, ..self }
    }

    /// Asserts that every parser backend produces the same output and the same error message,
    /// including its position. Returns whether `input` was valid.
    pub fn agree(&self, input: &[u8]) -> bool {
        self.agree_in_pieces(input, 0, usize::MAX)
    }

    /// Asserts that all parser backends produce the same result for a valid `input`, regardless of
    /// how its bytes are divided among calls to `read`.
    ///
    /// The test cuts the input in two at every position after `start`. It also delivers the bytes
    /// after `start` in small pieces of many sizes.
    pub fn agree_at_every_edge(&self, input: &[u8], start: usize) {
        for cut in start..input.len() {
            assert!(self.agree_in_pieces(input, cut, usize::MAX));
        }
        for size in (1..=600).step_by(13) {
            assert!(self.agree_in_pieces(input, start, size));
        }
    }

    /// Asserts that all parser backends agree on `count` corrupted copies of `input`, each with one
    /// or two bytes after `start` changed, added or removed. Returns how many copies were still
    /// valid. `FUZZ=N` in the environment runs N times as many copies, and divides the result by N.
    pub fn agree_on_corruptions(&self, input: &[u8], start: usize, count: usize) -> usize {
        let rounds = rounds() as usize;
        let mut rng = fastrand::Rng::with_seed(9939);
        let copies = (0..count * rounds).map(|_| corrupted(input, start, &mut rng));
        copies.filter(|copy| self.agree(copy)).count() / rounds
    }

    /// Asserts that all parser backends agree when `input` arrives as a first read of `cut` bytes,
    /// and then `size` bytes at a time. Returns whether the input was valid.
    fn agree_in_pieces(&self, input: &[u8], cut: usize, size: usize) -> bool {
        static WARNING: Once = Once::new();
        if !Backend::Fastest.has_avx2() {
            // The test runner would hide what `eprintln!` writes.
            let warning = b"warning: this processor lacks AVX2, so that path is NOT tested\n";
            WARNING.call_once(|| io::stderr().write_all(warning).unwrap());
        }
        let run = |backend| {
            let (front, bytes) = input.split_at(cut);
            let mut output = Vec::new();
            let mut fast = FastPath::new(backend);
            let input = &mut front.chain(Trickle { bytes, size });
            let outcome = (self.solver)(input, &mut output, &mut fast);
            (
                output,
                outcome.map_err(|error| format!("{error:#}")),
                fast.taken,
            )
        };
        let (wanted, general, _) = run(Backend::General);
        for backend in [Backend::Portable, Backend::Fastest] {
            if !self.has_portable && !backend.has_avx2() {
                continue;
            }
            let (output, outcome, taken) = run(backend);
            let shown = || input[input.len().saturating_sub(4000)..].escape_ascii();
            let how = format_args!("{backend:?}, cut at {cut}, reads of {size}");
            assert_eq!(outcome, general, "{how}: {}", shown());
            assert!(output == wanted, "the output differs: {how}: {}", shown());
            assert!(
                taken >= self.least,
                "only {taken} bytes were taken: {how}: {}",
                shown()
            );
        }
        general.is_ok()
    }
}
