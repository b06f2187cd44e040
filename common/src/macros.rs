//! Defines `input!` and `read_value!`, and the helpers that they and `fastout`'s macros expand to.

pub use super::output::print;
pub use super::source::{RuntimeReadable, Source};
pub use super::stdio::Shared;

use super::readable::Readable;
use super::source;
use std::fmt::Display;
use std::io::BufRead;
use std::marker::PhantomData;

/// Declares variables and reads them from standard input, or `from` a [source](crate::source).
///
/// | Type | Result |
/// |---|---|
/// | `usize`, `f64`, `char`, `String`, or any with `FromStr` | One token, parsed as that type |
/// | `Chars`, `Bytes`, `Digits`, `Line`, `Usize1`, `Isize1` | What that [marker](crate::marker) says |
/// | `[T; n]` | A `Vec` of `n`, which may be any expression |
/// | `[T]` | A `Vec` whose length comes first in the input |
/// | `(T, U)` | A tuple |
///
/// ```
/// use common::input;
/// use common::source::auto::AutoSource;
///
/// let source = AutoSource::from("2  1 2 3 4  x 1 7");
/// input! { from source, n: usize, mut grid: [[u8; n]; n], (_, list): (char, [i64]) }
/// grid.reverse();
/// assert_eq!((grid, list), (vec![vec![3, 4], vec![1, 2]], vec![7]));
/// ```
///
/// # Panics
/// Panics on bad input, with a message that names the line, the column and the cause.
#[doc(hidden)]
#[macro_export]
macro_rules! __input {
    (from $source:expr, $($all:tt)*) => {
        #[allow(unused_mut, unused_variables)]
        let mut source = $source;
        $crate::__read! { @lets source $($all)* }
    };
    ($($all:tt)*) => {
        let mut source = $crate::internal::macros::Shared::default();
        $crate::__read! { @lets source $($all)* }
        $crate::internal::macros::Source::release(&mut source);
    };
}

/// Reads and returns one value of any type that [`input!`](crate::input) accepts.
///
/// ```
/// let source = common::source::auto::AutoSource::from("1 2");
/// assert_eq!(common::read_value!(from source, [u8; 2]), [1, 2]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __read_value {
    (from $source:expr, $($kind:tt)*) => {{
        $crate::__input! { from $source, value: $($kind)* }
        value
    }};
    ($($kind:tt)*) => {{
        $crate::__input! { value: $($kind)* }
        value
    }};
}

/// Implements `input!` by working through its list of `name: type` pairs recursively.
///
/// The rule `@first` handles one type. It builds an expression that reads a value of that type from
/// the source `$s`. It then calls the rule named by `$then` with that expression and the rest of
/// the list.
#[doc(hidden)]
#[macro_export]
macro_rules! __read {
    (@lets $s:ident) => {};
    (@lets $s:ident mut $name:tt: $($rest:tt)*) => { $crate::__read! { @first $s [@let $s [mut $name]] $($rest)* } };
    (@lets $s:ident $name:tt: $($rest:tt)*) => { $crate::__read! { @first $s [@let $s [$name]] $($rest)* } };
    (@let $s:ident [$($name:tt)*] [$value:expr] $(, $($rest:tt)*)?) => {
        let $($name)* = $value;
        $crate::__read! { @lets $s $($($rest)*)? }
    };
    (@first $s:ident [$($then:tt)*] [$($kind:tt)*] $($rest:tt)*) => {
        $crate::__read! { $($then)* [$crate::__read!(@first $s [@array $s] $($kind)*)] $($rest)* }
    };
    (@first $s:ident [$($then:tt)*] ($($kinds:tt)*) $($rest:tt)*) => {
        $crate::__read! { $($then)* [$crate::__read!(@tuple $s [] $($kinds)*)] $($rest)* }
    };
    (@first $s:ident [$($then:tt)*] with $how:expr $(, $($rest:tt)*)?) => {
        $crate::__read! { $($then)* [$crate::internal::macros::RuntimeReadable::read($crate::__read!(@user $s $how), &mut $s)] $(, $($rest)*)? }
    };
    (@first $s:ident [$($then:tt)*] $type:ty $(, $($rest:tt)*)?) => {
        $crate::__read! { $($then)* [$crate::__read!(@one $s $type)] $(, $($rest)*)? }
    };
    (@first $s:ident [$($then:tt)*] $type:ty; $($rest:tt)*) => {
        $crate::__read! { $($then)* [$crate::__read!(@one $s $type)]; $($rest)* }
    };
    (@one $s:ident $type:ty) => {{
        #[allow(unused_imports)]
        use $crate::internal::macros::General as _;
        $crate::internal::macros::Kind::<$type>::read_from(&mut $s)
    }};
    (@user $s:ident $code:expr) => {{
        $crate::internal::macros::Source::release(&mut $s);
        $code
    }};
    (@array $s:ident [$item:expr]) => { $crate::__read!(@array $s [$item]; $crate::__read!(@one $s usize)) };
    (@array $s:ident [$item:expr]; $length:expr) => {{
        let range = 0..$crate::__read!(@user $s $length);
        let mut items = $crate::internal::macros::room_for(&range);
        for _ in range {
            items.push($item);
        }
        items
    }};
    (@tuple $s:ident [$($done:expr),*]) => { ($($done,)*) };
    (@tuple $s:ident $done:tt $($kinds:tt)+) => { $crate::__read!(@first $s [@item $s $done] $($kinds)+) };
    (@item $s:ident [$($done:expr),*] [$item:expr] $(, $($rest:tt)*)?) => {
        $crate::__read!(@tuple $s [$($done,)* $item] $($($rest)*)?)
    };
}

/// Selects at compile time how `input!` reads a `T`. If `T` implements this crate's fast
/// [`Readable`], the inherent `read_from` is called. Otherwise the compiler falls back on
/// [`General::read_from`].
pub struct Kind<T>(PhantomData<T>);

impl<T: Readable> Kind<T> {
    /// Reads a `T` through its fast [`Readable`] implementation. Panics on bad input.
    #[inline(always)]
    #[track_caller]
    pub fn read_from<R: BufRead>(source: &mut impl Source<R>) -> T {
        or_panic(source.reader().read())
    }
}

/// The fallback by which `input!` reads types that have no fast implementation, such as markers and
/// the user's own `FromStr` types.
pub trait General<T: source::Readable> {
    /// Reads one value through `T`'s `proconio`-style [`source::Readable`]. Panics on bad input.
    #[inline(always)]
    #[track_caller]
    fn read_from<R: BufRead>(source: &mut impl Source<R>) -> T::Output {
        T::read(source)
    }
}

impl<T: source::Readable> General<T> for Kind<T> {}

/// Returns an empty vector with capacity for as many items as `range` has, up to 2²⁰. The cap stops
/// a wrong length in the input from exhausting the memory.
#[inline]
pub fn room_for<T>(range: &impl Iterator) -> Vec<T> {
    Vec::with_capacity(range.size_hint().0.min(1 << 20))
}

/// Returns the `Ok` value, or panics with the error's text as the message.
#[inline(always)]
#[track_caller]
pub fn or_panic<T>(outcome: Result<T, impl Display>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{}", error),
    }
}
