//! Finds a number from 1 to n. After `? x` the judge says `<` if it is below x, and `>=` if not.

fn main() -> Result<(), common::ReadError> {
    let mut io = common::stdio();
    let (mut low, mut high): (u64, u64) = (1, io.read()?);
    while low < high {
        let middle = high - (high - low) / 2;
        match io.ask::<String>(("?", middle))?.as_str() {
            "<" => high = middle - 1,
            _ => low = middle,
        }
    }
    Ok(io.write_line(("!", low))?)
}
