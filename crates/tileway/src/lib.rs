//! The navigation engine for 2D tile games.
