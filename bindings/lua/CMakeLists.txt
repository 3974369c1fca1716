# Defines tileway::lua. Its source is compiled as a part of whatever links it, and so against that target's own Lua.
cmake_minimum_required(VERSION 3.6...3.25)
project(tileway_lua C)

include("${PROJECT_SOURCE_DIR}/cmake/TilewayLibrary.cmake")
_tileway_choose_libraries("${PROJECT_SOURCE_DIR}")
if(tileway_problem)
    message(FATAL_ERROR "${tileway_problem}")
endif()

add_library(tileway_lua INTERFACE)
add_library(tileway::lua ALIAS tileway_lua)
target_sources(tileway_lua INTERFACE "${PROJECT_SOURCE_DIR}/src/tileway_lua.c")
target_include_directories(tileway_lua INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(tileway_lua INTERFACE ${tileway_libraries} ${tileway_system})

# Asks for C99 as CMake 3.6 can, where it knows the compiler.
if("c_restrict" IN_LIST CMAKE_C_COMPILE_FEATURES)
    target_compile_features(tileway_lua INTERFACE c_restrict)
endif()
