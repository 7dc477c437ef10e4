# The cases, which run the real command. Those on NTFS can run a Windows build as well.
set(DSH_WINDOWS_BUILD "" CACHE PATH "A tested cross-build, for the NTFS cases to run under Wine")

file(GLOB rig CONFIGURE_DEPENDS rig/*.c)
add_library(rig STATIC ${rig})
add_dependencies(rig dsh-reconcile)
target_link_libraries(rig PUBLIC test_basics)
target_compile_definitions(rig PRIVATE PRODUCT_PATH="$<TARGET_FILE:dsh-reconcile>"
                           RIG_DIRECTORY="${CMAKE_CURRENT_LIST_DIR}")

dsh_tests(cases LIBRARIES rig internals)
add_dependencies(cases_library_process_test dsh_reconcile dsh_reconcile_shared)
target_compile_definitions(cases_library_process_test PRIVATE
                           STATIC_LIBRARY="$<TARGET_FILE:dsh_reconcile>"
                           SHARED_LIBRARY="$<TARGET_FILE:dsh_reconcile_shared>"
                           HAS_OWN_LIBUV=$<BOOL:${DSH_STATIC_DEPENDENCIES}>)

if(DSH_WINDOWS_BUILD)
    file(GLOB programs CONFIGURE_DEPENDS cases/ntfs*_test.c)
    foreach(program IN LISTS programs)
        get_filename_component(name "${program}" NAME_WE)
        dsh_test(wine/${name} cases_${name} "WINDOWS_BUILD=${DSH_WINDOWS_BUILD}")
    endforeach()
    add_executable(wine_command_test cases/wine/command_test.c)
    target_link_libraries(wine_command_test PRIVATE rig)
    dsh_test(wine/command_test wine_command_test "WINDOWS_BUILD=${DSH_WINDOWS_BUILD}")
endif()
