// The engine's handles, as objects that the collector frees.
#pragma once

#include "read.h"
#include "weight.h"

// A class is the name of its metatable.
#define MODULE NULL
#define MAP "tileway.Map"
#define SNAPSHOT "tileway.Snapshot"
#define MOVER "tileway.Mover"
#define RANGE "tileway.Range"
#define SEARCH "tileway.Search"
#define WATCH "tileway.Watch"
#define FLOW_FIELD "tileway.Field"
#define PREPARATION "tileway.Preparation"
#define WALKER "tileway.Walker"
#define DICE_MOVE "tileway.DiceMove"

// A function of the module, or a method of a class.
typedef struct {
    const char *class_name;
    const char *name;
    lua_CFunction function;
} Export;

// Pushes an object, and answers with the place for its handle. It is made before the handle, which is thus never
// without an owner.
static void *new_object(lua_State *L, const char *class_name) {
    // Only now, for the earlier ones: those disposed of meanwhile cost nothing, and a step would age the new one.
    tell_collector(L);
    void **handle = lua_newuserdata(L, sizeof *handle);
    *handle = NULL;
    luaL_getmetatable(L, class_name);
    lua_setmetatable(L, -2);
    return (void *)handle;
}

// Counts the weight of the object on top of the stack, which has just got its handle.
static void weigh(lua_State *L) {
    add_untold(L, weight_of(*(void **)lua_touserdata(L, -1)));
}

// Returns to Lua the object that `new_object` pushed.
static int made(lua_State *L, TilewayStatus status) {
    check(L, status);
    weigh(L);
    return 1;
}

// Reads the next argument, an object, and answers with its handle.
static void *take_object(Call *call, const char *class_name) {
    void *handle = *(void **)luaL_checkudata(call->L, ++call->argument, class_name);
    if (!handle) luaL_error(call->L, "this %s has been disposed of", class_name);
    end_argument(call);
    return handle;
}

static int finalise(lua_State *L) {
    void **handle = luaL_checkudata(L, 1, lua_tostring(L, lua_upvalueindex(1)));
    if (*handle) tileway_free(*handle);
    *handle = NULL;
    return 0;
}

static int dispose(lua_State *L) {
    add_untold(L, -weight_of(*(void **)luaL_checkudata(L, 1, lua_tostring(L, lua_upvalueindex(1)))));
    return finalise(L);
}

static int name_object(lua_State *L) {
    lua_pushfstring(L, "%s: %p", lua_tostring(L, lua_upvalueindex(1)), lua_touserdata(L, 1));
    return 1;
}

static void set_class_function(lua_State *L, const char *class_name, const char *name, lua_CFunction function) {
    lua_pushstring(L, class_name);
    lua_pushcclosure(L, function, 1);
    lua_setfield(L, -2, name);
}

// Pushes the table of a class's methods, making the class if it is new.
static void push_methods(lua_State *L, const char *class_name) {
    if (luaL_newmetatable(L, class_name)) {
        set_class_function(L, class_name, "__gc", finalise);
        set_class_function(L, class_name, "__close", dispose);
        set_class_function(L, class_name, "__tostring", name_object);
        lua_newtable(L);
        set_class_function(L, class_name, "dispose", dispose);
        lua_setfield(L, -2, "__index");
    }
    lua_getfield(L, -1, "__index");
    lua_remove(L, -2);
}
