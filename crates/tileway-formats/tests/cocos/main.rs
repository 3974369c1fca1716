//! Cocos Creator scenes.

mod bad_input;
mod files;
mod prefabs;
mod rules;
mod transforms;
mod writer;
