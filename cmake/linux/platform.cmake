# What a build for Linux defines, and its libraries: as dep::NAME, which is the system's shared
# library, and as the lists `archives` and `system_libraries`, which the products link.
set(DSH_OTHER_PLATFORM windows)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
option(DSH_STATIC_DEPENDENCIES "Put libuv and the rest inside the command and the libraries" ON)

set(archives "")
set(system_libraries -pthread)
find_package(PkgConfig REQUIRED)

function(dsh_import name module)
    pkg_check_modules(dsh_${name} REQUIRED IMPORTED_TARGET ${module})
    add_library(dep::${name} ALIAS PkgConfig::dsh_${name})
endfunction()

macro(dsh_depend name module)
    dsh_import(${name} ${module})
    if(DSH_STATIC_DEPENDENCIES)
        find_library(dsh_${name}_ARCHIVE NAMES lib${name}.a lib${name}_a.a
                     HINTS "${dsh_${name}_LIBDIR}")
        if(NOT dsh_${name}_ARCHIVE)
            message(FATAL_ERROR "There is no lib${name}.a. Install it, or use the system's shared "
                                "libraries with -DDSH_STATIC_DEPENDENCIES=OFF.")
        endif()
        list(APPEND archives "${dsh_${name}_ARCHIVE}")
    else()
        list(APPEND system_libraries ${dsh_${name}_LDFLAGS})
    endif()
endmacro()

dsh_depend(uv libuv>=1.43)
dsh_depend(xxhash libxxhash>=0.8)
dsh_depend(utf8proc libutf8proc)
dsh_depend(jansson jansson)
dsh_depend(tomcrypt libtomcrypt)
list(APPEND system_libraries -ldl -lrt) # libuv's, and part of the C library since glibc 2.34
if(DSH_BUILD_TESTS)
    dsh_import(cmocka cmocka)
endif()

add_library(dep::getopt INTERFACE IMPORTED) # the C library has it
add_library(dep::system INTERFACE IMPORTED)
target_link_libraries(dep::system INTERFACE -pthread)
