//! A contestant's solution for the tests to judge. Unlike our solver, it scores each frame by
//! looking ahead at the next balls. The first argument names a bug to add.

/// Returns `score` unchanged, after recursing deeply enough to use at least `kilobytes` KB of
/// stack.
fn through_recursion(score: u32, kilobytes: u32) -> u32 {
    let frame = [score; 256];
    if kilobytes > 0 {
        through_recursion(score, kilobytes - 1);
    }
    std::hint::black_box(&frame)[0]
}

fn main() {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let marks = line.trim().as_bytes();
    let mut pins: Vec<u32> = Vec::new();
    for &mark in marks {
        pins.push(match mark {
            b'S' => 10,
            b'P' if fault == "spare-ten" => 10,
            b'P' if fault == "dash" && marks.ends_with(b"S-P") && pins.len() + 1 == marks.len() => {
                13
            }
            b'P' => 10 - pins[pins.len() - 1],
            b'-' => 0,
            digit => u32::from(digit - b'0'),
        });
    }
    let next = |at: usize, count| pins.iter().skip(at).take(count).sum::<u32>();
    let mut score = 0;
    let mut at = 0;
    for frame in 1.. {
        if at >= pins.len() || (frame > 10 && fault != "tenth-bonus") {
            break;
        }
        let length = if marks[at] == b'S' { 1 } else { 2 };
        let bonus = match &marks[at..(at + length).min(marks.len())] {
            _ if frame == 10 && fault == "no-fill" => 0,
            b"S" if frame < 10 && fault == "short-strike" => 1,
            b"-P" if frame < 10 && fault == "gutter-spare" => 2,
            b"S" if frame < 10 && fault == "short-double" && marks[at + 1] == b'S' => 1,
            [_, b'P'] if fault == "spare-strike" && marks.get(at + 2) == Some(&b'S') => 0,
            b"S" => 2,
            [_, b'P'] => 1,
            _ => 0,
        };
        score += next(at, length + bonus);
        at += length;
    }
    match fault.as_str() {
        "label" => println!("Score: {score}"),
        "crash" if line.contains("SS") => panic!("two strikes"),
        "blanks" => print!("{score} \t\n\n \n"),
        "indent" => println!(" {score}"),
        "wide" => println!("{score}\u{A0}"),
        "marks" => println!("{}{}", "\u{301}".repeat(100_000), "a".repeat(500)),
        "greedy" => println!(
            "{}",
            score + u32::from(std::hint::black_box(vec![1_u8; 300 << 20])[0]) - 1
        ),
        "deep" => println!("{}", through_recursion(score, 40_000)),
        "too-deep" => println!("{}", through_recursion(score, u32::MAX)),
        "spins" => loop {
            std::hint::spin_loop()
        },
        "crlf" => print!("{score}\r\n"),
        "no-newline" => print!("{score}"),
        _ => println!("{score}"),
    }
}
