// From the C interface's answers to Lua values.
#pragma once

#include "call.h"

static void push(lua_State *L, const Type *type, const void *value);

// A whole number becomes an integer where Lua has those, so that a cost of 7 prints as 7 in every Lua.
static void push_number(lua_State *L, double number) {
    if (number > INT32_MIN && number < INT32_MAX && number == (int32_t)number) {
        lua_pushinteger(L, (int32_t)number);
    } else {
        lua_pushnumber(L, number);
    }
}

static void push_record(lua_State *L, const Field *fields, const char *record) {
    int count = 0;
    while (fields[count].name) count++;
    lua_createtable(L, 0, count);
    for (const Field *field = fields; field->name; field++) {
        push(L, field->type, record + field->offset);
        lua_setfield(L, -2, field->name);
    }
}

static void push_cell(lua_State *L, const TilewayCell *cell) {
    push_record(L, CELL.fields, (const char *)cell);
    if (cell->floor == 0) return;
    lua_pushinteger(L, cell->floor);
    lua_setfield(L, -2, "floor");
}

static void push_list(lua_State *L, const Type *item, List list) {
    lua_createtable(L, (int)list.count, 0);
    for (size_t i = 0; i < list.count; i++) {
        push(L, item, list.items + i * item->size);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

static void push_body(lua_State *L, const Field *parts, const char *record) {
    int32_t sides[] = {*(const int32_t *)(record + parts[0].offset), *(const int32_t *)(record + parts[1].offset)};
    sides[1] > 0 ? push_list(L, &WHOLE, (List){(const char *)sides, 2}) : push(L, &WHOLE, sides);
}

static void push_names_or_all(lua_State *L, const Field *parts, const char *record) {
    bool all = *(const TilewayBool *)(record + parts[1].offset);
    all ? (void)lua_pushstring(L, "all") : push(L, parts[0].type, record + parts[0].offset);
}

static void push_dictionary(lua_State *L, const Type *entry, List list) {
    lua_createtable(L, 0, (int)list.count);
    for (size_t i = 0; i < list.count; i++) {
        for (const Field *field = entry->fields; field->name; field++) {
            push(L, field->type, list.items + i * entry->size + field->offset);
        }
        lua_rawset(L, -3);
    }
}

static void push(lua_State *L, const Type *type, const void *value) {
    if (is_none(type, value)) {
        lua_pushnil(L);
        return;
    }
    switch (type->kind) {
    case KIND_WHOLE: lua_pushinteger(L, *(const int32_t *)value); break;
    case KIND_ID: push_number(L, *(const uint32_t *)value); break;
    case KIND_ORDINAL: push_number(L, *(const uint32_t *)value + 1.0); break;
    case KIND_SEED: push_number(L, (double)*(const uint64_t *)value); break;
    case KIND_SIZE: push_number(L, (double)*(const size_t *)value); break;
    case KIND_NUMBER: push_number(L, *(const double *)value); break;
    case KIND_COST: is_none(&NUMBER, value) ? lua_pushboolean(L, false) : push(L, &NUMBER, value); break;
    case KIND_BOOL: lua_pushboolean(L, *(const TilewayBool *)value); break;
    case KIND_CHOICE: lua_pushboolean(L, *(const TilewayChoice *)value == TILEWAY_YES); break;
    case KIND_NAME: lua_pushstring(L, tileway_name(type->names, *(const int32_t *)value)); break;
    case KIND_TEXT:
    case KIND_TEAM: lua_pushstring(L, *(const TilewayText *)value); break;
    case KIND_BYTES: lua_pushlstring(L, get_list(value).items, get_list(value).count); break;
    case KIND_CELL: push_cell(L, value); break;
    case KIND_BODY: push_body(L, type->fields, value); break;
    case KIND_NAMES_OR_ALL: push_names_or_all(L, type->fields, value); break;
    case KIND_PAIR:
    case KIND_RECORD: push_record(L, type->fields, value); break;
    case KIND_TILE_IDS:
    case KIND_LIST: push_list(L, type->item, get_list(value)); break;
    case KIND_DICTIONARY: push_dictionary(L, type->item, get_list(value)); break;
    case KIND_COUNT: push_number(L, (double)get_list(value).count); break;
    }
}

// The engine lends an answer's text and lists only until its next answer. But whenever Lua allocates it may run a
// finaliser, which may ask the engine something. So an answer is first copied, into memory that Lua has no hand in.
typedef struct Copy {
    struct Copy *older;
    double room[];
} Copy;

// Copies what `value` points at into `room`, from `*used` on, and points it there. With no room it only measures.
static void detach(const Type *type, void *value, char *room, size_t *used) {
    if (type->kind == KIND_RECORD || type->kind == KIND_NAMES_OR_ALL) {
        for (const Field *field = type->fields; field->name; field++) {
            detach(field->type, (char *)value + field->offset, room, used);
        }
        return;
    }
    bool text = type->kind == KIND_TEXT;
    if (!(text || type->kind == KIND_BYTES || type->item) || is_none(type, value)) return;
    List list = text ? (List){*(TilewayText *)value, strlen(*(TilewayText *)value) + 1} : get_list(value);
    size_t size = list.count * (type->item ? type->item->size : 1);
    char *items = room ? memcpy(room + *used, list.items, size) : (char *)list.items;
    *used += (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (room) memcpy(value, (void *)&items, sizeof items); // a list starts with its pointer, and text is one
    for (size_t i = 0; type->item && i < list.count; i++) detach(type->item, items + i * type->item->size, room, used);
}

static void free_copies_after(Copy **newest, const Copy *last) {
    while (*newest != last) {
        Copy *copy = *newest;
        *newest = copy->older;
        free(copy);
    }
}

static int close_copies(lua_State *L) {
    free_copies_after(lua_touserdata(L, 1), NULL);
    return 0;
}

// Pushes the owner of the copies in use, which is every function's upvalue. If Lua runs out of memory in the middle of
// an answer, that copy goes with the owner.
static void push_copies(lua_State *L) {
    *(Copy **)lua_newuserdata(L, sizeof(Copy *)) = NULL;
    lua_newtable(L);
    lua_pushcfunction(L, close_copies);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
}

// Has `give` hand to Lua a value that the engine has lent, which is of no use afterwards.
static void give_lent(
    lua_State *L, const Type *type, void *value, void (*give)(lua_State *, const Type *, const void *)) {
    Copy **newest = lua_touserdata(L, lua_upvalueindex(1)), *older = *newest;
    size_t size = 0, used = 0;
    detach(type, value, NULL, &size);
    if (size > 0) {
        Copy *copy = malloc(sizeof(Copy) + size);
        if (!copy) {
            luaL_error(L, "not enough memory");
            return;
        }
        copy->older = older;
        *newest = copy;
        detach(type, value, (char *)copy->room, &used);
    }
    give(L, type, value);
    free_copies_after(newest, older);
}

static void push_lent(lua_State *L, const Type *type, void *value) {
    give_lent(L, type, value, push);
}

static const char *push_last_error(lua_State *L) {
    TilewayText message = tileway_last_error();
    push_lent(L, &STRING, &message);
    return lua_tostring(L, -1);
}

// Raises the engine's message if it refused. Otherwise it is the number of results of a function that has none.
static int check(lua_State *L, TilewayStatus status) {
    return status == TILEWAY_OK ? 0 : luaL_error(L, "%s", push_last_error(L));
}

// Returns to Lua what the engine wrote to `value`.
static int answer(lua_State *L, TilewayStatus status, const Type *type, void *value) {
    check(L, status);
    push_lent(L, type, value);
    return 1;
}

// Returns nil and the reason, as Lua does for what is no mistake but has no result.
static int nothing(lua_State *L, const char *reason) {
    lua_pushnil(L);
    lua_pushstring(L, reason);
    return 2;
}
