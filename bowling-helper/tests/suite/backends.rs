//! Checks that the fast path and the general reader produce the same output and the same errors, at
//! the same positions.

use bowling_helper::internal::{answer_cases, random_cases};
use std::fmt::Write;
use tooling::testing::Backends;

const BACKENDS: Backends = Backends {
    solver: &|input, output, fast| answer_cases(common::Decoder::new(input), output, fast),
    has_portable: false,
    least: 200,
};

/// Functions that rewrite a test input into each layout that the fast path accepts, such as CRLF
/// line ends or comma-separated rows.
const LAYOUTS: [fn(&str) -> String; 6] = [
    str::to_owned,
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', " "),
    |text| text.replace(" 1", " \n 1"),
    |text| text.replace(' ', "\t"),
    |text| text.replace(' ', ",").replace('\n', "\r\n"),
];

/// Returns 111 valid cases to put at the start of a test input. The optimised parser is never used
/// for the first 99 cases, so this makes sure that it is running when the real test data arrives.
fn warm_up() -> String {
    "0 10 10 10 10 10 10 10 10\n".repeat(99 + 12)
}

fn cases(count: usize) -> String {
    random_cases(2).take(count).collect()
}

#[test]
fn every_pattern_of_strikes_spares_and_open_frames() {
    let mut text = warm_up();
    let mut rng = fastrand::Rng::with_seed(1);
    for pattern in (0..3_u32.pow(8)).cycle().take(3_usize.pow(9)) {
        write!(text, "{}", rng.u16(..=300)).unwrap();
        for frame in 0..8 {
            // Misses are frequent, so that `0 10` and `10 0` meet in every order.
            let first = rng.u8(..14).saturating_sub(4);
            text += &match pattern / 3_u32.pow(frame) % 3 {
                0 => " 10".to_owned(),
                1 => format!(" {first} {}", 10 - first),
                _ => format!(" {first} {}", rng.u8(..10 - first)),
            };
        }
        text.push('\n');
    }
    for layout in LAYOUTS {
        assert!(
            BACKENDS
                .taking(text.len() * 9 / 10)
                .agree(layout(&text).as_bytes())
        );
        assert!(!BACKENDS.agree(layout(&format!("{text}7 7 7\n{text}")).as_bytes()));
    }
}

#[test]
fn every_number_in_every_place() {
    let numbers = "0 1 9 10 11 127 128 255 256 266 300 301 999 1000 65546 00 010 0010 -1 +1";
    for case in [
        "150 4 5 0 10 1 9 0 0 3 3 9 0 9 1 0 9",
        "9 10 10 0 10 10 10 10 10 10",
    ] {
        for (place, number) in (0..17).flat_map(|at| numbers.split(' ').map(move |n| (at, n))) {
            let mut case: Vec<_> = case.split(' ').collect();
            let Some(old) = case.get_mut(place) else {
                break;
            };
            *old = number;
            let text = format!("{}{}\n{}", warm_up(), case.join(" "), cases(5));
            BACKENDS.agree(text.as_bytes());
            BACKENDS.agree(text.replace(' ', ",").as_bytes());
        }
    }
}

#[test]
fn every_alignment_and_buffer_edge() {
    for layout in LAYOUTS {
        let start = layout(&warm_up());
        let text = layout(&cases(300));
        for padding in 0..=64 {
            let padded = format!("{start}{:padding$}{text}", "");
            assert!(BACKENDS.agree(padded.as_bytes()));
            assert!(!BACKENDS.agree(format!("{padded}301 {text}").as_bytes()));
        }
        BACKENDS.agree_at_every_edge(
            (start.clone() + &layout(&cases(30))).as_bytes(),
            start.len(),
        );
    }
}

#[test]
fn one_byte_corruptions() {
    for layout in LAYOUTS {
        let text = layout(&(warm_up() + &cases(12)));
        let start = layout(&warm_up());
        let sound = BACKENDS.agree_on_corruptions(text.as_bytes(), start.len(), 400);
        assert!((10..300).contains(&sound), "{sound} stayed sound");
    }
}

#[test]
fn rows_with_another_reading() {
    for (row, is_sound) in [
        ("150,10,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0", false),
        ("150,10,0,9,0,9,0,9,0,9,0,9,0,9,0,9 0", false),
        ("150,10,,9,0,9,0,9,0,9,0,9,0,9,0,9,0", true),
        ("150,9,,9,0,9,0,9,0,9,0,9,0,9,0,9,0", false),
        (",150,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0", false),
    ] {
        for padding in 0..64 {
            let text = format!(
                "{}{:padding$}{row}\n{}",
                warm_up().replace(' ', ","),
                "",
                cases(5)
            );
            assert_eq!(BACKENDS.agree(text.as_bytes()), is_sound, "{row}");
        }
    }
}
