//! Tileway's C interface, which also carries C++, Lua and, as WebAssembly, JavaScript.
//!
//! `include/tileway.h` is its reference. `cargo xtask generate` makes it from the comments here and the conventions
//! in `cbindgen.toml`. It makes each binding's plain data from the `#[repr(C)]` structs too, with the tags such as
//! `@optional` that `xtask/src/generate/declaration.rs` explains.
//!
//! `boundary` holds what makes a call safe. Every other module only converts, and lists its functions in the order
//! of the header.

#![allow(unsafe_code, reason = "this crate is a language boundary")]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for all pointers")]

mod boundary;
mod names;
mod values;

mod map;

mod edits;

mod pieces;

mod levels;

mod places;

mod snapshots;

mod rules;

mod routes;

mod batch;

mod prepared;

mod tactics;

mod sight;

mod danger;

mod crowds;

mod movers;

mod searches;

mod walker;

mod traffic;

mod board;

mod space;

mod shapes;

/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod script;

#[cfg(feature = "tmx")]
mod formats;

#[cfg(test)]
mod tests;
