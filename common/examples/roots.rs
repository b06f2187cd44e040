//! Reads n floats, and prints their square roots on one line, each with six decimal places.

fn main() {
    use common::{fixed, input, joined};

    input! { n: usize, values: [f64; n] }
    let roots = values.iter().map(|value| fixed(value.sqrt(), 6));
    println!("{}", joined(roots, " "));
}
