//! Tests the hints below error messages, by rerunning the program with the flags that they suggest.

use crate::plans::score;
use tooling::testing::Program;

/// Finds every line of suggested flags in the program's `message`, and returns each one split into
/// arguments by a real shell.
pub fn all_flags(message: &str) -> Vec<Vec<String>> {
    let words = |flags| {
        let shell = Program::at("sh").args(["-c", &format!("printf '%s\\n' {flags}")]);
        shell
            .run("")
            .success()
            .out
            .lines()
            .map(str::to_owned)
            .collect()
    };
    message
        .lines()
        .filter(|line| line.starts_with("  --"))
        .map(words)
        .collect()
}

/// Returns the first set of flags that the program's `message` suggests, split into arguments.
/// Panics if the message suggests none.
#[track_caller]
pub fn proposed_flags(message: &str) -> Vec<String> {
    all_flags(message).into_iter().next().expect(message)
}

#[test]
fn flags_that_would_fail_or_misread_are_not_given() {
    for (text, reason) in [
        (
            "Wer,Spiel 1,Spiel 2\nAnn,150,160\nBo,l50,170\nCy,120,130\n",
            "they fail in line 3: \"l50\"",
        ),
        (
            "Name,1,2,\nAnn,150,160,170\nName,G1,G2,Avg\nBo,120,130,125\n",
            "would misread the table",
        ),
    ] {
        let said = score().args(["stats"]).run(text).err;
        assert!(
            all_flags(&said).is_empty() && said.contains(reason) && said.contains("\n  B "),
            "{said}"
        );
    }
}

#[test]
fn a_hint_repeats_the_flags_that_were_given() {
    let text = "Team,Name,Spiel 1,Spiel 2,Spiel 3\nOwls,Ann,150,160,170\nFoxes,Bo,120,130,140\n";
    let given = ["--where", "Team!=Owls", "--encoding", "cp1252"];
    let said = score().args(["stats"]).args(given).run(text).err;
    assert_eq!(
        score().args(proposed_flags(&said)).run(text).success().out,
        "120\n130\n140\n"
    );
    assert!(
        said.contains(" --encoding windows-1252\n  that reads line 3 as Bo"),
        "{said}"
    );
}

/// Runs `stats` with `flags` on a sheet, and returns its standard error. In `rows`, a `|` stands
/// for a line break.
fn stats_messages(rows: &str, flags: &[&str]) -> String {
    score()
        .args(["stats"])
        .args(flags)
        .run(rows.replace('|', "\n"))
        .err
}

#[test]
fn where_two_readings_are_fair_the_columns_are_listed_and_no_flags_given() {
    for (rows, line) in [
        (
            "Wer,Stand,Resultat|Ann,152,150|Bo,131,121",
            "  C Resultat: 150, 121\n",
        ),
        (
            "Wer,Vor 1,Vor 2,Finale 1,Finale 2|Ann,150,160,171,144|Bo,121,133,152,118",
            "  E Finale 2: 144, 118\n",
        ),
        // Four bowlers in a row, and then two.
        (
            "Wer 1,Holz 1,Wer 2,Holz 2,Wer 3,Holz 3,Wer 4,Holz 4|Ann,150,Bo,121,Cy,98,Di,177",
            "  H Holz 4: 177\n",
        ),
        (
            "Heim,Gast,Holz 1,Holz 2|Ann,Bo,150,121|Bo,Cy,133,98",
            "  D Holz 2: 121, 98\n",
        ),
        (
            "Home,G1,G2,Away,G1,G2|Ann,150,160,Bo,120,131|Ann,110,100,Cy,160,153",
            "  D Away: Bo, Cy\n",
        ),
        // In the first sheet, column B is an average that the sum does not include. In the second,
        // it is a handicap, far lower than the games.
        (
            "Ann,162,150,160,171,481|Bo,140,121,133,152,406",
            "  B: 162, 140\n",
        ),
        ("Ann,55,150,160,171|Bo,72,121,133,152", "  B: 55, 72\n"),
        // Half of the rows are totals, so only the handicap column looks like scores.
        (
            "Wer,Hdc,Sp. 1,Sp. 2|Ann,55,150,160|Summe,,452,435",
            "  B Hdc: 55\n",
        ),
        // Recognized titles, next to a column whose title has a number but which may not be a game.
        (
            "Name,90% HCP,Game 1,Game 2|Ann,63,150,160|Bo,81,121,133",
            "  B 90% HCP: 63, 81\n",
        ),
        (
            "Name,Net 1,Net 2,Game 1,Game 2|Ann,150,160,213,223|Bo,121,133,202,214",
            "  B Net 1: 150, 121\n",
        ),
    ] {
        let said = stats_messages(rows, &[]);
        assert!(all_flags(&said).is_empty(), "{said}");
        assert!(
            said.contains(line) && said.contains("--column score=FIRST:LAST"),
            "{said}"
        );
    }
}

#[test]
fn a_column_for_each_bowler_may_be_one_bowlers_too() {
    let flags = all_flags(&stats_messages(
        "Ann,Bo,Dee,Cy,Average|150,121,,98,150|160,133,,110,152",
        &[],
    ));
    let lines: Vec<_> = flags.iter().map(|flags| flags.join(" ")).collect();
    assert_eq!(lines, ["--column bowlers=A:D", "--column score=A:D"]);
}

#[test]
fn a_hint_names_a_column_that_may_mark_blind_games() {
    let said = stats_messages(
        "Wer,Bahn,Spiel 1,Spiel 2,Fehlt|Ann,1,150,160,0|Bo,2,140,140,1|Cy,2,121,133,0",
        &[],
    );
    assert!(
        said.contains("only 0 and 1 stand under \"Fehlt\":") && said.contains("--where NAME=VALUE"),
        "{said}"
    );
}

