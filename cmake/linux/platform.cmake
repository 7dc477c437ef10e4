# What a build for Linux defines, and its libraries, as dep::NAME. The products link them as two
# lists: `archives`, which go inside a product, and `system_libraries`, which stay outside.
set(DSH_OTHER_PLATFORM windows)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

# No host can replace our functions, so the compiler may inline them in position-independent code.
add_compile_options(-fno-semantic-interposition)

# Node.js exports a libuv of its own, and the loader prefers that to any shared one. So only a libuv
# inside our library is sure to be the one that we were compiled for.
option(DSH_STATIC_DEPENDENCIES "Put libuv and the rest inside the command and the libraries" ON)

set(own_libraries "${PROJECT_BINARY_DIR}/libraries")
set(archives "")
set(system_libraries -pthread -ldl -lrt) # the last two are libuv's, before glibc 2.34

# Builds the libraries in `own_libraries` with our compiler, unless they are there already.
function(dsh_build_libraries)
    set(options "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
    if(CMAKE_TOOLCHAIN_FILE)
        list(APPEND options "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}")
    endif()
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/build-libraries" linux
                            "${own_libraries}" ${options} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "libuv and the rest were not built. That takes Debian or Ubuntu, and "
                            "its source packages. To use the system's shared libraries instead, "
                            "add -DDSH_STATIC_DEPENDENCIES=OFF.")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
                 "${PROJECT_SOURCE_DIR}/cmake/libraries/CMakeLists.txt" "${own_libraries}/recipe")
endfunction()

# Makes dep::NAME the system's shared library, which pkg-config knows as MODULE.
function(dsh_import name module)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(dsh_${name} REQUIRED IMPORTED_TARGET ${module})
    add_library(dep::${name} ALIAS PkgConfig::dsh_${name})
endfunction()

# Makes dep::NAME, and adds it to one of the products' lists.
macro(dsh_depend name module)
    if(DSH_STATIC_DEPENDENCIES)
        add_library(dep::${name} STATIC IMPORTED)
        set_target_properties(dep::${name} PROPERTIES
                              IMPORTED_LOCATION "${own_libraries}/lib/lib${name}.a"
                              INTERFACE_INCLUDE_DIRECTORIES "${own_libraries}/include"
                              INTERFACE_LINK_LIBRARIES "${system_libraries}")
        list(APPEND archives "${own_libraries}/lib/lib${name}.a")
    else()
        dsh_import(${name} ${module})
        list(APPEND system_libraries ${dsh_${name}_LDFLAGS})
    endif()
endmacro()

if(DSH_STATIC_DEPENDENCIES)
    dsh_build_libraries()
endif()
dsh_depend(uv libuv>=1.43)
dsh_depend(xxhash libxxhash>=0.8)
dsh_depend(utf8proc libutf8proc)
dsh_depend(jansson jansson)
dsh_depend(md libmd)
if(DSH_BUILD_TESTS)
    dsh_import(cmocka cmocka)
endif()

# ThreadSanitizer has to be shown what libuv closes, in whatever is linked from here on.
if(DSH_SANITIZE MATCHES "thread")
    add_library(visible_close STATIC tests/sanitizer/visible_close_linux.c)
    link_libraries($<BUILD_INTERFACE:visible_close>)
    add_link_options(LINKER:--wrap=syscall,--undefined=__wrap_syscall)
endif()

add_library(dep::sha256 INTERFACE IMPORTED)
target_link_libraries(dep::sha256 INTERFACE dep::md)
add_library(dep::getopt INTERFACE IMPORTED) # the C library has it
add_library(dep::system INTERFACE IMPORTED)
target_link_libraries(dep::system INTERFACE -pthread)
