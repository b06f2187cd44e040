//! Guesses a hidden number from 1 to n by binary search. The judge answers the query `? x` with `<`
//! if the number is less than x, and with `>=` otherwise.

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
