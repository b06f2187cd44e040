//! Shows `hold_stdin`: reads in the main thread, and then in a thread with a large stack.

fn main() {
    use common::{hold_stdin, read_value};

    let hold = hold_stdin();
    let n = read_value!(usize);
    drop(hold);

    let solve = move || {
        let _hold = hold_stdin();
        println!("{}", (0..n).map(|_| read_value!(i64)).sum::<i64>());
    };
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    thread.spawn(solve).unwrap().join().unwrap();
}
