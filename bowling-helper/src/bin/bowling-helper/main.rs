//! The `bowling-helper` program. This file parses the arguments and runs the chosen command.
//!
//! With no subcommand, it reads the contest's cases and prints their answers. Start at
//! [`commands`], which has that default, `need` and `match`. [`practice`] has the judge and the
//! problem package, and [`printing`] formats a match.

mod commands;
mod practice;
mod printing;

use bowling_score::internal::{GamePlace, GameSubcommand, parse_arguments};
use clap::{Parser, Subcommand};
use commands::{matchup::Match, need::Need, solve::Solve};
use practice::{files, judge::Round, package};
use std::process::ExitCode;
use tooling::cli;
use tooling::practice::judge::{Export, Judge};
use tooling::practice::package::Destination;
use tooling::practice::source::Source;

/// Finds the first finish of a bowling game that beats the opponent (BOJ 9939)
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    solve: Solve,
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  echo 299 10 10 10 10 10 10 10 10 -1 | bowling-helper
  bowling-helper need 180 X 7/ 9-
  bowling-helper need 187 --after 7:150 X 9/
  bowling-helper match \"Mina: X 7/\" \"Jun: 9- 8/\" --average 176,143
  bowling-helper judge -- python3 solution.py";

/// The hint that is shown when a game is typed as arguments without a subcommand.
const GAME_ARGUMENT_HINT: &str =
    "use `bowling-helper need OPPONENT GAME`, or `bowling-score card GAME`";

#[derive(Subcommand)]
enum Command {
    /// Say what it takes to win, from any ball
    Need(Need),
    /// Show a match of two games, with each side's chance of winning
    Match(Match),
    /// Print one Rust file to submit to a judge
    Source(Source),
    /// Test a solution, in any language
    #[command(
        mut_arg("exhaustive", |arg| arg.help("Also run all 229,061 distinct cases, 301 to a run")),
        after_help = "Example:\n  bowling-helper judge -- python3 solution.py"
    )]
    Judge(Judge),
    /// Write the problem as an ICPC package, for a contest system
    Package(Destination),
    /// Write the judge's tests as NAME.in and NAME.out
    #[command(
        after_help = "Example:\n  bowling-helper tests test && oj test -d test -c ./solution"
    )]
    Tests(Export),
}

fn run() -> anyhow::Result<()> {
    if cli::no_arguments() {
        return Solve::default().run();
    }
    let arguments: Vec<_> = std::env::args_os().collect();
    let has_running_score = arguments
        .iter()
        .any(|word| word.as_encoded_bytes().starts_with(b"--after"));
    let takers = [
        GameSubcommand {
            name: "need",
            games: if has_running_score {
                GamePlace::RestAfter(1)
            } else {
                GamePlace::After(1)
            },
        },
        GameSubcommand {
            name: "match",
            games: GamePlace::Pair,
        },
    ];
    let Cli { solve, command } = parse_arguments(arguments, &takers, GAME_ARGUMENT_HINT)?;
    match command {
        None => solve.run(),
        Some(Command::Need(need)) => need.run(),
        Some(Command::Match(matchup)) => matchup.run(),
        Some(Command::Source(source)) => source.run(&files::SOLVER),
        Some(Command::Package(destination)) => package::write(destination),
        Some(Command::Judge(judge)) => judge.run::<Round>(),
        Some(Command::Tests(export)) => export.run::<Round>(),
    }
}

fn main() -> ExitCode {
    cli::exit(run())
}
