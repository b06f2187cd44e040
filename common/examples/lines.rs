//! Reads a number, and then numbers every line from it on, the blank ones at the end too.

fn main() {
    use common::{ReadError, input};

    let mut io = common::stdio();
    input! { from &mut io, first: u64 }
    for number in first.. {
        match io.read_line() {
            Ok(line) => io.write_line(format!("{number}: {line}")).unwrap(),
            Err(ReadError::End(_)) => break,
            Err(error) => panic!("{}", error),
        }
    }
}
