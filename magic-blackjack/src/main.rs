//! Parses the arguments and dispatches.

use clap::Parser;
use common::cli;
use magic_blackjack::commands::solve;
use std::process::ExitCode;

/// Wins the interactive card game: reads her cards and writes our moves
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {}

const EXAMPLES: &str = "\
Examples:
  echo 5 13 1 9 -1 | magic-blackjack";

fn run() -> anyhow::Result<()> {
    if !cli::no_arguments() {
        Cli::parse();
    }
    solve::run()
}

fn main() -> ExitCode {
    cli::exit(run())
}
