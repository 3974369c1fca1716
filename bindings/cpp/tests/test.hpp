// Declaring tests, which main.cpp runs.
#pragma once

#include <tileway.hpp>

#include "check.h"

using namespace tileway;
using Cells = std::vector<Cell>;
using Directions = std::vector<Direction>;

inline std::map<std::string, void (*)()>& tests() {
    static std::map<std::string, void (*)()> all;
    return all;
}

#define TEST(name)                                                        \
    static void name();                                                   \
    static const bool name##_added = tests().emplace(#name, name).second; \
    static void name()

/// Whether the job throws an Error of this status, whose message has these words.
inline bool refuses(TilewayStatus status, const char* words, const std::function<void()>& job) {
    try {
        job();
    } catch (const Error& error) {
        printf("    %s\n", error.what());
        return error.status() == status && std::string(error.what()).find(words) != std::string::npos;
    }
    return false;
}

#define CHECK_REFUSES(status, words, ...) CHECK(refuses(status, words, [&] { __VA_ARGS__; }))
