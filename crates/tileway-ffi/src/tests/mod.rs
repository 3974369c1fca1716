//! What only Rust can test. The C and C++ tests call every function through the header.

mod boundary;
mod names;
