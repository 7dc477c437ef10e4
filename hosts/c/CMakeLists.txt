# Builds the example against the installed libraries.
cmake_minimum_required(VERSION 3.18)
project(example LANGUAGES C)

find_package(dsh_reconcile 0.1 REQUIRED)

add_executable(example example.c)
target_link_libraries(example PRIVATE dsh_reconcile::shared)

if(TARGET dsh_reconcile::static) # not on Windows
    add_executable(example-static example.c)
    target_link_libraries(example-static PRIVATE dsh_reconcile::static)
endif()
