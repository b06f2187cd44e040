//! Tests that the same `input!` calls read the same values with `proconio` and with this crate.

use fastrand::Rng;

/// Defines the module `$module`, whose functions read input with the crate `$library` and format
/// the values read, so that two crates can be compared.
macro_rules! solutions {
    ($module:ident, $library:ident) => {
        mod $module {
            use std::io::BufRead;
            use $library::marker::*;
            use $library::source::{Readable, RuntimeReadable, Source, auto::AutoSource, line::LineSource, once::OnceSource};
            use $library::*;

            type Weight = i64;
            type Vertex = Usize1;

            #[derive(Debug)]
            struct Residue(#[expect(dead_code)] u32);

            impl std::str::FromStr for Residue {
                type Err = std::num::ParseIntError;

                fn from_str(text: &str) -> Result<Self, Self::Err> {
                    Ok(Self(text.parse::<u32>()? % 3))
                }
            }

            enum Edge {}

            impl Readable for Edge {
                type Output = (usize, u8, String);

                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
                    input! { from &mut *source, to: Usize1 }
                    (to, u8::read(source), source.next_token_unwrap().to_owned())
                }
            }

            struct Sum(usize);

            impl RuntimeReadable for Sum {
                type Output = u64;

                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u64 {
                    read_value!(from source, [u64; self.0]).iter().sum()
                }
            }

            fn generic<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
                read_value!(from OnceSource::from(text), [T])
            }

            pub fn shapes(text: &str) -> String {
                let mut source = AutoSource::from(text);
                let mut row = 0;
                input! {
                    from &mut source,
                    h: usize, w: i32, mut k: u64, _: u8, from: char, with: f64,
                    grid: [[Weight; w]; h],
                    (a, mut b): (Vertex, Isize1),
                    jagged: [[u16]; 2],
                    nested: [([u32; h - 1], (Chars, Bytes), [std::primitive::i128]); w + 1],
                    triangle: [[Residue; { row += 1; row }]; 3],
                    none: [[u8; 1 / (h - h.min(9))]; 0],
                    single: (usize),
                    edges: [Edge; 2],
                    sum: with Sum(h),
                    mut last: [f32; 2],
                }
k += 1;
b -= 1;
                last.reverse();
                let more = read_value!(from &mut source, (String, Positive<u8>));
                format!("{:?}", ((k, from, with, grid, a, b), (jagged, nested, triangle, none), (single, edges, sum, last, more), generic::<u8>(text)))
            }

            type Positive<T> = std::num::NonZero<T>;

            pub fn words(text: &str) -> String {
                let mut source = LineSource::new(text.as_bytes());
                let mut all = String::new();
                while !source.is_empty() {
                    input! { from &mut source, chars: Chars, bytes: Bytes, word: String, wide: i128, float: f64, flag: bool }
                    all += &format!("{chars:?} {bytes:?} {word} {wide} {float} {flag} {:?}\n", source.next_token());
                }
                println!("a glob import leaves println! working");
                all
            }
        }
    };
}

solutions!(ours, common);
solutions!(theirs, proconio);

fn gap(rng: &mut Rng) -> &'static str {
    [" ", " ", "\n", "\r\n", "\t", "  \n\n"][rng.usize(..6)]
}

#[test]
fn every_shape() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let text: String = (0..600)
            .map(|_| format!("{}{}", rng.u8(1..=5), gap(&mut rng)))
            .collect();
        assert_eq!(ours::shapes(&text), theirs::shapes(&text));
    }
}

#[test]
fn every_kind_of_token() {
    let mut rng = Rng::with_seed(1);
    let mut text = String::new();
    for _ in 0..5000 {
        let mut word = || {
            (0..rng.usize(1..20))
                .map(|_| ['a', '#', '.', 'é', '김', '7'][rng.usize(..6)])
                .collect::<String>()
        };
        let words = [
            word(),
            word(),
            word(),
            (rng.i128(..) >> rng.u32(..128)).to_string(),
            format!("{:.1$}", rng.f64() * 1e4 - 5e3, rng.usize(..20)),
            rng.bool().to_string(),
            "x".to_owned(),
        ];
        text.extend(words.map(|word| word + gap(&mut rng)));
    }
    assert_eq!(ours::words(&text), theirs::words(&text));
}
