//! The `magic-blackjack` program. Without arguments it plays our side of one game on standard input
//! and output. This file parses the arguments and calls the subcommand.
//!
//! - `commands/` has the code of the subcommands. Start with `commands/solve.rs`.
//! - `game/` simulates the opponent and enforces the rules.
//! - `practice/` has the local judge and the problem package for contest systems.

mod commands;
mod game;
mod practice;

use clap::{Parser, Subcommand};
use commands::{interactor::Interactor, judge::Judge, play::Play, solve};
use practice::{files, package};
use std::process::ExitCode;
use tooling::cli;
use tooling::practice::package::Destination;
use tooling::practice::source::Source;

/// Wins the interactive card game: reads the opponent's cards and writes our moves
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  magic-blackjack play --watch
  echo 5 13 1 9 -1 | magic-blackjack
  magic-blackjack judge -- python3 solution.py";

#[derive(Subcommand)]
enum Command {
    /// Play against the opponent in the terminal, or watch our strategy win
    Play(Play),
    /// Print the solver as one Rust file, to submit to a judge
    Source(Source),
    /// Test a solution written in any language
    Judge(Judge),
    /// Write the problem as an ICPC package, for a contest system
    Package(Destination),
    /// Act as the opponent on standard input and output, for another test runner
    Interactor(Interactor),
}

fn run() -> anyhow::Result<()> {
    if cli::no_arguments() {
        return solve::run();
    }
    match cli::parse::<Cli>(&std::env::args_os().collect::<Vec<_>>()).command {
        None => solve::run(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Source(source)) => source.run(&files::SOLVER),
        Some(Command::Package(destination)) => package::write(destination),
        Some(Command::Judge(judge)) => judge.run(),
        Some(Command::Interactor(interactor)) => interactor.run(),
    }
}

fn main() -> ExitCode {
    cli::exit(run())
}
