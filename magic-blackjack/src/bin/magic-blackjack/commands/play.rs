//! The `play` subcommand, in which a person plays against the opponent in the terminal, or watches
//! our strategy play and explain its moves.

use super::Opponent;
use crate::game::deal::{Deal, parse_n};
use crate::game::opponent::Table;
use crate::game::transcript;
use anyhow::{Result, bail};
use common::{Decoder, Reader};
use magic_blackjack::internal::Phase;
use magic_blackjack::{HIDDEN, Move};
use std::io::{self, IsTerminal, Read, Write};
use tooling::cli;

const RULES: &str = "\
N is hidden between 600 and 670, and she knows it. You take turns to add a card
of 1 to 13 to the sum S. Whoever takes S past N loses. Once in the game you may
brainwash her: type your card and then the one that she must play, as in `3 5`.
";

/// The arguments of the `play` subcommand.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  magic-blackjack play --watch --n 610")]
pub struct Play {
    /// Watch our strategy win, with the reason for each card
    #[arg(long)]
    watch: bool,
    /// The hidden number, from 600 to 670; random if left out
    #[arg(long, value_parser = parse_n)]
    n: Option<u16>,
    #[command(flatten)]
    opponent: Opponent,
}

impl Play {
    /// Runs one game in the terminal. The user plays it, or with `--watch` our strategy does.
    pub fn run(self) -> Result<()> {
        let mut rng = self
            .opponent
            .seed
            .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let n = self.n.unwrap_or_else(|| rng.u16(HIDDEN));
        let deal = self.opponent.deal(n, rng.u64(..));
        if self.watch {
            return cli::print(&watch(&deal));
        }
        let input = Decoder::new(cli::open(
            None,
            "Type a card at each prompt. q or Ctrl-D gives up.",
        )?);
        cli::with_reader(input, cli::Output, |reader| play(&deal, reader))
    }
}

/// Plays one game with our strategy, and returns a table of the turns with the reason for each
/// move.
fn watch(deal: &Deal) -> String {
    let mut table = Table::new(deal.n);
    let mut choose = deal.chooser();
    let mut text = format!("N is {}. She knows that, and we do not.\n", table.n());
    text += &format!("{}  why\n", transcript::HEADER_ROW.replace("you", " we"));
    let mut phase = Phase::Probe;
    for turn in 0.. {
        let hers = table.her_turn(&mut choose);
        let reason = reason(phase);
        if table.is_over() {
            text += &format!("{}\n", transcript::row(&table, turn));
            break;
        }
        let (ours, next_phase) = phase.reply(hers);
        phase = next_phase;
        table.play(ours);
        text += &format!("{}  {reason}\n", transcript::row(&table, turn));
    }
    text + "She takes S past N, so we win.\n"
}

fn reason(phase: Phase) -> &'static str {
    match phase {
        Phase::Probe => "not 14 with hers, so she is bound",
        Phase::Brainwash => "now S ≡ N: play 1 and force a 1",
        Phase::TakeOver => "1 + 1 + 12 = 14: S ≡ N is ours",
        Phase::Mirror => "14 with hers keeps S ≡ N",
    }
}

/// Lets the user play one game: prints the opponent's cards and prompts for each move.
fn play<R: Read, W: Write>(deal: &Deal, reader: &mut Reader<R, W>) -> Result<()> {
    let mut table = Table::new(deal.n);
    let mut choose = deal.chooser();
    writeln!(reader.output(), "{RULES}")?;
    let n = table.n();
    loop {
        let hers = table.her_turn(&mut choose);
        writeln!(reader.output(), "She plays {hers}. S = {}.", table.sum())?;
        if table.is_over() {
            return Ok(writeln!(reader.output(), "That is past N = {n}. You win!")?);
        }
        let Some(ours) = ask(&table, reader)? else {
            return Ok(writeln!(reader.output(), "You give up. N was {n}.")?);
        };
        table.play(ours);
        writeln!(
            reader.output(),
            "You play {}. S = {}.",
            ours.card,
            table.sum()
        )?;
        if table.is_over()
            && let Some(lost) = table.first_lost_turn()
        {
            let sum = table.turns()[lost].sum;
            let verdict =
                format!("That is past N = {n}. You lose: no win was left from S = {sum}.");
            return Ok(writeln!(reader.output(), "{verdict}")?);
        }
    }
}

/// Prompts the user until they type a legal move, and returns that move. Returns `None` if the user
/// gives up.
fn ask<R: Read, W: Write>(table: &Table, reader: &mut Reader<R, W>) -> Result<Option<Move>> {
    let brainwash = if table.has_brainwashed() {
        ""
    } else {
        " (and hers, to brainwash)"
    };
    loop {
        write!(reader.output(), "Your card{brainwash}: ")?;
        let Some(line) = reader.line()? else {
            writeln!(reader.output())?;
            if io::stdin().is_terminal() {
                return Ok(None);
            }
            writeln!(reader.output(), "N was {}.", table.n())?;
            bail!("{}: the input ends before the game does", reader.place());
        };
        if line.bytes.trim_ascii().eq_ignore_ascii_case(b"q") {
            return Ok(None);
        }
        let answer = match numbers(line.bytes).as_deref() {
            Some(&[a]) => table.legal_move(a, 0),
            Some(&[a, b]) => table.legal_move(a, b),
            _ => Err("type a card from 1 to 13, or q to give up".to_owned()),
        };
        match answer {
            Ok(legal) => return Ok(Some(legal)),
            Err(reason) => writeln!(reader.output(), "Once more: {reason}.")?,
        }
    }
}

/// Parses a line of integers separated by whitespace. Returns `None` if any word is not an integer.
fn numbers(line: &[u8]) -> Option<Vec<i64>> {
    let words = str::from_utf8(line).ok()?.split_whitespace();
    words.map(|word| word.parse().ok()).collect()
}
