//! Tests the compiled binary with the sample, with files in various formats and with invalid input,
//! and checks its exit codes.

use bowling_helper::internal::answer_cases;
use common::Decoder;
use tooling::testing::{Program, Trickle, utf16};
use tooling::{Backend, FastPath};

fn helper() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-helper"))
}

const SAMPLE: &str = include_str!("../data/sample.in");
const ANSWERS: &str = "Case 1: 0 0 0 10 6\nCase 2: impossible\nCase 3: 10 10 10 10\n";
const PERFECT: &str = "299 10 10 10 10 10 10 10 10\n";
const ANSWER: &str = "Case 1: 10 10 10 10\n";

#[test]
fn the_published_sample() {
    helper().run(SAMPLE).prints(ANSWERS);
}

#[test]
fn files_as_they_are_saved() {
    let rows = "80,4,3,6,2,4,2,8,1,4,5,6,2,7,2,9,0\n215,4,6,6,2,4,2,8,1,10,,6,2,7,2,9,0\n\
                ,,,\n299,10,,10,,10,,10,,10,,10,,10,,10,\n";
    for saved in [
        SAMPLE.replace("-1\n", "").into_bytes(),
        SAMPLE.replace('\n', " ").into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        SAMPLE.replace('\n', " # caf\u{E9} 7\r\n").into_bytes(),
        SAMPLE
            .replace(' ', "\u{A0}")
            .replace('-', "−")
            .replace('1', "１")
            .into_bytes(),
        format!(
            "\u{FEFF}{}\x1A",
            SAMPLE.replace("\n215", "\n\u{FEFF}215").trim()
        )
        .into_bytes(),
        utf16(SAMPLE),
        SAMPLE.replace(' ', &"\u{A0}".repeat(3000)).into_bytes(),
        SAMPLE
            .replace('\n', &format!(" #{}\n", " 7".repeat(3000)))
            .into_bytes(),
        rows.replace(',', "|").into_bytes(),
        rows.into(),
        SAMPLE.replace(' ', ".0 ").into_bytes(),
        rows.replace(',', "\t").into_bytes(),
        rows.replace(',', "\";\"").into_bytes(),
        format!(
            "[{}]",
            SAMPLE.split_whitespace().collect::<Vec<_>>().join(", ")
        )
        .into_bytes(),
    ] {
        helper().run(saved).prints(ANSWERS);
    }
    helper().run("").prints("");
}

#[test]
fn headings_above_the_first_case_are_skipped() {
    let long_word = "화".repeat(30);
    let outcome = helper()
        .run(format!("2024 league, week 3\n{long_word}\n{SAMPLE}"))
        .success();
    assert_eq!(outcome.out, ANSWERS);
    assert_eq!(outcome.err.matches("note: skipped the heading").count(), 2);
    helper()
        .run("hello\n")
        .fails(1, "", "line 1, column 1: case 1 is missing");
    helper()
        .run(format!("l50\n{SAMPLE}"))
        .fails(1, "", "line 1, column 1, case 1: \"l50\"");
    helper()
        .run(format!("80 four\n{SAMPLE}"))
        .fails(1, "", "column 4, case 1, frame 1");
}

#[test]
fn errors_name_the_place_and_keep_the_answers() {
    for (bad, message) in [
        ("301", "column 1, case 2: the opponent's score is above 300"),
        (
            "80 7 4",
            "column 6, case 2, frame 1: too many pins: only 3 are standing",
        ),
        (
            "80 10 266",
            "column 7, case 2, frame 2: too many pins: only 10 are standing",
        ),
        (
            "80 4 three",
            "column 6, case 2, frame 1: \"three\" is not a whole number",
        ),
        (
            "League night",
            "column 1, case 2: \"League\" is not a whole number",
        ),
        (
            "99999999999999999999",
            "column 1, case 2: the number 99999999999999999999 overflows",
        ),
        (
            "#N/A,4,3",
            "column 1, case 2: \"#N/A\" is not a whole number",
        ),
        (
            "80 4.5",
            "column 4, case 2, frame 1: \"4.5\" is not a whole number",
        ),
        (
            "80 4 3 -1",
            "column 8, case 2, frame 2: the case is cut short",
        ),
        (
            "80 4 3 # more\n\n",
            "column 8, case 2, frame 2: the case is cut short",
        ),
        (
            "80,4,,3",
            "column 7, case 2, frame 1: the empty cell before this",
        ),
        (
            "#WERT! 4 3",
            "column 1, case 2: \"#WERT!\" is not a whole number",
        ),
        (
            "80|4||3",
            "column 7, case 2, frame 1: the empty cell before this",
        ),
        (",4,3", "column 2, case 2: the empty cell before this"),
        (
            "80,10,0,7,2,7,2,7,2,7,2,7,2,7,2,7,2",
            "column 33, case 2, frame 8: the case ends here",
        ),
    ] {
        helper()
            .run(format!("{PERFECT}{bad}"))
            .fails(1, ANSWER, &format!("line 2, {message}"));
    }
}

#[test]
fn an_error_shows_its_line_with_a_caret() {
    helper()
        .run("８０ 7 4 1\n")
        .fails(1, "", "\n  ８０ 7 4 1\n         ^\n");
    helper().run("80 7\n\n").fails(1, "", "\n  80 7\n      ^\n");
    let long = PERFECT.replace('\n', " ").repeat(5000) + "301 1";
    let err = helper().run(long).err;
    assert!(
        err.contains("line 1, column 140001, case 5001") && err.len() < 300,
        "{err}"
    );
}

#[test]
fn it_answers_at_once_and_exits_without_reading_on() {
    let mut talk = helper().start();
    talk.say(PERFECT);
    assert_eq!(talk.hear(), ANSWER);
    talk.say("-7 anything");
    talk.end().prints("");
}

#[test]
fn a_byte_order_mark_within_a_line_is_a_blank_however_it_arrives() {
    let text = PERFECT.replace(' ', " \u{FEFF}");
    for size in [1, 4, 1000] {
        let input = Trickle {
            bytes: text.as_bytes(),
            size,
        };
        let mut output = Vec::new();
        answer_cases(
            Decoder::new(input),
            &mut output,
            &mut FastPath::new(Backend::Fastest),
        )
        .unwrap();
        assert_eq!(output, ANSWER.as_bytes());
    }
}

#[test]
fn an_endless_token_is_refused_at_once() {
    let mut talk = helper().start();
    talk.say("9".repeat(65));
    talk.end().fails(
        1,
        "",
        "line 1, column 1, case 1: a token is longer than 64 bytes",
    );
}

#[test]
fn arguments() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, SAMPLE).unwrap();
    helper().args([file.path()]).run("").prints(ANSWERS);
    helper().args(["-"]).run(SAMPLE).prints(ANSWERS);
    helper()
        .args(["150", "X", "7/"])
        .run("")
        .fails(2, "", "bowling-helper need");
    assert!(
        helper()
            .args(["--help"])
            .run("")
            .success()
            .out
            .contains("Example")
    );
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let (_, closed) = std::io::pipe().unwrap();
    helper().run_into(SAMPLE, closed).prints("");
    #[cfg(target_os = "linux")]
    helper()
        .run_into(SAMPLE, std::fs::File::create("/dev/full").unwrap())
        .fails(1, "", "cannot write the output");
}
