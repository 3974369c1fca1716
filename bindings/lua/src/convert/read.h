// From Lua values to the C interface's arguments. Each function reads the value on top of the stack, and leaves it.
#pragma once

#include <stdio.h>

#include "answer.h"

static void read_value(Call *call, const Path *path, const Type *type, void *out);

// As `read_value`, but pops the value.
static void pop_value(Call *call, const Path *path, const Type *type, void *out) {
    read_value(call, path, type, out);
    lua_pop(call->L, 1);
}

static double read_number(const Call *call, const Path *path, const char *expected) {
    double number = lua_tonumber(call->L, -1);
    expect(call, path, lua_type(call->L, -1) == LUA_TNUMBER && number == number, expected);
    expect(call, path, number != TILEWAY_NONE, "a number nearer to 0");
    return number;
}

static int64_t read_whole(const Call *call, const Path *path, double least, double most) {
    double number = read_number(call, path, "a whole number");
    expect(call, path, number >= least, least == 0 ? "0 or more" : "a number nearer to 0");
    expect(call, path, number <= most, "a number nearer to 0");
    expect(call, path, number == (double)(int64_t)number, "a whole number");
    return (int64_t)number;
}

static uint64_t read_seed(const Call *call, const Path *path) {
#if LUA_VERSION_NUM >= 503
    if (lua_isinteger(call->L, -1) && lua_tointeger(call->L, -1) >= 0) return (uint64_t)lua_tointeger(call->L, -1);
#endif
    return (uint64_t)read_whole(call, path, 0, 9007199254740992.0); // past 2^53, a float may have lost digits
}

static bool read_flag(const Call *call, const Path *path) {
    expect(call, path, lua_isboolean(call->L, -1), "true or false");
    return lua_toboolean(call->L, -1);
}

static double read_cost(const Call *call, const Path *path) {
    bool wall = lua_isboolean(call->L, -1) && !lua_toboolean(call->L, -1);
    return wall ? TILEWAY_IMPASSABLE : read_number(call, path, "a number, or false for a wall");
}

// It lasts while the string is on the stack.
static TilewayText read_text(const Call *call, const Path *path) {
    expect(call, path, lua_type(call->L, -1) == LUA_TSTRING, "a string");
    TilewayText text = lua_tostring(call->L, -1);
    if (strlen(text) != lua_rawlen(call->L, -1)) refuse(call, path, "the string has a zero byte in it");
    return text;
}

static void read_string(Call *call, const Path *path, const Type *type, void *out) {
    expect(call, path, lua_type(call->L, -1) == LUA_TSTRING, "a string");
    if (type->kind == KIND_TEXT) {
        *(TilewayText *)out = read_text(call, path);
    } else {
        set_list(out, lua_tostring(call->L, -1), lua_rawlen(call->L, -1));
    }
    if (path->parent) { // its table may let go of it, as an argument cannot
        lua_pushvalue(call->L, -1);
        keep(call);
    }
}

static void read_team(Call *call, const Path *path, void *out) {
    if (lua_toboolean(call->L, -1)) {
        read_string(call, path, &STRING, out);
    } else {
        *(TilewayText *)out = "";
    }
}

// Other fields are allowed, so that any object with an x and a y will do.
static void read_pair(Call *call, const Path *path, const Type *type, char *out) {
    const Field *parts = type->fields;
    const char *expected = "{x = 3, y = 4} or {3, 4}";
    expect(call, path, lua_istable(call->L, -1), expected);
    lua_getfield(call->L, -1, "x");
    bool named = !lua_isnil(call->L, -1);
    lua_pop(call->L, 1);
    size_t length = lua_rawlen(call->L, -1);
    expect(call, path, named || length == 2 || (length == 3 && type->kind == KIND_CELL), expected);
    for (int i = 0; i < 2; i++) {
        named ? (void)lua_getfield(call->L, -1, parts[i].name) : (void)lua_rawgeti(call->L, -1, i + 1);
        pop_value(call, &(Path){path, named ? parts[i].name : NULL, i + 1}, parts[i].type, out + parts[i].offset);
    }
}

static void read_cell(Call *call, const Path *path, TilewayCell *out) {
    lua_State *L = call->L;
    read_pair(call, path, &CELL, (char *)out);
    out->floor = 0;
    lua_getfield(L, -1, "floor");
    bool named = !lua_isnil(L, -1) && !lua_isfunction(L, -1); // many classes of vectors have a method of this name
    if (!named) {
        lua_pop(L, 1);
        lua_rawgeti(L, -1, 3);
    }
    if (!lua_isnil(L, -1)) read_value(call, &(Path){path, named ? "floor" : NULL, 3}, &WHOLE, &out->floor);
    lua_pop(L, 1);
}

