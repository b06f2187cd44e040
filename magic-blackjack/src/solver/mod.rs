//! Magic blackjack: a mod-14 strategy with one brainwash. `solve` is the entry point.
//!
//! Players add cards of 1 to 13 to a sum S, and whoever takes S past the hidden N loses. A player
//! who leaves N − S a multiple of 14 wins, by answering each card x with its partner 14 − x until S
//! is N. The opponent knows N and must take that position whenever she can. If she cannot, she is
//! free to play any card. We let her take it, and steal it by choosing her card once (the
//! brainwash):
//!
//! 1. Her first card x means N ≡ x (mod 14), or that N ≡ 0 and she was free. We answer with a
//!    card that does not make 14 with x. In neither case is she free then, so after her second
//!    card S ≡ N.
//! 2. We play 1, force a 1 on her, and play 12. That is 14 in all, so S ≡ N after *our* card.
//! 3. We answer each card with its partner, land on N, and her next card goes over.
//!
//! The first two steps add at most 42 to S, far below the smallest N, which is 600.
//!
//! Proved by `every_n_and_every_free_choice_is_won_with_one_brainwash` in `tests/suite/strategy.rs`.

pub mod card;
pub mod contest;
pub mod plan;
