//! Reads n and then n pairs of numbers, and prints each pair's sum.

fn main() -> Result<(), common::ReadError> {
    let mut io = common::stdio();
    let n: usize = io.read()?;
    for _ in 0..n {
        let (a, b): (i64, i64) = io.read()?;
        io.write_line(a + b)?;
    }
    Ok(())
}
