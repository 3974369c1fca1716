// Reading editors' files.
#pragma once

#include "map.hpp"

namespace tileway {

/// How to read a map file. Names match whole, in any letter case. An option that the file cannot use is an Error.
struct ReadOptions {
    /// Layers whose tiles or objects are walls.
    std::vector<std::string> blocked{};
    /// Layers that hold all the ground: everything off them is a wall.
    std::vector<std::string> walkable{};
    /// Properties that are true of walls.
    std::vector<std::string> properties{};
    /// The only layers on which properties and tile shapes count.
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
};

/// The contents of the files that a map refers to, such as tilesets and prefabs, by their paths from the map's folder.
/// A file's name alone will do, if no other has that.
using Files = std::map<std::string, std::string>;

/// A kind of tile, and what it was read as.
struct Tile {
    std::int64_t id;
    std::string terrain;
    /// Empty unless a file gives one.
    std::string image;
};

/// A map, and how it was read.
struct Loaded {
    Map map;
    /// The kind of file and, if that leaves a choice, how the walls were found; in words for people.
    std::string format, rule;
    /// The named objects and their cells, in the file's order.
    std::vector<Place> places;
    /// The kinds of tile in the map, in order of id.
    std::vector<Tile> tiles;
    /// The outlines of the shapes that were baked into walls, and whose pixels they are in.
    std::vector<std::vector<Point>> shapes;
    Space space = Space::tiled;
    /// The names that ReadOptions can refer to.
    std::vector<std::string> layers, properties, levels, groups;

    /// The cell of the one object of this name. If there is none, or more, the Error says what there is.
    Cell place(const std::string& name) const {
        using namespace detail;
        return cell_of(ask<TilewayCell>(tileway_place_named, c_places(places), c_text(name)));
    }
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
    return c;
}

inline TilewayFile c_file(const Files::value_type& file) {
    return {c_text(file.first), {reinterpret_cast<const std::uint8_t*>(file.second.data()), file.second.size()}};
}

inline Tile tile_of(const TilewayTile& c) { return {static_cast<std::int64_t>(c.id), c.terrain, text_of(c.image)}; }

inline Loaded loaded_of(const TilewayLoaded& c) {
    Loaded loaded;
    loaded.map = Map(c.map);
    loaded.format = c.format;
    loaded.rule = text_of(c.rule);
    loaded.places = list_of(c.places, place_of);
    loaded.tiles = list_of(c.tiles, tile_of);
    loaded.shapes = list_of(c.shapes, outline_of);
    loaded.space = static_cast<Space>(c.space);
    loaded.layers = list_of(c.layers, text_of);
    loaded.properties = list_of(c.properties, text_of);
    loaded.levels = list_of(c.levels, text_of);
    loaded.groups = list_of(c.groups, text_of);
    return loaded;
}

} // namespace detail

/// Reads a map file of any kind from memory; the kind is told from the content. `name` is what messages call it.
inline Loaded read_map(const std::string& name, Bytes bytes, const ReadOptions& options = {},
                       const Files& beside = {}) {
    using namespace detail;
    return loaded_of(ask<TilewayLoaded>(tileway_read_map, c_text(name), bytes.data, bytes.size,
                                        c_list<TilewayFiles>(beside, c_file), c_options(options)));
}

/// Reads a map file from disk, with the files that it refers to. The path is UTF-8.
inline Loaded open_map(const std::string& path, const ReadOptions& options = {}) {
    using namespace detail;
    return loaded_of(ask<TilewayLoaded>(tileway_open_map, c_text(path), c_options(options)));
}

/// The rules that the JSON of a rules file gives to this kind of mover; with no kind, those that all have in common.
inline Rules read_rules(const std::string& json, const std::string& mover = {}) {
    using namespace detail;
    return rules_of(ask<TilewayRules>(tileway_read_rules, c_text(json), c_text_or_none(mover)));
}

} // namespace tileway
