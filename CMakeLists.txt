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

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla $<$<BOOL:${DSH_WARNINGS_AS_ERRORS}>:-Werror>)
if(DSH_SANITIZE)
    add_compile_options(-fsanitize=${DSH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${DSH_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv>=1.43)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
find_path(UTHASH_INCLUDE_DIR uthash.h REQUIRED)

include(cmake/layers.cmake)

dsh_layer(acl DIRECTORY engine/acl)
dsh_layer(scope DIRECTORY engine/scope USES acl LIBRARIES PkgConfig::utf8proc)
dsh_layer(store DIRECTORY store USES acl scope LIBRARIES PkgConfig::libuv)
dsh_layer(watchers DIRECTORY watchers USES acl store LIBRARIES PkgConfig::libuv)
dsh_layer(engine DIRECTORY engine EXCEPT acl scope USES acl scope store watchers
          LIBRARIES PkgConfig::libuv PkgConfig::xxhash PkgConfig::utf8proc)
dsh_layer(cli DIRECTORY cli LIBRARIES PkgConfig::libuv PkgConfig::jansson PkgConfig::utf8proc)
target_compile_definitions(dsh_engine PRIVATE DSH_VERSION="${PROJECT_VERSION}")

add_library(dsh_reconcile STATIC)
target_link_libraries(dsh_reconcile PRIVATE dsh_acl dsh_scope dsh_store dsh_watchers dsh_engine
                      PUBLIC Threads::Threads)
target_include_directories(dsh_reconcile PUBLIC engine/include)

add_executable(dsh-reconcile)
target_link_libraries(dsh-reconcile PRIVATE dsh_cli dsh_reconcile)

if(DSH_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
