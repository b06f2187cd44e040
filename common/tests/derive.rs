//! Tests `proconio`'s attributes, used as they are in a solution written for that crate.

extern crate common as proconio;

use proconio::marker::{Chars, Usize1};
use proconio::source::auto::AutoSource;
use proconio::{derive_readable, fastout, input};

#[derive_readable]
#[derive(Debug, PartialEq)]
struct Weight(i64);

#[derive_readable]
#[derive(Debug, PartialEq)]
struct Edge {
    from: Usize1,
    label: Chars,
    weight: Weight,
}

#[fastout]
fn solve(text: &str) -> Vec<Edge> {
    input! { from AutoSource::from(text), edges: [Edge] }
    println!("{}", edges.len());
    edges
}

#[test]
fn a_solution_with_both_attributes_reads_its_input() {
    let edge = Edge {
        from: 2,
        label: vec!['a', 'b'],
        weight: Weight(-7),
    };
    assert_eq!(solve("1\n3 ab -7\n"), [edge]);
}
