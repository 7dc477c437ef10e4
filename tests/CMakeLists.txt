# dsh_tests(DIRECTORY [LIBRARIES target...])
#
# Makes a test program of each *_test.c in a directory. Its other C files are shared by them.
function(dsh_tests directory)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    file(GLOB programs CONFIGURE_DEPENDS "${directory}/*_test.c")
    file(GLOB support CONFIGURE_DEPENDS "${directory}/*.c")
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
        add_test(NAME ${directory}/${name} COMMAND ${directory}_${name})
        # A sanitizer's own exit code, 1, would pass for the command's "gaps remain".
        set_tests_properties(${directory}/${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
                             ENVIRONMENT "ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")
    endforeach()
endfunction()

add_library(test_basics INTERFACE)
target_include_directories(test_basics INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_basics INTERFACE dep::cmocka)

file(GLOB rig CONFIGURE_DEPENDS rig/*.c)
add_library(rig STATIC ${rig})
add_dependencies(rig dsh-reconcile)
target_link_libraries(rig PUBLIC test_basics dep::jansson)
target_compile_definitions(rig PRIVATE PRODUCT_PATH="$<TARGET_FILE:dsh-reconcile>"
                           RIG_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/rig")

dsh_tests(plans LIBRARIES dsh_reconcile)
dsh_tests(engine LIBRARIES dsh_reconcile -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
dsh_tests(cases LIBRARIES rig dsh_reconcile)
