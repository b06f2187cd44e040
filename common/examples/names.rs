//! Reads n and then n whole lines, which may contain spaces, and greets each as a name.

fn main() {
    use common::{input, marker::Line};

    input! { n: usize, names: [Line; n] }
    for name in names {
        println!("Hello, {}!", name);
    }
}
