//! Tests which rows are recognized as header rows, anywhere in a file and however the input is
//! split into chunks.

use crate::plans::{read, score};
use fastrand::Rng;
use proptest::prelude::*;
use tooling::testing::seeded;

/// Generates a file of several tables, each with its own columns and separator. Repeated header
/// rows, captions such as `Game 2` and footers such as `Total` are mixed into their rows. Returns
/// the text, and the start of the line that `read` should output for each game.
fn tables(rng: &mut Rng) -> (String, Vec<String>) {
    let mut text = String::new();
    let mut games = Vec::new();
    for _ in 0..rng.usize(2..6) {
        let separator = [",", ";", "\t"][rng.usize(..3)];
        let scores = [
            &["Score"][..],
            &["G1", "G2"],
            &["Game 1", "Game 2", "Game 3"],
        ][rng.usize(..3)];
        let mut titles = scores.to_vec();
        for other in ["Name", "Lane", "Team"].into_iter().take(rng.usize(1..=3)) {
            titles.insert(if rng.bool() { 0 } else { titles.len() }, other);
        }
        let header = titles.join(separator) + "\n";
        text += &header;
        for row in 0..[1, 3, 70][rng.usize(..3)] {
            let alone = |word| {
                let cell = |&title: &&str| if title == "Name" { word } else { "" };
                titles.iter().map(cell).collect::<Vec<_>>().join(separator) + "\n"
            };
            match rng.u8(..12) {
                0 if row > 0 => text += &header,
                1 if row > 0 => text += &alone(["Game 2", "Marks", "Total"][rng.usize(..3)]),
                _ => {}
            }
            let name = format!("Bowler {}", games.len());
            let mut cells = Vec::new();
            for title in &titles {
                cells.push(match *title {
                    "Name" => name.clone(),
                    "Lane" => rng.u8(1..30).to_string(),
                    "Team" => "Owls".to_owned(),
                    _ => {
                        let score = rng.u16(155..=300);
                        games.push(format!("{name}||{score}|"));
                        score.to_string()
                    }
                });
            }
            text += &(cells.join(separator) + "\n");
        }
    }
    (text, games)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn headers_that_change_within_a_file_each_apply_to_their_rows(seed: u64, size in 1..300_usize) {
        let (text, wanted) = tables(&mut Rng::with_seed(seed));
        let (games, told) = read(text.as_bytes(), size);
        let games: Vec<_> = games.lines().map(|game| game.trim_end_matches("None")).collect();
        prop_assert_eq!(games, wanted, "{}", text);
        prop_assert!(told.iter().all(|message| message.starts_with("note: ")), "{text}\n{told:?}");
    }
}

#[test]
fn a_lone_word_is_a_header_only_if_the_next_row_needs_it() {
    for (text, scores) in [
        ("Name,Score\nAnn,150\nScore\n160\n", "150\n160\n"),
        ("Game 1\n150\nGame 2\n160\n", "150\n160\n"),
        ("Lane,Score\n7,150\nGame 2,\n8,160\n", "150\n160\n"),
    ] {
        assert_eq!(score().run(text).success().out, scores);
    }
}

#[test]
fn a_faulty_header_is_refused_once_and_a_later_table_is_read() {
    let text = "Name,Score\nAnn,150\nName,Bowler,Score\na,b,1\nc,d,2\nName,G1\nBo,160\n";
    let outcome = score().args(["--keep-going"]).run(text);
    assert!(
        outcome.err.ends_with("went on past 1 fault\n"),
        "{}",
        outcome.err
    );
    outcome.fails(
        1,
        "150\n160\n",
        "line 3, column 6: both \"Name\" in column A and",
    );
}

#[test]
fn many_headers_with_one_doubt_get_one_warning() {
    let table = |week| format!("Name,G1,G2,Playoff {week}\nAnn,150,160,170\n");
    let text: String = (1..=200).map(table).collect();
    let (_, told) = read(text.as_bytes(), text.len());
    assert_eq!(told.len(), 2, "{told:?}");
    assert!(told[1].contains("(lines 1, 3, 5, 7, 9, …): \"Playoff 1\", \"Playoff 2\""));
}

#[test]
fn columns_that_are_named_by_letters_get_no_message_about_a_header() {
    let frames = "X,X,X,X,X,X,X,X,X,XXX";
    let text = format!("Ann,{frames}\nBo,{frames},late\n");
    for command in [&[][..], &["stats"]] {
        let flags = ["--column", "name=A", "--column", "game=B:K"];
        let said = score().args(command).args(flags).run(&text).success().err;
        assert_eq!(
            said,
            "note: the letters give name A, frames B to K (line 1)\n"
        );
    }
}

#[test]
#[cfg(unix)]
fn on_a_terminal_scoring_answers_each_line_and_stats_waits_for_the_whole_table() {
    let mut talk = score().start_on_terminal();
    talk.say("Name,Score\nAnn,150\n");
    assert_eq!(talk.hear(), "150\n");

    let mut talk = score().args(["stats"]).start_on_terminal();
    talk.say("Name,G1,G2,G1,G2\nAnn,100,110,130,140\nBo,150,160,170,180\n\x04");
    talk.end().fails(1, "", "may have a handicap");
}

#[test]
fn standings_above_the_games_are_refused_and_never_taken_for_balls() {
    for standings in [
        "Name,Games,Total\nAnn,21,4200\nBo,21,3150",
        "Name,Total\nAnn,4200\nBo,3150",
    ] {
        let outcome = score()
            .args(["--keep-going"])
            .run(format!("{standings}\nName,G1,G2\nAnn,150,160\n"));
        outcome.fails(1, "150\n160\n", "these are totals");
    }
}

#[test]
fn rows_of_scores_above_a_header_get_a_warning_whatever_their_columns() {
    let row = "2026-01-08,Ann,150,160\n";
    for (above, is_warned) in [
        ("League,Base,200,90\n".to_owned(), false),
        (format!("Tag,Wer,Rd 1,Rd 2\n{row}{row}"), true),
    ] {
        let said = score()
            .run(above + "Name,G1,G2\nAnn,150,160\n")
            .success()
            .err;
        assert_eq!(said.contains("warning: "), is_warned, "{said}");
    }
}

#[test]
fn a_slip_below_a_caption_does_not_make_it_a_header() {
    let outcome = score()
        .args(["--keep-going"])
        .run("Lane,Score\n7,150\nGame 2,\n8,l50\n9,160\n");
    outcome.fails(1, "150\n160\n", "\"l50\" is not a score");
}
