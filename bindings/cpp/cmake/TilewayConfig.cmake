# Tileway's CMake package, for C and C++.
#
#   tileway::tileway  the static library
#   tileway::shared   the shared library, where the package has one
#
# TilewayLibrary.cmake chooses the platform's.

if(TARGET tileway::tileway)
  return()
endif()

# The game's own policies may be older than those that these files count on.
cmake_policy(VERSION 3.6...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/TilewayLibrary.cmake")

function(_tileway_import)
  get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  _tileway_choose_libraries("${root}")
  if(tileway_problem)
    set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE PARENT_SCOPE)
    set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "${tileway_problem}" PARENT_SCOPE)
    return()
  endif()
  set(needs ${tileway_libraries} ${tileway_system})
  list(GET needs 0 static)
  list(REMOVE_AT needs 0)
  get_filename_component(folder "${static}" DIRECTORY)

  add_library(tileway::tileway STATIC IMPORTED)
  set_target_properties(tileway::tileway PROPERTIES
    IMPORTED_LOCATION "${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${root}/include"
    INTERFACE_LINK_LIBRARIES "${needs}")

  set(shared "${folder}/${CMAKE_SHARED_LIBRARY_PREFIX}tileway_ffi${CMAKE_SHARED_LIBRARY_SUFFIX}")
  if(EXISTS "${shared}")
    add_library(tileway::shared SHARED IMPORTED)
    set_target_properties(tileway::shared PROPERTIES
      IMPORTED_LOCATION "${shared}"
      INTERFACE_INCLUDE_DIRECTORIES "${root}/include")
    if(WIN32)
      set_target_properties(tileway::shared PROPERTIES IMPORTED_IMPLIB "${shared}.lib")
    endif()
  endif()
endfunction()

_tileway_import()
