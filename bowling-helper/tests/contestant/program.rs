//! An independent brute-force solution, for testing the judge. It tries every finish in order. An
//! optional argument names a deliberate bug to turn on, such as `tie`.

#[path = "../suite/oracle.rs"]
mod oracle;

use std::io::Read;

/// Imitates a buggy solution that misjudges whether the last few `balls` were a strike or a spare.
/// `fault` names the bug. Returns eight frames as that solution would understand them, or `None` if
/// the bug makes no difference for these balls.
fn misread_lead(fault: &str, balls: &[u8]) -> Option<Vec<u8>> {
    let lead: &[u8] = match (fault, balls) {
        ("spare-first", [.., 0, 10]) => &[0, 0, 5, 5],
        ("ten-ten", [.., 10, 10]) => &[10, 10],
        ("fives-across", [.., 5, 5, 5, _]) => &[0, 0, 5, 5],
        _ => return None,
    };
    Some([&[0; 12], lead].concat())
}

fn main() {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    if fault == "by-lines" {
        assert!(
            input
                .lines()
                .all(|line| line.split(' ').count() > 8 || line.starts_with('-'))
        );
    }
    if fault == "no-blank-line" {
        assert!(!input.contains("\n\n"));
    }
    if fault == "first-line" {
        input = input.lines().next().unwrap().to_owned() + " -1";
    }
    // The last number of each line runs into the first of the next, but a minus sign starts a new
    // number.
    if fault == "joins-lines" {
        input = input.replace('\n', "").replace('-', " -");
    }
    let mut finishes = oracle::finishes();
    match fault.as_str() {
        "last" => finishes.reverse(),
        "no-double" => finishes.retain(|finish| !finish.starts_with(&[10, 10])),
        "fresh-fill" => {
            finishes.extend((1..10).map(|first| vec![0, 0, 10, first, 11 - first]));
            finishes.sort();
        }
        _ => {}
    }
    let mut numbers = input
        .split_whitespace()
        .map(|word| word.parse::<i32>().unwrap());
    for case in 1.. {
        let mut opponent = numbers.next().unwrap();
        if fault == "do-while" && case == 1 {
            assert!(opponent >= 0, "no case");
        }
        if opponent == -1 || (opponent < 0 && fault != "only-minus-one") {
            // Print an extra blank line, as `println(builder)` does in Java.
            if fault == "blank-end" {
                println!();
            }
            return;
        }
        let mut start = Vec::new();
        for _frame in 0..8 {
            let first = numbers.next().expect("a ball") as u8;
            start.push(first);
            if first < 10 {
                start.push(numbers.next().expect("a ball") as u8);
            }
        }
        if let Some(lead) = misread_lead(&fault, &start) {
            // The points so far are right, and only the bonus is not.
            opponent +=
                i32::from(oracle::score(&lead, &[])) - i32::from(oracle::score(&start, &[]));
            start = lead;
        }
        let needed = opponent + i32::from(fault != "tie");
        let wins = |finish: &&Vec<u8>| i32::from(oracle::score(&start, finish)) >= needed;
        let answer = finishes
            .iter()
            .find(wins)
            .map_or("impossible".to_owned(), |finish| {
                let shown = if fault == "four-balls" { 4 } else { 5 };
                finish
                    .iter()
                    .take(shown)
                    .map(u8::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            });
        match fault.as_str() {
            "trailing-space" => println!("Case {case}: {answer} "),
            "ten-only" if case > 10 => println!("Case {}: {answer}", case % 10),
            "late" if case >= 20 => println!("Case {case}: impossible"),
            "from-zero" => println!("Case {}: {answer}", case - 1),
            _ => println!("Case {case}: {answer}"),
        }
    }
}
