# Tells find_package whether this version will do. Until 1.0, a new minor version may change the interface.

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../../include/tileway.h" definition REGEX "^#define TILEWAY_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" PACKAGE_VERSION "${definition}")

string(REGEX MATCH "^(0\\.)?[0-9]+" series "${PACKAGE_VERSION}")
string(FIND "${PACKAGE_FIND_VERSION}." "${series}." place)
if(place EQUAL 0 AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
