# From the package's folder:  cmake -S example -B build && cmake --build build && build/skirmish

cmake_minimum_required(VERSION 3.6...3.25)
project(skirmish CXX)
set(CMAKE_CXX_STANDARD 11)

find_package(Tileway 0.1 REQUIRED PATHS "${CMAKE_CURRENT_SOURCE_DIR}/.." NO_CMAKE_FIND_ROOT_PATH)

add_executable(skirmish main.cpp)
target_link_libraries(skirmish tileway::tileway)
