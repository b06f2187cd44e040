//! The fast paths agree with the general reader on output, error and position.

use bowling_score::internal::{
    card_of, contest_marks, extended, pin_counts, random, score_games, sheet_marks,
};
use bowling_score::{Notation, Scorecard};
use common::internal::testing::Backends;

/// The forms that the fast path takes, and some that it must leave.
const FORMS: [fn(&Scorecard) -> String; 6] = [
    contest_marks,
    |card| contest_marks(card).replace('-', "0") + "\r",
    |card| sheet_marks(card, 0),
    |card| sheet_marks(card, 0).replace(' ', ""),
    pin_counts,
    |card| pin_counts(card) + "\r",
];

fn backends(notation: Option<Notation>) -> Backends<'static> {
    Backends {
        solver: Box::leak(Box::new(
            move |input: &mut dyn std::io::Read, output: &mut Vec<u8>, fast: &mut _| {
                score_games(input, output, notation, fast)
            },
        )),
        has_portable: true,
        least: 0,
    }
}

fn lines(cards: impl IntoIterator<Item = Scorecard>, form: fn(&Scorecard) -> String) -> String {
    cards.into_iter().map(|card| form(&card) + "\n").collect()
}

/// `line` among sound games, so far in that a fast path meets it, and with enough after it.
fn among_games(line: &str) -> Vec<u8> {
    let games = "SSSSSSSSSSSS\n".repeat(30);
    format!("{}{line}\n{games}", &games[..26]).into_bytes()
}

#[test]
fn every_pattern_of_strikes_spares_and_open_frames() {
    let mut rng = fastrand::Rng::with_seed(1);
    let card = |pattern: u32| {
        let mut pins = Vec::new();
        for frame in 0..10 {
            let first = rng.u8(..10);
            pins.extend(match pattern / 3_u32.pow(frame) % 3 {
                0 => vec![10],
                1 => vec![first, 10 - first],
                _ => vec![first, rng.u8(..10 - first)],
            });
        }
        let card = card_of(pins);
        extended(&card, &rng.choice(random::finishes(card.game())).unwrap())
    };
    let cards: Vec<_> = (0..3_u32.pow(10)).map(card).collect();
    for form in FORMS {
        assert!(backends(None).agree(lines(cards.clone(), form).as_bytes()));
    }
}

#[test]
fn every_text_in_the_tenth_frame() {
    let marks = ["", "0", "1", "9", "S", "P"];
    let mut sound = 0;
    for index in 0..marks.len().pow(4) {
        let tenth = [1, 6, 36, 216].map(|step| marks[index / step % 6]).concat();
        let on_sheet = tenth.replace('S', "X").replace('P', "/");
        for line in [
            format!("9-8P72S9P-9-PSS{tenth}"),
            format!("X 7/ 9- X -8 8/ -6 X 5/ {on_sheet}"),
        ] {
            sound += usize::from(backends(None).taking(13).agree(&among_games(&line)));
        }
    }
    assert!(sound > 200, "only {sound} games were legal");
}

#[test]
fn every_alignment_and_buffer_edge() {
    for form in FORMS {
        let text = lines(random::games(2).take(40), form);
        for padding in 0..=64 {
            let padded = format!("SSSSSSSSSSSS{:padding$}\n{text}", "");
            assert!(backends(None).agree(padded.as_bytes()));
            assert!(!backends(None).agree(format!("{padded}9\n{text}").as_bytes()));
        }
        backends(None).agree_at_every_edge(text.as_bytes(), text.len() - 250);
    }
}

#[test]
fn one_byte_corruptions() {
    for form in FORMS {
        let text = lines(random::games(3).take(45), form);
        let sound = backends(None).agree_on_corruptions(text.as_bytes(), 60, 600);
        assert!((15..400).contains(&sound), "{sound} stayed sound");
    }
}

#[test]
fn a_forced_notation_holds_on_the_fast_paths() {
    use Notation::{Columns, Contest, Pins, Sheet};
    let games = |form| lines(random::games(4).take(20), form);
    let columns = "9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0\n".to_owned();
    let firsts = [games(FORMS[0]), games(FORMS[2]), games(FORMS[4]), columns];
    for (notation, first) in [Contest, Sheet, Pins, Columns].into_iter().zip(firsts) {
        let agree =
            |form| backends(Some(notation)).agree((first.clone() + &games(form)).as_bytes());
        assert!(FORMS.map(agree).contains(&false));
    }
}

#[test]
fn plain_looking_lines_with_another_reading() {
    let short_lines = "\n".repeat(70);
    for (line, is_sound) in [
        ("10 X X X X X X X X XXX", false),
        ("X X X X X X X X X 10", false),
        ("7/7/12 X X X X X X XXX", false),
        ("10,0,5,5,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,1", false),
        ("SSSSSSSSSSSS\rSSSSSSSSSSSS", true),
        ("SSSSSSSSSSSS\r\r", true),
        (&short_lines, true),
    ] {
        assert_eq!(
            backends(None).taking(13).agree(&among_games(line)),
            is_sound,
            "{line}"
        );
    }
}
