# dsh_keep_native(LIST)
#
# Drops from a list of relative paths those that name the other platform.
macro(dsh_keep_native list)
    list(FILTER ${list} EXCLUDE REGEX "${DSH_OTHER_PLATFORM}")
endmacro()

# Makes the folder `view` hold a header that forwards to each of the given ones, and no other.
function(dsh_make_view view)
    file(GLOB_RECURSE present RELATIVE "${view}" "${view}/*")
    foreach(header IN LISTS present)
        if(NOT header IN_LIST ARGN)
            file(REMOVE "${view}/${header}")
        endif()
    endforeach()
    foreach(header IN LISTS ARGN)
        file(CONFIGURE OUTPUT "${view}/${header}"
             CONTENT "#include \"@PROJECT_SOURCE_DIR@/@header@\"\n" @ONLY)
    endforeach()
endfunction()

# dsh_layer(NAME DIRECTORY dir [EXCEPT subdirectory...] [USES layer...] [LIBRARIES target...])
#
# Makes the object library dsh_NAME from the C files under a directory. Its include path holds only
# views of its own headers and of those of the layers that it uses, beside the public header, so a
# call in the wrong direction does not compile.
function(dsh_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DIRECTORY" "EXCEPT;USES;LIBRARIES")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
         "${PROJECT_SOURCE_DIR}/${arg_DIRECTORY}/*.[ch]")
    dsh_keep_native(files)
    foreach(subdirectory IN LISTS arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "^${arg_DIRECTORY}/${subdirectory}/")
    endforeach()

    set(views "${PROJECT_BINARY_DIR}/views")
    set(headers ${files})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    dsh_make_view("${views}/${name}" ${headers})

    add_library(dsh_${name} OBJECT ${files})
    set(visible ${name} ${arg_USES})
    list(TRANSFORM visible PREPEND "${views}/")
    target_include_directories(dsh_${name} PRIVATE ${visible} "${PROJECT_SOURCE_DIR}/engine/include")
    target_include_directories(dsh_${name} SYSTEM PRIVATE "${UTHASH_INCLUDE_DIR}")
    target_link_libraries(dsh_${name} PUBLIC ${arg_LIBRARIES})
endfunction()
