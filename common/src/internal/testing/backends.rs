//! Holds the fast paths to the general reader.

use super::Trickle;
use crate::internal::backend::Backend;
use std::io::{self, Read, Write};
use std::sync::Once;

/// A solver from input to output, by a given backend.
pub struct Backends<S>(pub S);

impl<S: Fn(&mut dyn Read, &mut Vec<u8>, Backend) -> anyhow::Result<()>> Backends<S> {
    /// Asserts that every backend gives the same output and the same message, with its place. Says
    /// whether the input was sound.
    pub fn agree(&self, input: &[u8]) -> bool {
        self.agree_in_pieces(input, 0, usize::MAX)
    }

    /// As [`Backends::agree`], for a sound input, with the first read ending at each byte after
    /// `start` in turn, and then with reads of many small sizes.
    pub fn agree_at_every_edge(&self, input: &[u8], start: usize) {
        for cut in start..input.len() {
            assert!(self.agree_in_pieces(input, cut, usize::MAX));
        }
        for size in (1..=300).step_by(7) {
            assert!(self.agree_in_pieces(input, 0, size));
        }
    }

    /// As [`Backends::agree`], for `count` seeded copies of `input` that each have one byte after
    /// `start` changed, added or dropped. Says how many of them were sound.
    pub fn agree_on_corruptions(&self, input: &[u8], start: usize, count: usize) -> usize {
        const LIKELY: &[u8] = b"0123456789SPXx/-:#,;.+ \t\r\n";
        let mut rng = fastrand::Rng::with_seed(9939);
        let is_sound = |_: &usize| {
            let (mut input, at) = (input.to_vec(), rng.usize(start..input.len()));
            let bytes = [rng.u8(..), LIKELY[rng.usize(..LIKELY.len())]];
            let byte = bytes[usize::from(rng.bool())];
            match rng.u8(..4) {
                0 => drop(input.remove(at)),
                1 => input.insert(at, byte),
                _ => input[at] = byte,
            }
            self.agree(&input)
        };
        (0..count).filter(is_sound).count()
    }

    /// The input arrives as `cut` bytes, and then `size` at a time.
    fn agree_in_pieces(&self, input: &[u8], cut: usize, size: usize) -> bool {
        static WARNING: Once = Once::new();
        if !Backend::Fastest.has_avx2() {
            // The test runner would hide what `eprintln!` writes.
            let warning = b"warning: this processor lacks AVX2, so that path is NOT tested\n";
            WARNING.call_once(|| io::stderr().write_all(warning).unwrap());
        }
        let run = |backend| {
            let ((front, bytes), mut output) = (input.split_at(cut), Vec::new());
            let outcome = self.0(
                &mut front.chain(Trickle { bytes, size }),
                &mut output,
                backend,
            );
            (output, outcome.map_err(|error| format!("{error:#}")))
        };
        let (wanted, general) = run(Backend::General);
        for backend in [Backend::Portable, Backend::Fastest] {
            let (output, outcome) = run(backend);
            let shown = || input[input.len().saturating_sub(4000)..].escape_ascii();
            let how = format_args!("{backend:?}, cut at {cut}, reads of {size}");
            assert_eq!(outcome, general, "{how}: {}", shown());
            assert!(output == wanted, "the output differs: {how}: {}", shown());
        }
        general.is_ok()
    }
}
