// Reading editors' files.
#pragma once

#include "refusal.hpp"

namespace tileway {

/// The contents of the files that a map refers to, such as tilesets and prefabs, by their paths from the map's folder.
/// A file's name alone will do, if no other has that; `Loaded::notes` then says what it was taken for.
using Files = std::map<std::string, std::string>;

/// A map, and how it was read.
struct Loaded : Contents {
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
    /// What a person should hear of even without asking how it was read, such as which of several levels it is.
    std::vector<std::string> notes;

    /// The cell of the one object of this name. If there is none, or more, the Error says what there is.
    Cell place(const std::string& name) const {
        using namespace detail;
        return cell_of(ask<TilewayCell>(tileway_place_named, c_places(places), c_text(name)));
    }
};

namespace detail {

inline TilewayFile c_file(const Files::value_type& file) {
    return {c_text(file.first), {reinterpret_cast<const std::uint8_t*>(file.second.data()), file.second.size()}};
}

inline Loaded loaded_of(const TilewayLoaded& c) {
    Loaded loaded;
    loaded.map = Map(c.map);
    loaded.format = c.format;
    loaded.rule = text_of(c.rule);
    loaded.places = list_of(c.places, place_of);
    loaded.tiles = list_of(c.tiles, tile_of);
    loaded.shapes = list_of(c.shapes, outline_of);
    loaded.space = static_cast<Space>(c.space);
    loaded.notes = list_of(c.notes, text_of);
    static_cast<Contents&>(loaded) = contents_of(c);
    return loaded;
}

/// As `ask`, for a function that reads a map.
template <class Function, class... Arguments>
Loaded load(Function function, const Arguments&... arguments) {
    TilewayLoaded loaded{};
    const TilewayStatus status = function(arguments..., &loaded);
    if (status == TILEWAY_BAD_FILE) {
        const auto refusal = ask<TilewayRefusal>(tileway_read_refusal);
        raise_error(ReadError(tileway_last_error(), refusal));
    }
    must(status);
    return loaded_of(loaded);
}

} // namespace detail

/// Reads a map file of any kind from memory; the kind is told from the content. `name` is what messages call it.
inline Loaded read_map(const std::string& name, Bytes bytes, const ReadOptions& options = {},
                       const Files& beside = {}) {
    using namespace detail;
    return load(tileway_read_map, c_text(name), bytes.data, bytes.size, c_list<TilewayFiles>(beside, c_file),
                c_read_options(options));
}

/// Reads a map file from disk, with the files that it refers to. The path is UTF-8.
inline Loaded open_map(const std::string& path, const ReadOptions& options = {}) {
    using namespace detail;
    return load(tileway_open_map, c_text(path), c_read_options(options));
}

/// The rules that the JSON of a rules file gives to this kind of mover; with no kind, those that all have in common.
inline Rules read_rules(const std::string& json, const std::string& mover = {}) {
    using namespace detail;
    return rules_of(ask<TilewayRules>(tileway_read_rules, c_text(json), c_text_or_none(mover)));
}

} // namespace tileway
