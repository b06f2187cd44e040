//! Finds a number from 1 to n. After `? x` the judge says `<` if it is below x, and `>=` if not.

fn main() {
    use common::read_value;

    let mut low = 1;
    let mut high = read_value!(u64);
    while low < high {
        let middle = high - (high - low) / 2;
        println!("? {}", middle);
        match read_value!(String).as_str() {
            "<" => high = middle - 1,
            _ => low = middle,
        }
    }
    println!("! {}", low);
}
