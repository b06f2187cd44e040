//! The `bowling-score` program. It reads games from files or standard input, and prints their
//! scores, scorecards or statistics.
//!
//! This file parses the arguments and runs the chosen subcommand, so start reading at `run`.
//! `commands/` has scoring, `card` and `stats`, and `printing/` formats their results. `practice/`
//! has what `source`, `judge`, `tests` and `package` need to know about the contest problem.

mod commands;
mod practice;
mod printing;

use bowling_score::internal::{GamePlace, GameSubcommand, parse_arguments};
use clap::{Parser, Subcommand};
use commands::{card::Card, score::Score, stats::Stats};
use practice::{files, judge::Round, package};
use std::ffi::OsString;
use std::process::ExitCode;
use tooling::cli;
use tooling::practice::judge::{Export, Judge};
use tooling::practice::package::Destination;
use tooling::practice::source::Source;

/// Scores ten-pin bowling games, one a line (BOJ 17215)
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    score: Score,
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  echo 9-8P72S9P-9S-P9-SS8 | bowling-score
  bowling-score league.csv
  bowling-score stats league.csv
  bowling-score card X 7/ 9-
  bowling-score judge -- python3 solution.py";

#[derive(Subcommand)]
enum Command {
    /// Draw scorecards, of finished games or not
    Card(Card),
    /// Show each bowler's averages, highs and percentages
    Stats(Stats),
    /// Print one Rust file to submit to a judge
    Source(Source),
    /// Test a solution, in any language
    #[command(
        mut_arg("exhaustive", |arg| arg.help("Also run all 241 tenth frames after every kind of eighth and ninth")),
        after_help = "Example:\n  bowling-score judge -- python3 solution.py"
    )]
    Judge(Judge),
    /// Write the problem as an ICPC package, for a contest system
    Package(Destination),
    /// Write the judge's tests as NAME.in and NAME.out
    #[command(after_help = "Example:\n  bowling-score tests test && oj test -d test -c ./solution")]
    Tests(Export),
}

/// Returns the command-line arguments, with wildcards expanded on Windows, whose shells leave that
/// to the program.
///
/// Wildcards are expanded only for commands that take file names, because in a game `[8]` is a
/// split and not a pattern.
fn arguments() -> Vec<OsString> {
    let typed: Vec<_> = std::env::args_os().collect();
    let takes_files = match typed.get(1).and_then(|first| first.to_str()) {
        Some("card") => typed.iter().any(|word| word == "--file"),
        Some("judge") => false,
        _ => true,
    };
    if takes_files {
        wild::args_os().collect()
    } else {
        typed
    }
}

fn run() -> anyhow::Result<()> {
    if cli::no_arguments() {
        return Score::default().run();
    }
    let instead = "to score it, use `bowling-score card GAME`";
    let card = GameSubcommand {
        name: "card",
        games: GamePlace::After(0),
    };
    let Cli { score, command } = parse_arguments(arguments(), &[card], instead)?;
    match command {
        None => score.run(),
        Some(Command::Card(card)) => card.run(),
        Some(Command::Stats(stats)) => stats.run(),
        Some(Command::Source(source)) => source.run(&files::SOLVER),
        Some(Command::Package(destination)) => package::write(destination),
        Some(Command::Judge(judge)) => judge.run::<Round>(),
        Some(Command::Tests(export)) => export.run::<Round>(),
    }
}

fn main() -> ExitCode {
    cli::exit(run())
}
