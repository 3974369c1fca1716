find_package(Threads REQUIRED)

# Valgrind sees inside the library too, which a sanitizer of the C and C++ alone would not.
function(add_checked_test name)
  target_compile_options(${name} PRIVATE -g -gdwarf-4)
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/../../examples"
    COMMAND valgrind --quiet --error-exitcode=1 --leak-check=full --show-leak-kinds=definite,indirect
      --errors-for-leak-kinds=definite,indirect $<TARGET_FILE:${name}>)
endfunction()

add_executable(c99_static c_interface.c)
target_link_libraries(c99_static tileway::tileway)
add_checked_test(c99_static)

add_executable(c99_levels c_levels.c)
target_link_libraries(c99_levels tileway::tileway)
add_checked_test(c99_levels)

add_executable(c99_traffic c_traffic.c)
target_link_libraries(c99_traffic tileway::tileway)
add_checked_test(c99_traffic)

# Cocos2d-x projects are C++11, and Axmol's are C++20.
set(sources main.cpp maps.cpp routes.cpp prepared.cpp crowds.cpp play.cpp scenes.cpp snapshots.cpp floors.cpp
  tactics.cpp traffic.cpp)

add_executable(cpp11_static ${sources})
target_link_libraries(cpp11_static tileway::tileway Threads::Threads)
add_checked_test(cpp11_static)

add_executable(cpp20_shared ${sources})
set_target_properties(cpp20_shared PROPERTIES CXX_STANDARD 20 UNITY_BUILD ON)
target_link_libraries(cpp20_shared tileway::shared Threads::Threads)
add_checked_test(cpp20_shared)

add_executable(no_exceptions no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(no_exceptions tileway::tileway)
add_test(NAME no_exceptions COMMAND no_exceptions)
set_tests_properties(no_exceptions PROPERTIES PASS_REGULAR_EXPRESSION "^tileway: [^\n]*outside[^\n]*\naborted")

add_test(NAME targets COMMAND ${CMAKE_COMMAND} -P "${CMAKE_CURRENT_SOURCE_DIR}/targets.cmake")
