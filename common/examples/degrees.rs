//! Reads a graph, and prints how many edges each vertex has.

use common::fastout::{self, print, println};
use common::{input, joined, marker::Usize1};

fn main() {
    let _buffer = fastout::buffer();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let mut degrees = vec![0; n];
    for (a, b) in edges {
        degrees[a] += 1;
        degrees[b] += 1;
    }
    print!("{}", joined(degrees, " "));
    println!();
}
