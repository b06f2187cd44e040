//! A contestant's solution for the tests to judge. It wins with different cards from our solver: it
//! opens with 7 or 6, and does not brainwash until turn 5.
//!
//! The first argument names a bug to add. With `opening`, the further arguments are the cards to
//! play before the brainwash: a number plays that card, `0` plays 14 minus her card, and `p` plays
//! a card that leaves her no free choice.

use std::io::{self, BufRead, BufWriter, Write};

fn main() -> io::Result<()> {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let opening: Vec<_> = std::env::args().skip(2).collect();
    let mut output = BufWriter::new(io::stdout().lock());
    let input: Box<dyn BufRead> = match fault.as_str() {
        "reads-all" => Box::new(io::Cursor::new(io::read_to_string(io::stdin())?)),
        "moves-first" => Box::new(io::Read::chain(&b"1\n"[..], io::stdin().lock())),
        _ => Box::new(io::stdin().lock()),
    };
    let mut lines = input.lines().peekable();
    for turn in 1_usize.. {
        if fault == "prompt" {
            write!(output, "{}", opening[0])?;
            output.flush()?;
        }
        let Some(line) = lines.next() else { break };
        // Like `scanf("%d\n")`, this waits for the input that follows the line.
        if fault == "reads-ahead" {
            lines.peek();
        }
        let hers: i32 = line?.parse().unwrap();
        match (hers, fault.as_str()) {
            // Imitates a solution whose first three turns come before its loop and do not check for
            // -1.
            (-1, "unrolled-no-flush") if turn <= 3 => {}
            (-1, "crashes-last") => panic!("no card"),
            (-1, "stays" | "deaf") => continue,
            (-1, "gloats") => return writeln!(output, "I win"),
            (-1, _) => return Ok(()),
            _ => {}
        }
        let (a, b) = match (turn, fault.as_str()) {
            (_, "opening") => match (
                opening.get(turn - 1).map(String::as_str),
                turn.saturating_sub(opening.len()),
            ) {
                (Some("p"), _) => (1 + hers / 13, 0),
                (Some("0"), _) | (None, 3..) => (14 - hers, 0),
                (Some(card), _) => (card.parse().unwrap(), 0),
                (None, 1) => (1, 1),
                (None, _) => (12, 0),
            },
            (44, "late-slip") if hers == 6 => (7, 0),
            (_, "no-brainwash") => (1, 0),
            (1, "fixed-probe") => (7, 0),
            (2, "fixed-probe") | (1, "trusting") => (3, 4),
            (3, "fixed-probe") | (2, "trusting") => (7, 0),
            (_, "fixed-probe" | "trusting") => (14 - hers, 0),
            (3, "quits") => return Ok(()),
            (3, "crashes") => std::process::exit(3),
            (3, "zero" | "deaf") => (0, 0),
            (9, "twice") => (1, 1),
            (2, "varies") => (1 + (std::process::id() % 13) as i32, 0),
            (1, _) => (if hers == 7 { 6 } else { 7 }, 0),
            (2..=4, _) => (2, 0),
            (5, _) => (3, 4),
            (6, _) => (7, 0),
            _ => (14 - hers, 0),
        };
        match fault.as_str() {
            "one-number" => writeln!(output, "{a}")?,
            "split" => write!(output, "\t{a}\r\n\n{b} ")?,
            "no-line-end" => write!(output, "{a} {b}")?,
            _ => writeln!(output, "{a} {b}")?,
        }
        if !fault.ends_with("no-flush") {
            output.flush()?;
        }
    }
    Ok(())
}
