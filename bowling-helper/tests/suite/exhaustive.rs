//! Runs every distinct case through the solver and the compiled binary, and compares the answers
//! with those of the brute-force oracle.

use crate::oracle;
use std::collections::BTreeMap;
use std::fmt::Write;
use tooling::testing::Program;

/// Returns one example of eight frames for each distinct state that a game can be in after them. A
/// state is the score so far, and the bonuses that earlier strikes and spares will earn from the
/// next two balls.
fn states() -> Vec<Vec<u8>> {
    let mut starts = vec![Vec::new()];
    for _frame in 0..8 {
        let mut next = BTreeMap::new();
        for start in &starts {
            for frame in oracle::frames() {
                let balls = [&start[..], &frame].concat();
                let state = [[0, 0], [1, 0], [0, 1]].map(|probe| oracle::score(&balls, &probe));
                next.entry(state).or_insert(balls);
            }
        }
        starts = next.into_values().collect();
    }
    starts
}

fn spaced(balls: &[u8]) -> String {
    balls
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn all_229_061_cases() {
    let states = states();
    let finishes = oracle::finishes();
    assert_eq!((states.len(), finishes.len()), (761, 15_906));
    assert!(finishes.is_sorted());

    let mut input = String::new();
    let mut wanted = Vec::new();
    for start in &states {
        // A finish is the answer for each opponent that no earlier finish beats.
        let mut answers = Vec::new();
        for finish in &finishes {
            let score = usize::from(oracle::score(start, finish));
            if score > answers.len() {
                answers.resize(score, spaced(finish));
            }
        }
        answers.resize(301, "impossible".to_owned());
        for (opponent, answer) in answers.iter().enumerate() {
            writeln!(input, "{opponent} {}", spaced(start)).unwrap();
            wanted.push(format!("Case {}: {answer}", wanted.len() + 1));
        }
    }
    assert_eq!(wanted.len(), 229_061);

    // Test three implementations: the solver, which searches for each answer, and the binary's
    // general reader and fast path, which use a table. Tabs force the general reader.
    let mut searched = Vec::new();
    let helper = Program::at(env!("CARGO_BIN_EXE_bowling-helper"));
    bowling_helper::internal::solve(input.as_bytes(), &mut searched).unwrap();
    let [general, fast] =
        [&input.replace(' ', " \t"), &input].map(|input| helper.run(input).success().out);
    for output in [String::from_utf8(searched).unwrap(), general, fast] {
        assert_eq!(output.lines().count(), wanted.len());
        for ((given, wanted), case) in output.lines().zip(&wanted).zip(input.lines()) {
            assert_eq!(given, wanted, "{case}");
        }
    }
}
