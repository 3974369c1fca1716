//! The engine, used through its public interface and held against a plain reference.

mod blocks;
mod cases;
mod crowds;
mod dead_ends;
mod geometry;
mod judge;
mod layouts;
mod links;
mod maps;
mod movers;
mod obstacles;
mod paused;
mod prepared;
mod priced_walls;
mod referee;
mod reference;
mod routes;
mod saved;
mod shapes;
mod sight;
mod snapshots;
mod tactics;
mod traffic;
mod watch;
mod world;
