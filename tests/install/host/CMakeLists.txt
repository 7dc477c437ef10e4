# A project that fetches ours from URL, and checks that it gets nothing but the libraries.
cmake_minimum_required(VERSION 3.18)
project(host LANGUAGES C)
enable_testing()

include(FetchContent)
FetchContent_Declare(dsh_reconcile GIT_REPOSITORY "${URL}" GIT_TAG main)
FetchContent_MakeAvailable(dsh_reconcile)

foreach(setting CMAKE_BUILD_TYPE CMAKE_C_STANDARD CMAKE_EXPORT_COMPILE_COMMANDS CPACK_GENERATOR)
    if(${setting})
        message(FATAL_ERROR "${setting} has leaked into the host")
    endif()
endforeach()

foreach(kind static shared)
    add_executable(example-${kind} "${dsh_reconcile_SOURCE_DIR}/hosts/c/example.c")
    target_link_libraries(example-${kind} PRIVATE dsh_reconcile::${kind})
endforeach()
