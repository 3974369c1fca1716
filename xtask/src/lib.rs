//! Makes the README's Rust example a test. It lives here because a published crate cannot reach the README.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
