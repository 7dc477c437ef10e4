cmake_minimum_required(VERSION 3.18)
project(dsh-reconcile VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()

option(DSH_BUILD_TESTS "Build the tests, which need cmocka" OFF)
option(DSH_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
set(DSH_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)
if(WIN32)
    include(cmake/windows/platform.cmake)
else()
    include(cmake/linux.cmake)
endif()
find_path(UTHASH_INCLUDE_DIR uthash.h REQUIRED)
include(cmake/layers.cmake)

dsh_layer(acl DIRECTORY engine/acl)
dsh_layer(scope DIRECTORY engine/scope USES acl LIBRARIES dep::utf8proc dep::tomcrypt)
dsh_layer(store DIRECTORY store USES acl scope LIBRARIES dep::uv dep::system dep::xxhash)
dsh_layer(watchers DIRECTORY watchers USES acl scope store LIBRARIES dep::uv dep::system)
dsh_layer(engine DIRECTORY engine EXCEPT acl scope USES acl scope store watchers
          LIBRARIES dep::uv dep::xxhash dep::utf8proc)
dsh_layer(cli DIRECTORY cli USES acl scope
          LIBRARIES dep::uv dep::jansson dep::utf8proc dep::getopt dep::system)
target_compile_definitions(dsh_engine PRIVATE DSH_VERSION="${PROJECT_VERSION}")
set(library_layers dsh_acl dsh_scope dsh_store dsh_watchers dsh_engine)

add_library(dsh_reconcile STATIC)
target_link_libraries(dsh_reconcile PRIVATE ${library_layers})
target_include_directories(dsh_reconcile PUBLIC engine/include)

add_executable(dsh-reconcile)
target_link_libraries(dsh-reconcile PRIVATE dsh_cli dsh_reconcile)

if(WIN32)
    include(cmake/windows/products.cmake)
endif()

if(DSH_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
