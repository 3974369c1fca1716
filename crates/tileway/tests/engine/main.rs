//! The engine, used through its public interface and held against a plain reference.

mod cases;
mod maps;
mod paused;
mod reference;
mod routes;
mod watch;
