//! Tests that the scanner (the fast path) gives the same output, messages and error positions as
//! the general reader.

use crate::record;
use bowling_score::internal::{
    Purpose, Scorer, Settings, card_of, contest_marks, random, sheet_marks,
};
use bowling_score::{Notation, Scorecard};
use std::io::Read;
use tooling::FastPath;
use tooling::cli::spaced;
use tooling::testing::Backends;

const PURPOSES: [Purpose; 3] = [Purpose::Score, Purpose::Stats, Purpose::Card];

/// A function that formats a game as one line of input, in a particular notation.
type Form = fn(&Scorecard) -> String;

const FORMS: [Form; 9] = [
    contest_marks,
    |card| contest_marks(card).replace('-', "0").to_lowercase() + " \r",
    |card| sheet_marks(card, 0),
    |card| sheet_marks(card, 0).replace(' ', ""),
    |card| spaced(card.pins()),
    |card| format!("{}: {}", name(card), contest_marks(card)),
    |card| format!("{}: {}\r", name(card), sheet_marks(card, 0)),
    |card| format!("{},{}", name(card), sheet_marks(card, 0).replace(' ', ",")),
    |card| format!("{}: {}", name(card), spaced(card.pins())),
];

fn name(card: &Scorecard) -> &'static str {
    ["Mina", "Zoë", "김민아", "Mary-Ann O'Neil Jr."][usize::from(card.game().score() % 4)]
}

fn text(form: Form, cards: impl IntoIterator<Item = Scorecard>) -> String {
    cards.into_iter().map(|card| form(&card) + "\n").collect()
}

/// Calls `test` with a harness that compares the fast paths with the general reader. Each fast path
/// must handle at least `least` bytes of the input itself, so that it cannot pass by leaving
/// everything to the general reader.
fn with_backends<T>(
    notation: Option<Notation>,
    purpose: Purpose,
    least: usize,
    test: impl FnOnce(Backends) -> T,
) -> T {
    let settings = Settings::default().in_notation(notation);
    let solver = &|input: &mut dyn Read, output: &mut Vec<u8>, fast_path: &mut FastPath| {
        let told = record::read(&settings, purpose, input, output, fast_path).join("\n");
        anyhow::ensure!(!told.contains("error: "), told);
        output.extend(told.bytes());
        Ok(())
    };
    test(Backends {
        solver,
        has_portable: true,
        least,
    })
}

/// Asserts that the optimised parsers and the plain parser agree on `line`, and returns whether the
/// line is valid. An optimised parser starts only after some valid games, so `line` is surrounded
/// by games that are formatted with `form`.
fn agree_after(form: Form, line: &str) -> bool {
    let games = text(form, random::games(5).take(4));
    let input = format!("{games}{line}\n{games}");
    PURPOSES.map(|purpose| {
        with_backends(None, purpose, 30, |backends| {
            backends.agree(input.as_bytes())
        })
    })[0]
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
        pins.extend(
            rng.choice(random::finishes(card_of(pins.clone()).game()))
                .unwrap(),
        );
        card_of(pins)
    };
    let cards: Vec<_> = (0..3_u32.pow(10)).map(card).collect();
    let input = text(FORMS[0], cards.clone());
    let solver = &|input: &mut dyn Read, output: &mut Vec<u8>, fast_path: &mut FastPath| {
        Settings::default()
            .read(input, output, &mut Scorer::default(), fast_path)
            .map(drop)
    };
    assert!(
        Backends {
            solver,
            has_portable: true,
            least: input.len() * 9 / 10
        }
        .agree(input.as_bytes())
    );
    // Each way of writing a game is tested on its own share of the patterns.
    for (index, form) in FORMS.into_iter().enumerate() {
        let input = text(form, cards.iter().skip(index).step_by(FORMS.len()).cloned());
        for purpose in PURPOSES {
            let least = input.len() * 9 / 10;
            assert!(with_backends(None, purpose, least, |backends| {
                backends.agree(input.as_bytes())
            }));
        }
    }
}

