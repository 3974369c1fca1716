# The replay program and the tests, over the package. `cargo xtask test cpp` builds and runs them.

cmake_minimum_required(VERSION 3.20)
project(tileway_cpp C CXX)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
# The headers' own warnings count too.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

find_package(Tileway REQUIRED)

find_package(nlohmann_json REQUIRED)
add_executable(replay replay/main.cpp)
target_link_libraries(replay tileway::tileway nlohmann_json::nlohmann_json)

enable_testing()
add_subdirectory(tests)
