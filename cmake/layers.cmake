# dsh_layer(NAME DIRECTORY dir [EXCEPT subdirectory...] [USES layer...] [LIBRARIES target...])
#
# Makes the object library dsh_NAME from the C files under a directory. Its include path holds only
# links to its own headers and to those of the layers that it uses, beside the public header, so a
# call in the wrong direction does not compile.
function(dsh_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DIRECTORY" "EXCEPT;USES;LIBRARIES")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
         "${PROJECT_SOURCE_DIR}/${arg_DIRECTORY}/*.[ch]")
    foreach(subdirectory IN LISTS arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "^${arg_DIRECTORY}/${subdirectory}/")
    endforeach()

    set(views "${PROJECT_BINARY_DIR}/layers")
    file(REMOVE_RECURSE "${views}/${name}")
    foreach(file IN LISTS files)
        if(file MATCHES "\\.h$")
            get_filename_component(parent "${views}/${name}/${file}" DIRECTORY)
            file(MAKE_DIRECTORY "${parent}")
            file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${file}" "${views}/${name}/${file}" SYMBOLIC)
        endif()
    endforeach()

    add_library(dsh_${name} OBJECT ${files})
    set(visible ${name} ${arg_USES})
    list(TRANSFORM visible PREPEND "${views}/")
    target_include_directories(dsh_${name} PRIVATE ${visible} "${PROJECT_SOURCE_DIR}/engine/include")
    target_include_directories(dsh_${name} SYSTEM PRIVATE "${UTHASH_INCLUDE_DIR}")
    target_link_libraries(dsh_${name} PUBLIC ${arg_LIBRARIES})
endfunction()
