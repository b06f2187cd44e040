//! Reads a starting number, then prints each remaining line with a line number that counts up from
//! there. Blank lines at the end are included.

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
