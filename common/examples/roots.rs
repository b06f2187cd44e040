//! Writes a row of floats, each to six places.

fn main() {
    use common::{fixed, input, joined};

    input! { n: usize, values: [f64; n] }
    let roots = values.iter().map(|value| fixed(value.sqrt(), 6));
    println!("{}", joined(roots, " "));
}
