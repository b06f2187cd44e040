//! Reads a graph, and prints how many edges each vertex has.

fn main() {
    use common::fastout::println;
    use common::{input, joined, marker::Usize1};

    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let mut degrees = vec![0; n];
    for (a, b) in edges {
        degrees[a] += 1;
        degrees[b] += 1;
    }
    println!("{}", joined(degrees, " "));
}
