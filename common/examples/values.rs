//! A benchmark program: `values MODE` reads n and then n values of the type that `MODE` selects. It
//! prints their sum or another checksum, or in the mode `rounded` each value to six places.

use common::fastout::println;
use common::{fixed, hold_stdin, read_value};
use std::hint::black_box;

fn main() {
    let _hold = hold_stdin();
    let each = 0..read_value!(usize);
    match std::env::args().nth(1).as_deref() {
        Some("strings") => println!(
            "{}",
            each.map(|_| black_box(read_value!(String)).len())
                .sum::<usize>()
        ),
        Some("queries") => {
            let queries = each.map(|_| read_value!((char, u64)));
            println!(
                "{}",
                queries
                    .map(|(kind, number)| kind as u64 + number)
                    .sum::<u64>()
            );
        }
        Some("floats") => println!("{}", each.fold(0.0, |sum, _| sum + read_value!(f64))),
        Some("wide") => println!("{}", each.fold(0, |all, _| all ^ read_value!(i128))),
        Some("rounded") => each.for_each(|_| println!("{}", fixed(read_value!(f64), 6))),
        _ => panic!("the modes are strings, queries, floats, wide and rounded"),
    }
}
