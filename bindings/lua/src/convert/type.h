// Descriptions of the C interface's values. One description serves to read a value from Lua and to give it back.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "tileway.h"

typedef enum {
    KIND_WHOLE,        // int32_t
    KIND_ID,           // uint32_t
    KIND_ORDINAL,      // a 32-bit place in a list, which Lua counts from 1
    KIND_SEED,         // uint64_t
    KIND_SIZE,         // size_t
    KIND_NUMBER,       // double
    KIND_COST,         // double, or false for a wall
    KIND_BOOL,         // TilewayBool
    KIND_CHOICE,       // TilewayChoice, as true, false or nil
    KIND_NAME,         // a value of an enumeration, as its name
    KIND_TEXT,         // TilewayText
    KIND_TEAM,         // TilewayText, or false for the empty one
    KIND_BYTES,        // TilewayBytes, as a string
    KIND_PAIR,         // a point: {x = 3, y = 4}, or {3, 4} on the way in
    KIND_CELL,         // the same, with a floor unless that is 0
    KIND_BODY,         // a record's columns and rows: 2, or {2, 1}
    KIND_NAMES_OR_ALL, // a record's list of text and its flag: an array, or "all"
    KIND_RECORD,       // a struct, as a table of its fields
    KIND_LIST,         // a list, as an array
    KIND_TILE_IDS,     // a list of text, which is one string or an array of numbers and strings on the way in
    KIND_DICTIONARY,   // a list of records with two fields, as a table from the first to the second
    KIND_COUNT,        // a list, as the number of its items
} Kind;

typedef struct Type Type;

typedef struct {
    const char *name;
    size_t offset;
    const Type *type;
    bool required;
    bool (*required_if)(const void *record); // asked once the fields before it have been read
} Field;

struct Type {
    Kind kind;
    size_t size;
    TilewayEnum names;        // of a name
    const Field *fields;      // of what has parts; the last has no name
    void (*defaults)(void *); // of a record, unless they are zeros
    const Type *item;         // of a list or a dictionary
};

// Every list of the C interface has this layout.
typedef struct {
    const char *items;
    size_t count;
} List;

