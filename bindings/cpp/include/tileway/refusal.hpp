// Why a map file was refused, as data.
#pragma once

#include "map.hpp"

namespace tileway {

/// The names in a file that ReadOptions can refer to.
struct Contents {
    std::vector<std::string> layers, objects, levels, groups;
    /// The names of properties; and what holds somewhere on the map, as `NAME` if it is true or else as `NAME=VALUE`.
    std::vector<std::string> properties, values;
    /// Of its tiles, in order.
    std::vector<std::int64_t> ids;
};

namespace detail {

/// `c` is a TilewayContents or a TilewayLoaded.
template <class Names>
Contents contents_of(const Names& c) {
    Contents contents;
    contents.layers = list_of(c.layers, text_of);
    contents.objects = list_of(c.objects, text_of);
    contents.levels = list_of(c.levels, text_of);
    contents.groups = list_of(c.groups, text_of);
    contents.properties = list_of(c.properties, text_of);
    contents.values = list_of(c.values, text_of);
    contents.ids = list_of(c.ids, [](double id) { return static_cast<std::int64_t>(id); });
    return contents;
}

} // namespace detail

/// A refused map file, with what a program needs to offer a choice.
class ReadError : public Error {
public:
    ReadError(const char* message, const TilewayRefusal& c)
        : Error(TILEWAY_BAD_FILE, message),
          data_(std::make_shared<Data>(Data{detail::list_of(c.readings, detail::reading_of),
                                            detail::contents_of(c.contents),
                                            detail::list_of(c.missing, detail::text_of)})) {}

    /// The ways to read it, if its marks disagree.
    const std::vector<Reading>& readings() const noexcept { return data_->readings; }
    /// The names to choose from, if its walls are not known.
    const Contents& contents() const noexcept { return data_->contents; }
    /// The paths of its missing files, if `without_tilesets` would do without them.
    const std::vector<std::string>& missing() const noexcept { return data_->missing; }

private:
    struct Data {
        std::vector<Reading> readings;
        Contents contents;
        std::vector<std::string> missing;
    };
    // Shared, since copying an exception must not throw.
    std::shared_ptr<const Data> data_;
};

} // namespace tileway