// Refuses the key on top of the stack, unless it is one of the fields.
static void check_field(const Call *call, const Path *path, const Field *fields) {
    lua_State *L = call->L;
    for (const Field *field = fields; field->name && lua_type(L, -1) == LUA_TSTRING; field++) {
        if (strcmp(field->name, lua_tostring(L, -1)) == 0 && strlen(field->name) == lua_rawlen(L, -1)) return;
    }
    lua_pushfstring(L, "unknown field %s; expected %s", describe(L), fields->name);
    for (const Field *field = fields + 1; field->name; field++) {
        lua_pushfstring(L, ", %s", field->name);
        lua_concat(L, 2);
    }
    refuse(call, path, lua_tostring(L, -1));
}

// Fields may be inherited through a metatable.
static void read_record(Call *call, const Path *path, const Type *type, char *out) {
    lua_State *L = call->L;
    expect(call, path, lua_istable(L, -1), "a table");
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_pop(L, 1);
        check_field(call, path, type->fields);
    }
    fill(type, out);
    for (const Field *field = type->fields; field->name; field++) {
        lua_getfield(L, -1, field->name);
        if (field->required || (field->required_if && field->required_if(out)) || !lua_isnil(L, -1)) {
            read_value(call, &(Path){path, field->name, 0}, field->type, out + field->offset);
        }
        lua_pop(L, 1);
    }
}

// Items behind a metatable cannot be listed, and would go unnoticed.
static void check_plain(const Call *call, const Path *path) {
    expect(call, path, lua_istable(call->L, -1), "a table");
    if (luaL_getmetafield(call->L, -1, "__index")) refuse(call, path, "expected a table without an __index");
}

// The length of an array that has nothing else in it: above all no item 0, which would be left out.
static int read_length(const Call *call, const Path *path) {
    lua_State *L = call->L;
    check_plain(call, path);
    int length = (int)lua_rawlen(L, -1);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_pop(L, 1);
        double key = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : 0;
        if (key >= 1 && key <= length && key == (int)key) continue;
        refuse(call, path, lua_pushfstring(L, "expected an array from 1 with no gaps, got the key %s", describe(L)));
    }
    return length;
}

static void read_list(Call *call, const Path *path, const Type *item, void *out) {
    int length = read_length(call, path);
    char *items = reserve(call, (size_t)length, item->size);
    for (int i = 0; i < length; i++) {
        lua_rawgeti(call->L, -1, i + 1);
        pop_value(call, &(Path){path, NULL, i + 1}, item, items + (size_t)i * item->size);
    }
    set_list(out, items, (size_t)length);
}

static void read_body(Call *call, const Path *path, const Field *parts, char *record) {
    if (lua_type(call->L, -1) == LUA_TNUMBER) {
        read_value(call, path, &WHOLE, record + parts[0].offset);
        return;
    }
    expect(call, path, lua_istable(call->L, -1) && read_length(call, path) == 2, "a number or {width, height}");
    for (int i = 0; i < 2; i++) {
        const Path side = {path, NULL, i + 1};
        lua_rawgeti(call->L, -1, i + 1);
        expect(call, &side, read_number(call, &side, "a whole number") >= 1, "1 or more"); // in C, 0 rows are a square
        pop_value(call, &side, &WHOLE, record + parts[i].offset);
    }
}

static void read_names_or_all(Call *call, const Path *path, const Field *parts, char *record) {
    bool all = lua_type(call->L, -1) == LUA_TSTRING && strcmp(read_text(call, path), "all") == 0;
    expect(call, path, all || lua_istable(call->L, -1), "an array of names, or \"all\"");
    *(TilewayBool *)(record + parts[1].offset) = all;
    if (!all) read_value(call, path, parts[0].type, record + parts[0].offset);
}

static TilewayText read_tile_id(Call *call, const Path *path) {
    TilewayText text;
    if (lua_type(call->L, -1) == LUA_TSTRING) {
        read_string(call, path, &STRING, (void *)&text);
        return text;
    }
    const size_t room = sizeof "-9007199254740992";
    long long id = read_whole(call, path, -9007199254740992.0, 9007199254740992.0);
    char *digits = reserve(call, room, 1);
    (void)snprintf(digits, room, "%lld", id);
    return digits;
}

