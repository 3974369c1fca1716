# Defines tileway::lua. Its source is compiled as a part of whatever links it, and so against that target's own Lua.
cmake_minimum_required(VERSION 3.16)
project(tileway_lua C)

set(TILEWAY_LIBRARY "" CACHE FILEPATH "The engine's static library, for a platform other than the package's")
if(NOT TILEWAY_LIBRARY)
    set(TILEWAY_LIBRARY "${PROJECT_SOURCE_DIR}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}tileway_ffi${CMAKE_STATIC_LIBRARY_SUFFIX}")
endif()

add_library(tileway_lua INTERFACE)
add_library(tileway::lua ALIAS tileway_lua)
target_sources(tileway_lua INTERFACE "${PROJECT_SOURCE_DIR}/src/tileway_lua.c")
target_include_directories(tileway_lua INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_compile_features(tileway_lua INTERFACE c_std_99)
target_link_libraries(tileway_lua INTERFACE "${TILEWAY_LIBRARY}")

# What Rust's standard library needs.
if(WIN32)
    target_link_libraries(tileway_lua INTERFACE ws2_32 userenv ntdll bcrypt)
else()
    target_link_libraries(tileway_lua INTERFACE m ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Linux>:pthread>)
endif()
