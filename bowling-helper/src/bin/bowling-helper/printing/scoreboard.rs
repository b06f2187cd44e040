//! Formats the state of a match as text or as JSON.

use bowling_helper::internal::{Bowler, Forecast, Side, Standing};
use bowling_score::internal::draw;
use std::borrow::Cow;
use tooling::cli::{align, clip, json_text, printable, range};

/// The maximum number of screen columns that a bowler's name may take up. Longer names are
/// shortened.
const NAME_WIDTH: usize = 24;

/// Returns the name to display for the bowler at index `side`, or `Bowler 1` or `Bowler 2` if she
/// has no name.
pub fn label(sides: &[Side; 2], side: usize) -> String {
    match &sides[side].name[..] {
        [] => format!("Bowler {}", side + 1),
        name => clip(&printable(name), NAME_WIDTH),
    }
}

/// Formats a probability as a whole percentage. Only certain outcomes are shown as `0%` or `100%`,
/// and nearly certain ones as `<1%` or `>99%`.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// Formats a match as text: both scorecards, a table of possible final scores and chances, and a
/// sentence that says whether anyone has won.
pub fn text(sides: &[Side; 2], bowlers: Option<&[Bowler; 2]>) -> String {
    let standing = Standing::of(sides);
    let forecast = bowlers.map(|bowlers| Forecast::of(sides, bowlers));
    let has_handicap = sides.iter().any(|side| side.handicap > 0);
    let mut titles = vec!["", "Final score", "Clinches with"];
    if has_handicap {
        titles.push("Hdcp");
    }
    if forecast.is_some() {
        titles.extend(["Likely", "Chance"]);
    }
    let mut rows = vec![titles.into_iter().map(str::to_owned).collect::<Vec<_>>()];
    for (side, Side { card, handicap, .. }) in sides.iter().enumerate() {
        let clinch = standing.to_clinch[side].map_or("-".to_owned(), |score| score.to_string());
        let mut row = vec![
            label(sides, side),
            range(card.game().score(), card.game().best_score()),
            clinch,
        ];
        if has_handicap {
            row.push(format!("+{handicap}"));
        }
        if let Some(forecast) = &forecast {
            let [low, high] = forecast.likely[side];
            row.extend([range(low, high), percent(forecast.wins[side])]);
        }
        rows.push(row);
    }
    let cards = [0, 1].map(|side| draw(label(sides, side).as_bytes(), &sides[side].card));
    format!(
        "{}\n{}\n{}\n",
        cards.join("\n"),
        align(rows.into_iter(), 0).collect::<Vec<_>>().join("\n"),
        verdict(sides, &standing, forecast.as_ref())
    )
}

fn verdict(sides: &[Side; 2], standing: &Standing, forecast: Option<&Forecast>) -> String {
    let total = |side: usize| sides[side].card.game().score() + sides[side].handicap;
    let is_over = sides.iter().all(|side| side.card.game().is_over());
    match (standing.winner, forecast) {
        (Some(side), _) if is_over => format!(
            "{} has won, {} to {}.",
            label(sides, side),
            total(side),
            total(1 - side)
        ),
        (Some(side), _) => format!("{} has won, whatever is still bowled.", label(sides, side)),
        (None, _) if is_over => format!("The match is a tie at {}.", total(0)),
        (None, Some(forecast)) => format!(
            "The match is open. The chance of a tie is {}.",
            percent(forecast.tie)
        ),
        (None, None) => "The match is open.".to_owned(),
    }
}

#[derive(serde::Serialize)]
struct SideJson<'a> {
    name: Option<Cow<'a, str>>,
    min: u16,
    max: u16,
    to_clinch: Option<u16>,
    chance: Option<f64>,
    likely: Option<[u16; 2]>,
}

#[derive(serde::Serialize)]
pub struct Json<'a> {
    bowlers: [SideJson<'a>; 2],
    tie: Option<f64>,
    winner: Option<usize>,
}

pub fn json<'a>(sides: &'a [Side; 2], bowlers: Option<&[Bowler; 2]>) -> Json<'a> {
    let standing = Standing::of(sides);
    let forecast = bowlers.map(|bowlers| Forecast::of(sides, bowlers));
    let side = |side: usize| {
        let Side { name, card, .. } = &sides[side];
        SideJson {
            name: json_text(name),
            min: card.game().score(),
            max: card.game().best_score(),
            to_clinch: standing.to_clinch[side],
            chance: forecast.as_ref().map(|forecast| forecast.wins[side]),
            likely: forecast.as_ref().map(|forecast| forecast.likely[side]),
        }
    };
    Json {
        bowlers: [0, 1].map(side),
        tie: forecast.as_ref().map(|forecast| forecast.tie),
        winner: standing.winner,
    }
}
