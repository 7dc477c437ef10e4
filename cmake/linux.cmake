# What a build for Linux defines, and its libraries, as dep::NAME.
set(DSH_OTHER_PLATFORM windows)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

find_package(PkgConfig REQUIRED)
function(dsh_import name module)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${module})
    add_library(dep::${name} ALIAS PkgConfig::${name})
endfunction()

dsh_import(uv libuv>=1.43)
dsh_import(xxhash libxxhash>=0.8)
dsh_import(utf8proc libutf8proc)
dsh_import(jansson jansson)
dsh_import(tomcrypt libtomcrypt)
if(DSH_BUILD_TESTS)
    dsh_import(cmocka cmocka)
endif()
add_library(dep::getopt INTERFACE IMPORTED) # the C library has it

find_package(Threads REQUIRED)
add_library(dep::system ALIAS Threads::Threads)