static void read_tile_ids(Call *call, const Path *path, void *out) {
    bool lone = lua_type(call->L, -1) == LUA_TSTRING;
    expect(call, path, lone || lua_istable(call->L, -1), "an array, or a string such as \"3,17-18\"");
    int length = lone ? 1 : read_length(call, path);
    TilewayText *items = (TilewayText *)reserve(call, (size_t)length, sizeof *items);
    for (int i = 0; i < length; i++) {
        lone ? lua_pushvalue(call->L, -1) : (void)lua_rawgeti(call->L, -1, i + 1);
        items[i] = read_tile_id(call, lone ? path : &(Path){path, NULL, i + 1});
        lua_pop(call->L, 1);
    }
    set_list(out, (const void *)items, (size_t)length);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const TilewayText *)a, *(const TilewayText *)b);
}

// The entries are sorted, since each Lua has its own order of keys, and the engine numbers terrains as they come.
static void read_dictionary(Call *call, const Path *path, const Type *entry, void *out) {
    lua_State *L = call->L;
    check_plain(call, path);
    size_t room = 0, count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) room++;
    TilewayText *keys = (TilewayText *)reserve(call, room, sizeof *keys);
    char *entries = reserve(call, room, entry->size);
    int table = lua_gettop(L);
    for (lua_pushnil(L); count < room && lua_next(L, table); count++) {
        lua_pop(L, 1);
        expect(call, path, lua_type(L, -1) == LUA_TSTRING, "keys that are strings");
        keys[count] = read_text(call, path);
        lua_pushvalue(L, -1);
        keep(call);
    }
    lua_settop(L, table);
    qsort((void *)keys, count, sizeof *keys, compare_texts);
    const Field *key = &entry->fields[0], *value = &entry->fields[1];
    for (size_t i = 0; i < count; i++) {
        *(TilewayText *)(entries + i * entry->size + key->offset) = keys[i];
        lua_getfield(L, table, keys[i]);
        pop_value(call, &(Path){path, keys[i], 0}, value->type, entries + i * entry->size + value->offset);
    }
    set_list(out, entries, count);
}

static void read_value(Call *call, const Path *path, const Type *type, void *out) {
    switch (type->kind) {
    case KIND_WHOLE: *(int32_t *)out = (int32_t)read_whole(call, path, INT32_MIN, INT32_MAX); break;
    case KIND_ID: *(uint32_t *)out = (uint32_t)read_whole(call, path, 0, UINT32_MAX); break;
    case KIND_SEED: *(uint64_t *)out = read_seed(call, path); break;
    case KIND_NUMBER: *(double *)out = read_number(call, path, "a number"); break;
    case KIND_COST: *(double *)out = read_cost(call, path); break;
    case KIND_BOOL: *(TilewayBool *)out = read_flag(call, path); break;
    case KIND_CHOICE: *(TilewayChoice *)out = read_flag(call, path) ? TILEWAY_YES : TILEWAY_NO; break;
    case KIND_NAME:
        if (tileway_parse(type->names, read_text(call, path), out)) refuse(call, path, push_last_error(call->L));
        break;
    case KIND_TEXT:
    case KIND_BYTES: read_string(call, path, type, out); break;
    case KIND_TEAM: read_team(call, path, out); break;
    case KIND_PAIR: read_pair(call, path, type, out); break;
    case KIND_CELL: read_cell(call, path, out); break;
    case KIND_BODY: read_body(call, path, type->fields, out); break;
    case KIND_NAMES_OR_ALL: read_names_or_all(call, path, type->fields, out); break;
    case KIND_RECORD: read_record(call, path, type, out); break;
    case KIND_LIST: read_list(call, path, type->item, out); break;
    case KIND_TILE_IDS: read_tile_ids(call, path, out); break;
    case KIND_DICTIONARY: read_dictionary(call, path, type->item, out); break;
    case KIND_ORDINAL:
    case KIND_SIZE:
    case KIND_COUNT: refuse(call, path, "only answers have this");
    }
}

// The Lua type of the next argument.
static int peek(const Call *call) {
    return lua_type(call->L, call->argument + 1);
}

// Reads the next argument.
static void take(Call *call, const char *name, const Type *type, void *out) {
    lua_pushvalue(call->L, ++call->argument);
    pop_value(call, &(Path){NULL, name, 0}, type, out);
    end_argument(call);
}

// The same, for one that may be nil.
static void take_optional(Call *call, const char *name, const Type *type, void *out) {
    if (peek(call) != LUA_TNIL) {
        take(call, name, type, out);
        return;
    }
    fill(type, out);
    call->argument++;
    end_argument(call);
}
