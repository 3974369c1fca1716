// Checks that stay on in every build.
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline void check_that(int holds, const char* file, int line, const char* condition) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\n", file, line, condition);
        exit(1);
    }
}

#define CHECK(...) check_that((__VA_ARGS__) ? 1 : 0, __FILE__, __LINE__, #__VA_ARGS__)
