// Answers that go into the caller's own table, so that asking every frame makes no garbage. That table is on top of
// the stack. No metamethod of it runs.
#pragma once

#include "answer.h"

// Pushes the next argument, or a new table if that is nil.
static void push_table_to_refill(Call *call, const char *name) {
    lua_isnil(call->L, ++call->argument) ? lua_newtable(call->L) : lua_pushvalue(call->L, call->argument);
    expect(call, &(Path){NULL, name, 0}, lua_istable(call->L, -1), "a table to refill");
    end_argument(call);
}

static void shorten(lua_State *L, int length) {
    for (int i = (int)lua_rawlen(L, -1); i > length; i--) {
        lua_pushnil(L);
        lua_rawseti(L, -2, i);
    }
}

static void refill_list(lua_State *L, const Type *type, const void *value) {
    List list = get_list(value);
    for (size_t i = 0; i < list.count; i++) {
        push(L, type->item, list.items + i * type->item->size);
        lua_rawseti(L, -2, (int)i + 1);
    }
    shorten(L, (int)list.count);
}

// Pushes a record, in the table that is already item `i` if there is one.
static void push_refilled_item(lua_State *L, int i, const Type *type, const void *record) {
    lua_rawgeti(L, -1, i);
    if (!lua_istable(L, -1)) {
        lua_pop(L, 1);
        lua_newtable(L);
    }
    for (const Field *field = type->fields; field->name; field++) {
        lua_pushstring(L, field->name);
        push(L, field->type, (const char *)record + field->offset);
        lua_rawset(L, -3);
    }
}
