//! The examples in the user docs, as doctests. A program that follows them must keep working.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/analysis.md")]
struct Analysis;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/charts.md")]
struct Charts;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Library;
