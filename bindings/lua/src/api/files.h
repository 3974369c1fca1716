// The readers of editors' maps and of rules files.
#pragma once

#include "readings.h"
#include "shapes.h"

static const Type NEIGHBOUR = RECORD(TilewayFile, FIELD(TilewayFile, path, STRING), FIELD(TilewayFile, bytes, BYTES));
static const Type BESIDE = DICTIONARY_OF(NEIGHBOUR);

// Returns the map, whose object has been pushed, and how it was read.
static int answer_loaded(lua_State *L, TilewayStatus status, TilewayMap **map, TilewayLoaded *loaded) {
    check_read(L, status);
    *map = loaded->map;
    weigh(L);
    push_lent(L, &LOADED, loaded);
    return 2;
}

static int read_map(lua_State *L) {
    Call call = begin(L, 4);
    TilewayText name = take_text(&call, "name");
    TilewayBytes bytes = take_bytes(&call, "bytes");
    TilewayReadOptions options;
    take_optional(&call, "options", &READ_OPTIONS, &options);
    TilewayFiles beside;
    take_optional(&call, "beside", &BESIDE, &beside);
    TilewayMap **map = new_object(L, MAP);
    TilewayLoaded loaded;
    return answer_loaded(L, tileway_read_map(name, bytes.items, bytes.count, &beside, &options, &loaded), map, &loaded);
}

static int open_map(lua_State *L) {
    Call call = begin(L, 2);
    TilewayText path = take_text(&call, "path");
    TilewayReadOptions options;
    take_optional(&call, "options", &READ_OPTIONS, &options);
    TilewayMap **map = new_object(L, MAP);
    TilewayLoaded loaded;
    return answer_loaded(L, tileway_open_map(path, &options, &loaded), map, &loaded);
}

static int place_named(lua_State *L) {
    Call call = begin(L, 2);
    TilewayPlaces places;
    take(&call, "places", &PLACES, &places);
    TilewayCell cell;
    return answer(L, tileway_place_named(&places, take_text(&call, "name"), &cell), &CELL, &cell);
}

static int read_rules(lua_State *L) {
    Call call = begin(L, 2);
    TilewayText json = take_text(&call, "json"), mover;
    take_optional(&call, "mover", &STRING, (void *)&mover);
    TilewayRules rules;
    return answer(L, tileway_read_rules(json, mover, &rules), &RULES, &rules);
}

static const Export FILE_EXPORTS[] = {
    {MODULE, "read_map", read_map},
    {MODULE, "open_map", open_map},
    {MODULE, "place_named", place_named},
    {MODULE, "read_rules", read_rules},
    {0},
};
