# dsh_test(NAME PROGRAM [VARIABLE=VALUE...])
function(dsh_test name program)
    add_test(NAME ${name} COMMAND ${program})
    # A sanitizer's own exit code, 1, would pass for the command's "gaps remain".
    set(environment ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 DSH_RECONCILE_LANG=en
                    ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
                         ENVIRONMENT "${environment}")
endfunction()

# dsh_tests(DIRECTORY [LIBRARIES target...])
#
# Makes a test program of each *_test.c in a directory. Its other C files are shared by them.
function(dsh_tests directory)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    file(GLOB support CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${directory}/*.c")
    dsh_keep_native(support)
    set(programs ${support})
    list(FILTER programs INCLUDE REGEX "_test\\.c$")
    list(FILTER support EXCLUDE REGEX "_test\\.c$")
    if(support)
        add_library(${directory}_support STATIC ${support})
        target_link_libraries(${directory}_support PUBLIC test_basics ${arg_LIBRARIES})
        list(APPEND arg_LIBRARIES ${directory}_support)
    endif()
    foreach(program IN LISTS programs)
        get_filename_component(name "${program}" NAME_WE)
        add_executable(${directory}_${name} "${program}")
        target_link_libraries(${directory}_${name} PRIVATE test_basics ${arg_LIBRARIES})
        dsh_test(${directory}/${name} ${directory}_${name})
    endforeach()
endfunction()

add_library(test_basics INTERFACE)
target_include_directories(test_basics INTERFACE "${PROJECT_SOURCE_DIR}")
target_include_directories(test_basics SYSTEM INTERFACE "${UTHASH_INCLUDE_DIR}")
target_compile_definitions(test_basics INTERFACE TESTS_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_basics INTERFACE dep::cmocka dep::jansson)

# The library with all its names showing.
add_library(internals STATIC)
target_link_libraries(internals PRIVATE ${library_layers})
target_include_directories(internals INTERFACE "${PROJECT_SOURCE_DIR}/engine/include")

set(library internals)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    include(wine/programs.cmake)
    list(PREPEND library bridge)
endif()

dsh_tests(plans LIBRARIES internals)
dsh_tests(scope LIBRARIES internals)
dsh_tests(watchers LIBRARIES ${library})
dsh_tests(windows LIBRARIES ${library})
if(NOT MSVC) # whose linker cannot wrap a function
    dsh_tests(engine LIBRARIES ${library} -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()
if(NOT WIN32)
    include(rig/cases.cmake)
    include(model/model.cmake)
    dsh_tests(sanitizer LIBRARIES dep::uv)
endif()

# Here for the warnings and the linter; tests/install runs it.
add_library(example OBJECT ../hosts/c/example.c)
target_include_directories(example PRIVATE "${PROJECT_SOURCE_DIR}/engine/include")