#[test]
fn a_table_of_scores_is_refused_without_mentioning_balls() {
    for rows in [
        "Name,Sp 1,Sp 2|Ann,150,160|Bo,121,133",
        "Name,XP|Ann,150|Bo,121",
        "Wer,Spiel 1,Spiel 2|Ann,150.0,160.0|Bo,121.0,133.0",
        "Wer,X1,X2|Ann,150,160|Bo,121,133",
        "Ann,  20.06.26,  148, 124|Bo,  20.06.26,  128, 162",
        "Name,1,2,3,4,5,6,7,8,9,10|Ann,150,160,170,180,190,150,160,170,180,190",
    ] {
        let refusal = stats_messages(rows, &[]);
        assert!(
            !refusal.contains("ball") && !refusal.contains("frame"),
            "{refusal}"
        );
        assert!(!refusal.contains("went on"), "{refusal}");
        let followed = score()
            .args(proposed_flags(&refusal))
            .run(rows.replace('|', "\n"))
            .success();
        assert!(followed.out.starts_with(['1']), "{}", followed.out);
    }
}

#[test]
fn known_titles_beside_a_mark_are_a_header_only_above_scores() {
    let table = "Name,G1,G2,X\nAnn,150,160,7\n";
    assert_eq!(
        score().run(table.repeat(2)).success().out,
        "150\n160\n".repeat(2)
    );
    let typed = score()
        .args(["card", "--json"])
        .run("Mina,G1,G2,X\nJun,72,81,90\n");
    assert_eq!(typed.success().out.lines().count(), 2);
}

#[test]
fn chosen_columns_keep_the_warnings_that_still_apply() {
    for (rows, flags, warning) in [
        (
            "Heim,A1,A2,Gast,B1,B2|Ann,150,160,Bo,121,133",
            "--column name=A --column score=B:C --column score=E:F",
            "a second bowler's",
        ),
        (
            "Wer 1,Game 1,Wer 2,Game 2|Ann,150,Bo,121",
            "--column name=A",
            "a second bowler's",
        ),
    ] {
        let said = stats_messages(rows, &flags.split(' ').collect::<Vec<_>>());
        assert!(said.contains(warning), "{said}");
    }
}

#[test]
fn the_value_of_a_flag_is_never_a_game() {
    let sheet = "Time,Wer,Bahn,Eins,Zwei,Drei,Vier\n19:30,Ann,3,150,160,170,180\n";
    for (flags, scores) in [
        ("- --column score=D:F", "150\n160\n170\n"),
        ("- --column score=E:G", "160\n170\n180\n"),
        ("- --column score=D --where Time=19:30", "150\n"),
        ("- --where=Time=19:30 --column score=D:E", "150\n160\n"),
    ] {
        assert_eq!(
            score().args(flags.split(' ')).run(sheet).success().out,
            scores
        );
    }
}

#[test]
fn a_known_title_of_names_comes_before_the_most_varied_text() {
    for (rows, names) in [
        (
            "Bahn,Name,Spiel 1|links,Ann,150|rechts,Ann,160",
            "--column name=Name",
        ),
        (
            "First name,Last name,Spiel 1|Ann,Ek,150|Bo,Ek,160",
            "--column name=First name --column name=Last name",
        ),
    ] {
        let flags = proposed_flags(&stats_messages(rows, &[])).join(" ");
        assert_eq!(flags, format!("{names} --column score=Spiel 1"));
    }
}

#[test]
fn a_first_row_of_scores_with_decimal_points_is_no_header() {
    let scores = score().args(["--column", "score=B:C"]);
    let outcome = scores.run("Ann,150.0,160.0\nBo,121.0,133.0\n");
    assert_eq!(outcome.success().out, "150\n160\n121\n133\n");
}

#[test]
fn each_refusal_of_scores_begins_with_its_cause_and_has_flags_or_the_list() {
    let comments = "# a comment|".repeat(70);
    for (rows, cause) in [
        (
            "Wer,Stand,Resultat|Ann,152,150|Bo,131,121",
            "seem to hold scores",
        ),
        ("Ann,150,160", "seem to hold scores"),
        // The first row of numbers could also be read as the balls of a game.
        ("Ann,Bo|90,81|150,160|170,120", "seem to hold scores"),
        ("72,81,90|150,160,170|140,130,120", "seem to hold scores"),
        (
            "Tag,Ann,Bo|Game 1,,|,150,120|,160,130",
            "seem to hold scores",
        ),
        (
            &format!("{comments}Wer,Spiel 1,Spiel 2|Ann,150,160|Bo,121,133"),
            "seem to hold scores",
        ),
        ("Name,Total|Ann,4200|Bo,3150", "these are totals"),
        (
            "Name,Frame,Score|Ann,1,150|Ann,2,160",
            "a row for each frame",
        ),
        ("Name,Player,Score|Ann,Bo,150", "could be the name column"),
    ] {
        let said = stats_messages(rows, &[]);
        assert!(said.lines().next().unwrap().contains(cause), "{said}");
        assert!(
            !all_flags(&said).is_empty() || said.contains("\n  B "),
            "{said}"
        );
    }
}

#[test]
fn a_bowler_who_only_bowls_alone_is_in_the_hint() {
    let said = stats_messages("Ann,Bo,Cy|150,120,|160,130,|,,133", &[]);
    assert_eq!(proposed_flags(&said), ["--column", "bowlers=A:C"]);
}
