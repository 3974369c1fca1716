// Tileway, the navigation engine for 2D tile games, for C++11 and later. Licence: MIT or Apache-2.0.
//
// Objects free themselves and can be moved; answers are plain values. Bad input throws tileway::Error and changes
// nothing. Any thread may use an object at any time: searches of one map run side by side, and an edit waits for them.
//
// Options and answers, such as Rules and Route, are in tileway/generated/data.hpp.
#pragma once

#include "tileway/board.hpp"
#include "tileway/field.hpp"
#include "tileway/formats.hpp"
#include "tileway/map.hpp"
#include "tileway/mover.hpp"
#include "tileway/preparation.hpp"
#include "tileway/searches.hpp"
#include "tileway/snapshot.hpp"
#include "tileway/traffic.hpp"
#include "tileway/walker.hpp"
