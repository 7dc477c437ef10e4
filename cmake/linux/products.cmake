# What is shipped for Linux. Neither library shows a host any name but the public ones.
set(here "${CMAKE_CURRENT_LIST_DIR}")

set(objects ${library_layers})
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")

add_executable(dsh-reconcile $<TARGET_OBJECTS:dsh_cli> ${objects})
target_link_libraries(dsh-reconcile PRIVATE ${archives} ${system_libraries})

set(wraps "")
if(DSH_STATIC_DEPENDENCIES)
    add_library(dsh_libc_variables OBJECT "${here}/libc_variables.c")
    list(APPEND objects $<TARGET_OBJECTS:dsh_libc_variables>)
    set(wraps --wrap=environ --wrap=in6addr_any --wrap=stderr --wrap=stdin)
endif()

set(map "${PROJECT_BINARY_DIR}/exports.map")
file(CONFIGURE OUTPUT "${map}" CONTENT "{ global: @exports@; local: *; };\n" @ONLY)
add_library(dsh_reconcile_shared SHARED ${objects})
target_link_libraries(dsh_reconcile_shared PRIVATE ${archives} ${system_libraries})
set(options "--version-script=${map}" ${wraps})
list(TRANSFORM options PREPEND LINKER:)
target_link_options(dsh_reconcile_shared PRIVATE ${options} LINKER:-z,text)
set_target_properties(dsh_reconcile_shared PROPERTIES OUTPUT_NAME dsh_reconcile
                      VERSION ${PROJECT_VERSION} SOVERSION 0 LINK_DEPENDS "${map}")

# The archive's members are merged into one, in which the other names can be made local.
add_library(dsh_reconcile STATIC ${objects})
target_link_libraries(dsh_reconcile INTERFACE ${system_libraries})
set(archive $<TARGET_FILE:dsh_reconcile>)
set(merged $<TARGET_FILE_DIR:dsh_reconcile>/dsh_reconcile.o)
list(TRANSFORM exports PREPEND --keep-global-symbol=)
add_custom_command(TARGET dsh_reconcile POST_BUILD VERBATIM
    COMMAND "${CMAKE_LINKER}" -r -o ${merged} ${wraps}
            --whole-archive ${archive} --no-whole-archive ${archives}
    COMMAND "${CMAKE_OBJCOPY}" ${exports} ${merged}
    COMMAND "${CMAKE_COMMAND}" -E rm ${archive}
    COMMAND "${CMAKE_AR}" rcs ${archive} ${merged}
    COMMAND "${CMAKE_COMMAND}" -E rm ${merged})

# The licences of all that is in them, where Debian keeps those.
configure_file(LICENSE licences/dsh-reconcile.txt COPYONLY)
foreach(package libuv1 libjansson libutf8proc libxxhash libtomcrypt uthash)
    set(licence /usr/share/doc/${package}-dev/copyright)
    if(EXISTS ${licence})
        configure_file(${licence} licences/${package}.txt COPYONLY)
    endif()
endforeach()
