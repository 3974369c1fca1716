//! Makes the Rust examples of the README and the docs into tests. They live here because a published crate cannot
//! reach those pages.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../README.zh-CN.md")]
struct ChineseReadme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/engine.md")]
struct Engine;

#[cfg(doctest)]
#[doc = include_str!("../../docs/boards.md")]
struct Boards;

#[cfg(doctest)]
#[doc = include_str!("../../docs/walker.md")]
struct Walker;

#[cfg(doctest)]
#[doc = include_str!("../../docs/traffic.md")]
struct Traffic;

#[cfg(doctest)]
#[doc = include_str!("../../docs/tactics.md")]
struct Tactics;

#[cfg(doctest)]
#[doc = include_str!("../../docs/crowds.md")]
struct Crowds;

#[cfg(doctest)]
#[doc = include_str!("../../docs/prepare.md")]
struct Prepare;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps.md")]
struct Maps;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps/layouts.md")]
struct Layouts;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps/tiled.md")]
struct Tiled;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps/cocos.md")]
struct Cocos;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps/saved.md")]
struct Saved;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps/shapes.md")]
struct Shapes;
