//! The reader beside `proconio` and `split_whitespace`, summing the same seeded numbers.

use common::Reader;
use criterion::{Criterion, Throughput};
use proconio::input;
use proconio::source::once::OnceSource;
use std::hint::black_box;
use std::io::read_to_string;

const COUNT: usize = 500_000;

fn reader(text: &[u8]) -> u64 {
    let mut reader = Reader::new(text);
    (0..COUNT).map(|_| reader.int::<u64>().unwrap()).sum()
}

fn proconio(text: &[u8]) -> u64 {
    let mut source = OnceSource::new(text);
    let mut next = || {
        input! { from &mut source, number: u64 }
        number
    };
    (0..COUNT).map(|_| next()).sum()
}

fn split_whitespace(text: &[u8]) -> u64 {
    let text = read_to_string(text).unwrap();
    text.split_whitespace()
        .map(|word| word.parse::<u64>().unwrap())
        .sum()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, most) in [("reader/pins", 10), ("reader/large", 1_000_000_000)] {
        let mut rng = fastrand::Rng::with_seed(1);
        let numbers: Vec<u64> = (0..COUNT).map(|_| rng.u64(..=most)).collect();
        let mut text = String::new();
        for (index, number) in numbers.iter().enumerate() {
            text += &format!("{number}{}", if index % 16 == 15 { '\n' } else { ' ' });
        }
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Bytes(text.len() as u64));
        for (name, sum) in [
            ("common", reader as fn(&[u8]) -> u64),
            ("proconio", proconio),
            ("split_whitespace", split_whitespace),
        ] {
            assert_eq!(sum(text.as_bytes()), numbers.iter().sum::<u64>());
            group.bench_function(name, |b| b.iter(|| sum(black_box(text.as_bytes()))));
        }
    }
    criterion.final_summary();
}