// clang-format off
#define FIELD(T, name, type) {#name, offsetof(T, name), &(type), false, NULL}
#define REQUIRED_FIELD(T, name, type) {#name, offsetof(T, name), &(type), true, NULL}
#define FIELD_REQUIRED_IF(test, T, name, type) {#name, offsetof(T, name), &(type), false, (test)}
#define RENAMED_FIELD(T, name, member, type) {#name, offsetof(T, member), &(type), false, NULL}
// One key for two members. Its value is the whole record, from which `of` picks them.
#define JOINED_FIELD(T, name, type, second, of) {#name, 0, &(const Type){.kind = (of), .fields = FIELDS( \
    FIELD(T, name, type), {#second, offsetof(T, second), &WHOLE, false, NULL})}, false, NULL}
#define FIELDS(...) (const Field[]){__VA_ARGS__, {NULL, 0, NULL, false, NULL}}

#define PLAIN(of, T) {.kind = (of), .size = sizeof(T)}
#define NAME_OF(enumeration) {.kind = KIND_NAME, .size = sizeof(int32_t), .names = TILEWAY_ENUM_##enumeration}
#define PAIR_OF(of, T, part) \
    {.kind = (of), .size = sizeof(T), .fields = FIELDS(REQUIRED_FIELD(T, x, part), REQUIRED_FIELD(T, y, part))}
#define RECORD(T, ...) OPTIONS(T, NULL, __VA_ARGS__)
#define OPTIONS(T, fill, ...) {.kind = KIND_RECORD, .size = sizeof(T), .defaults = (fill), .fields = FIELDS(__VA_ARGS__)}
#define LIST_OF(type) {.kind = KIND_LIST, .size = sizeof(List), .item = &(type)}
#define DICTIONARY_OF(type) {.kind = KIND_DICTIONARY, .size = sizeof(List), .item = &(type)}

// Gives `tileway_NAME_init` the signature that `OPTIONS` takes, as `NAME_defaults`.
#define DEFAULTS(name) static void name##_defaults(void *out) { tileway_##name##_init(out); }
// clang-format on

static const Type WHOLE = PLAIN(KIND_WHOLE, int32_t);
static const Type ID = PLAIN(KIND_ID, uint32_t);
static const Type ORDINAL = PLAIN(KIND_ORDINAL, uint32_t);
static const Type SEED = PLAIN(KIND_SEED, uint64_t);
static const Type BYTE_COUNT = PLAIN(KIND_SIZE, size_t);
static const Type NUMBER = PLAIN(KIND_NUMBER, double);
static const Type COST = PLAIN(KIND_COST, double);
static const Type FLAG = PLAIN(KIND_BOOL, TilewayBool);
static const Type CHOICE = PLAIN(KIND_CHOICE, TilewayChoice);
static const Type STRING = PLAIN(KIND_TEXT, TilewayText);
static const Type TEAM = PLAIN(KIND_TEAM, TilewayText);
static const Type BYTES = PLAIN(KIND_BYTES, TilewayBytes);
static const Type COUNT = PLAIN(KIND_COUNT, List);

static const Type CELL = PAIR_OF(KIND_CELL, TilewayCell, WHOLE);
static const Type CELLS = LIST_OF(CELL);
static const Type PIXEL = PAIR_OF(KIND_PAIR, TilewayPoint, NUMBER);
static const Type PIXELS = LIST_OF(PIXEL);
static const Type NUMBERS = LIST_OF(NUMBER);
static const Type ORDINALS = LIST_OF(ORDINAL);
static const Type STRINGS = LIST_OF(STRING);
static const Type TILE_IDS = {.kind = KIND_TILE_IDS, .size = sizeof(List), .item = &STRING};
static const Type PRICE = RECORD(TilewayCost, FIELD(TilewayCost, terrain, STRING), FIELD(TilewayCost, cost, COST));
static const Type COSTS = DICTIONARY_OF(PRICE);
static const Type WEIGHT =
    RECORD(TilewayWeight, FIELD(TilewayWeight, layer, STRING), FIELD(TilewayWeight, weight, NUMBER));
static const Type WEIGHTS = DICTIONARY_OF(WEIGHT);

// Lists are copied, not cast, since each has a C type of its own.
static List get_list(const void *value) {
    List list;
    memcpy(&list, value, sizeof list);
    return list;
}

static void set_list(void *value, const void *items, size_t count) {
    List list = {items, count};
    memcpy(value, &list, sizeof list);
}

// Whether this is the C interface's "none". A table is none if it lacks a first field that it must have.
static bool is_none(const Type *type, const void *value) {
    switch (type->kind) {
    case KIND_WHOLE:
    case KIND_ORDINAL:
    case KIND_NAME: return *(const int32_t *)value == TILEWAY_NONE;
    case KIND_CHOICE: return *(const TilewayChoice *)value == 0;
    case KIND_NUMBER: return *(const double *)value == TILEWAY_NONE;
    case KIND_TEXT:
    case KIND_TEAM: return *(const TilewayText *)value == NULL;
    case KIND_LIST:
    case KIND_TILE_IDS:
    case KIND_DICTIONARY:
    case KIND_COUNT: return get_list(value).items == NULL;
    case KIND_PAIR:
    case KIND_CELL:
    case KIND_RECORD:
        return type->fields->required && is_none(type->fields->type, (const char *)value + type->fields->offset);
    default: return false;
    }
}

// Writes what a value is when the caller leaves it out.
static void fill(const Type *type, void *out) {
    memset(out, 0, type->size);
    if (type->defaults) type->defaults(out);
    if (type->kind == KIND_WHOLE || type->kind == KIND_NAME) *(int32_t *)out = TILEWAY_NONE;
    if (type->kind == KIND_NUMBER) *(double *)out = TILEWAY_NONE;
}
