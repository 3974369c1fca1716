# Tileway's CMake package, for C and C++.
#
#   tileway::tileway  the static library
#   tileway::shared   the shared library, where the package has one
#
# The desktop's libraries are in lib/, and those for a Rust target, such as aarch64-linux-android, in lib/<target>/.
# That target is chosen for Android and iOS. Set TILEWAY_TARGET to choose another.

if(TARGET tileway::tileway)
  return()
endif()

function(_tileway_choose_target result)
  set(abi "${ANDROID_ABI} ${CMAKE_ANDROID_ARCH_ABI}")
  string(TOLOWER "${CMAKE_OSX_SYSROOT}" sdk)

  if(TILEWAY_TARGET)
    set(target ${TILEWAY_TARGET})
  elseif(ANDROID AND abi MATCHES "arm64-v8a")
    set(target aarch64-linux-android)
  elseif(ANDROID AND abi MATCHES "x86_64")
    set(target x86_64-linux-android)
  elseif(ANDROID AND abi MATCHES "x86")
    set(target i686-linux-android)
  elseif(ANDROID)
    set(target armv7-linux-androideabi)
  elseif(sdk MATCHES "iphonesimulator" AND CMAKE_OSX_ARCHITECTURES STREQUAL "x86_64")
    set(target x86_64-apple-ios)
  elseif(sdk MATCHES "iphonesimulator")
    set(target aarch64-apple-ios-sim)
  elseif(IOS)
    set(target aarch64-apple-ios)
  else()
    set(target .)
  endif()
  set(${result} ${target} PARENT_SCOPE)
endfunction()

function(_tileway_import)
  _tileway_choose_target(target)
  get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  get_filename_component(folder "${root}/lib/${target}" ABSOLUTE)

  set(static "${folder}/${CMAKE_STATIC_LIBRARY_PREFIX}tileway_ffi${CMAKE_STATIC_LIBRARY_SUFFIX}")
  if(NOT EXISTS "${static}")
    set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE PARENT_SCOPE)
    set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE
      "${static} is missing. ${root}/README.md says how to build it." PARENT_SCOPE)
    return()
  endif()

  # What Rust's standard library needs of the system.
  if(WIN32)
    set(system kernel32 ntdll userenv ws2_32 dbghelp)
  elseif(ANDROID)
    set(system dl log m)
  elseif(APPLE)
    set(system iconv)
  else()
    set(system pthread dl m)
  endif()

  add_library(tileway::tileway STATIC IMPORTED)
  set_target_properties(tileway::tileway PROPERTIES
    IMPORTED_LOCATION "${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${root}/include"
    INTERFACE_LINK_LIBRARIES "${system}")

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
