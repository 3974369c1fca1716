# cmake -S . -B build -DTILEWAY_LUA=PACKAGE && cmake --build build && build/host game.lua
cmake_minimum_required(VERSION 3.6...3.25)
project(host C)

set(TILEWAY_LUA "${CMAKE_CURRENT_SOURCE_DIR}/.." CACHE PATH "The folder of Tileway's Lua package")
add_subdirectory("${TILEWAY_LUA}" tileway-lua)

# A game has its Lua already. Here, LUA_INCLUDE_DIR and LUA_LIBRARY choose one.
find_package(Lua REQUIRED)

add_executable(host host.c)
target_include_directories(host PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(host PRIVATE tileway::lua ${LUA_LIBRARIES})
