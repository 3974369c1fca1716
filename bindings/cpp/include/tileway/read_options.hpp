// What a reader of map files can be told.
#pragma once

#include "map.hpp"

namespace tileway {

/// How to read a map file. Names match whole, in any letter case. An option that the file cannot use is an Error.
struct ReadOptions {
    /// Layers whose tiles or objects are walls. In a layer's name, `*` stands for any text.
    std::vector<std::string> blocked{};
    /// Layers that hold all the ground: everything off them is a wall.
    std::vector<std::string> walkable{};
    /// Properties that are true of walls. `NAME=VALUE` asks for another value, and `NAME=` for an empty one.
    std::vector<std::string> properties{};
    /// The only layers on which properties, objects, tile shapes and ids count.
    std::vector<std::string> layers{};
    /// Groups of a Cocos Creator scene whose nodes are walls.
    std::vector<std::string> groups{};
    /// The level of an LDtk project; by default the first.
    std::string level{};
    /// The JSON of a rules file, which gives a game's own terrains and the tiles that stand for them.
    std::string rules{};
    /// A new character becomes a terrain, and a known terrain is repriced.
    Costs costs{};
    /// Of a scene.
    CellSize cell_size{};
    /// How many pixels every shape grows by, for the mover's radius.
    Optional<double> margin{};
    /// Make walls of the collision shapes of Tiled's tiles.
    bool tile_shapes = false;
    /// Accept a map in which nothing says what blocks.
    bool open = false;
    /// The names or classes of the objects that are walls.
    std::vector<std::string> objects{};
    /// The ids of the tiles that are walls. Each text is an id, or several, as in "3,17-18".
    std::vector<std::string> blocked_ids{};
    /// Likewise, those of the only tiles that are no walls.
    std::vector<std::string> walkable_ids{};
    /// Tiled properties that would set costs or close sides, to be read as if they were not there.
    std::vector<std::string> ignored_properties{};
    /// Only a cell's topmost tile counts, so that a bridge opens the water under it.
    bool top_tile = false;
    /// Accept a Tiled map whose tilesets or templates are missing, and with them perhaps walls and costs.
    bool without_tilesets = false;
};

namespace detail {

inline Argument<TilewayReadOptions> c_options(const ReadOptions& options) {
    Argument<TilewayReadOptions> c;
    c.fill(c.value.blocked, options.blocked, c_text);
    c.fill(c.value.walkable, options.walkable, c_text);
    c.fill(c.value.properties, options.properties, c_text);
    c.fill(c.value.layers, options.layers, c_text);
    c.fill(c.value.groups, options.groups, c_text);
    c.value.level = c_text_or_none(options.level);
    c.value.rules = c_text_or_none(options.rules);
    c.fill(c.value.costs, options.costs, c_cost);
    c.value.cell = c_number(options.cell_size.cell);
    c.value.min_cell = c_whole(options.cell_size.min_cell);
    c.value.margin = c_number(options.margin);
    c.value.tile_shapes = options.tile_shapes;
    c.value.open = options.open;
    c.fill(c.value.objects, options.objects, c_text);
    c.fill(c.value.blocked_ids, options.blocked_ids, c_text);
    c.fill(c.value.walkable_ids, options.walkable_ids, c_text);
    c.fill(c.value.ignored_properties, options.ignored_properties, c_text);
    c.value.top_tile = options.top_tile;
    c.value.without_tilesets = options.without_tilesets;
    return c;
}

inline ReadOptions options_of(const TilewayReadOptions& c) {
    ReadOptions options;
    options.blocked = list_of(c.blocked, text_of);
    options.walkable = list_of(c.walkable, text_of);
    options.properties = list_of(c.properties, text_of);
    options.layers = list_of(c.layers, text_of);
    options.groups = list_of(c.groups, text_of);
    options.objects = list_of(c.objects, text_of);
    options.blocked_ids = list_of(c.blocked_ids, text_of);
    options.walkable_ids = list_of(c.walkable_ids, text_of);
    options.ignored_properties = list_of(c.ignored_properties, text_of);
    options.level = text_of(c.level);
    options.rules = text_of(c.rules);
    options.costs = costs_of(c.costs);
    options.cell_size.cell = number_of(c.cell);
    options.cell_size.min_cell = whole_of<int>(c.min_cell);
    options.margin = number_of(c.margin);
    options.tile_shapes = c.tile_shapes != 0;
    options.open = c.open != 0;
    options.top_tile = c.top_tile != 0;
    options.without_tilesets = c.without_tilesets != 0;
    return options;
}

} // namespace detail
} // namespace tileway
