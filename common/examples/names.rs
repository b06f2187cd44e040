//! Reads a count, and then so many whole lines, which may have blanks in them.

fn main() {
    use common::{input, marker::Line};

    input! { n: usize, names: [Line; n] }
    for name in names {
        println!("Hello, {}!", name);
    }
}
