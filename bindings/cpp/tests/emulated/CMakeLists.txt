# The replay program for another platform, which `cargo xtask platforms` builds with CMake 3.6 and runs in an emulator.

cmake_minimum_required(VERSION 3.6...3.25)
project(emulated C CXX)
set(CMAKE_CXX_STANDARD 11)

find_package(Tileway REQUIRED PATHS "${CMAKE_BINARY_DIR}/tileway" NO_CMAKE_FIND_ROOT_PATH)

add_executable(replay ../../replay/main.cpp)
target_include_directories(replay SYSTEM PRIVATE "${CMAKE_BINARY_DIR}/json")
target_compile_options(replay PRIVATE -Wno-psabi)
# Static, so that the emulator needs none of the platform's libraries.
target_link_libraries(replay tileway::tileway -static)

if(WIN32)
  target_compile_options(replay PRIVATE -Wa,-mbig-obj)
  add_library(bcryptprimitives SHARED process_prng.c)
  set_target_properties(bcryptprimitives PROPERTIES PREFIX "")
endif()