#[test]
fn every_text_in_the_tenth_frame() {
    let marks = ["", "0", "1", "9", "S", "P"];
    let mut sound = 0;
    for index in 0..marks.len().pow(4) {
        let tenth = [1, 6, 36, 216].map(|step| marks[index / step % 6]);
        let [on_sheet, pins] =
            ["", " "].map(|gap| tenth.join(gap).replace('S', "X").replace('P', "/"));
        let pins = pins.replace('X', "10");
        for (form, line) in [
            (0, format!("9-8P72S9P-9-PSS{}", tenth.concat())),
            (2, format!("X 7/ 9- X -8 8/ -6 X 5/ {on_sheet}")),
            (4, format!("10 7 3 9 0 10 0 8 8 2 0 6 10 5 5 {pins}")),
        ] {
            sound += usize::from(agree_after(FORMS[form], &line));
        }
    }
    assert!(sound > 200, "only {sound} games were legal");
}

#[test]
fn every_alignment_and_buffer_edge() {
    for form in FORMS {
        let input = text(form, random::games(2).take(40));
        let row = form(&card_of([10; 12]));
        with_backends(None, Purpose::Stats, 200, |backends| {
            for padding in 0..=64 {
                let padded = format!("{input}{}{:padding$}\n{input}", row.trim_end(), "");
                assert!(backends.agree(padded.as_bytes()));
            }
            backends.agree_at_every_edge(input.as_bytes(), input.len() - 130);
        });
    }
}

#[test]
fn corruptions() {
    for form in FORMS {
        let lead = text(form, random::games(3).take(4));
        let input = text(form, random::games(3).take(12));
        for purpose in PURPOSES {
            let sound = with_backends(None, purpose, 30, |backends| {
                backends.agree_on_corruptions(input.as_bytes(), lead.len(), 300)
            });
            assert!((5..270).contains(&sound), "{sound} stayed sound");
        }
    }
}

#[test]
fn a_forced_notation_applies_to_the_scanner() {
    use Notation::{Contest, Pins, Sheet};
    let games = |form| text(form, random::games(4).take(20));
    for (notation, first) in [(Contest, 0), (Sheet, 2), (Pins, 4)] {
        let inputs = FORMS[..5]
            .iter()
            .map(|&form| games(FORMS[first]) + &games(form));
        let agree = |input: String| {
            with_backends(Some(notation), Purpose::Score, 200, |backends| {
                backends.agree(input.as_bytes())
            })
        };
        assert!(inputs.map(agree).collect::<Vec<_>>().contains(&false));
    }
}

#[test]
fn plain_looking_lines_with_another_reading() {
    let commas: Form = |card| spaced(card.pins()).replace(' ', ",");
    let short_lines = "\n".repeat(70);
    let long_line = format!("{:4097}", "SSSSSSSSSSSS");
    for (form, line, is_sound) in [
        (FORMS[2], "10 X X X X X X X X XXX", false),
        (FORMS[2], "X X X X X X X X X 10", false),
        (FORMS[2], "7/7/12 X X X X X X XXX", false),
        (commas, "10,0,5,5,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,1", false),
        (FORMS[0], "SSSSSSSSSSSS\rSSSSSSSSSSSS", true),
        (FORMS[0], "SSSSSSSSSSSS\r\r", true),
        (FORMS[0], &short_lines, true),
        (FORMS[0], &long_line, false),
        (FORMS[5], "X X: SSSSSSSSSSSS", false),
        (FORMS[5], "# Jun: SSSSSSSSSSSS", true),
        (FORMS[5], "(Jun) : SSSSSSSSSSSS", true),
        (FORMS[7], "GG,X,X,X,X,X,X,X,X,X,XXX", true),
    ] {
        assert_eq!(agree_after(form, line), is_sound, "{line}");
    }
}
