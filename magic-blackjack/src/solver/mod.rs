//! Magic blackjack: a mod-14 strategy with one brainwash. `solve` is the entry point.
//!
//! Whoever leaves N − S a multiple of 14 wins, by answering each card with its partner until S
//! is N. She knows N and takes that position whenever she can. We make her show it to us, and
//! then steal it:
//!
//! 1. Her first card x means N ≡ x (mod 14), or that N ≡ 0 and she was free. We answer with a
//!    card that does not make 14 with x. In neither case is she free then, so after her second
//!    card S ≡ N.
//! 2. We play 1, force a 1 on her, and play 12. That is 14 in all, so S ≡ N after *our* card.
//! 3. We answer each card with its partner, land on N, and her next card goes over.
//!
//! The first two steps take at most 42 points, far below the least N, which is 600.
//!
//! Proved by `every_n_and_every_free_choice_is_won_with_one_brainwash` in `tests/suite/strategy.rs`.

pub mod card;
pub mod contest;
pub mod plan;
