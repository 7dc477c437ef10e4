# Builds the libraries that Debian has no MinGW packages of, from its source packages, which lie
# unpacked in SOURCES. They are installed as vcpkg would: include/, lib/ and share/NAME/copyright.
cmake_minimum_required(VERSION 3.18)
project(dsh-reconcile-libraries LANGUAGES C)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # lets the variables below set the libraries' options
set(JANSSON_BUILD_DOCS OFF)
set(JANSSON_EXAMPLES OFF)
set(JANSSON_WITHOUT_TESTS ON)
add_compile_options(-ffunction-sections -fdata-sections)

foreach(package libuv1 jansson utf8proc xxhash libtomcrypt cmocka)
    file(GLOB ${package} "${SOURCES}/${package}-*")
endforeach()

# provide(NAME TARGET SOURCE_DIRECTORY HEADER...)
function(provide name target directory)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL OFF)
    string(REGEX REPLACE "^(lib)?(.+)" "lib\\2.a" archive ${name})
    install(FILES $<TARGET_FILE:${target}> DESTINATION lib RENAME ${archive})
    install(FILES ${ARGN} DESTINATION include)
    file(GLOB licence "${directory}/LICENSE" "${directory}/LICENSE.md" "${directory}/COPYING")
    install(FILES ${licence} DESTINATION share/${name} RENAME copyright)
endfunction()

add_subdirectory("${libuv1}" libuv EXCLUDE_FROM_ALL)
provide(libuv uv_a "${libuv1}" "${libuv1}/include/uv.h")
install(DIRECTORY "${libuv1}/include/uv" DESTINATION include)

add_subdirectory("${jansson}" jansson EXCLUDE_FROM_ALL)
provide(jansson jansson "${jansson}" "${jansson}/src/jansson.h"
        "${PROJECT_BINARY_DIR}/jansson/include/jansson_config.h")

add_library(utf8proc STATIC "${utf8proc}/utf8proc.c")
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
provide(utf8proc utf8proc "${utf8proc}" "${utf8proc}/utf8proc.h")

add_library(xxhash STATIC "${xxhash}/xxhash.c")
provide(xxhash xxhash "${xxhash}" "${xxhash}/xxhash.h")

# SHA-256 is all that we use of it.
add_library(tomcrypt STATIC "${libtomcrypt}/src/hashes/sha2/sha256.c"
            "${libtomcrypt}/src/misc/crypt/crypt_argchk.c")
target_compile_definitions(tomcrypt PRIVATE LTC_SOURCE LTC_NOTHING LTC_SHA256 LTC_NO_TEST)
target_include_directories(tomcrypt PRIVATE "${libtomcrypt}/src/headers")
file(GLOB headers "${libtomcrypt}/src/headers/*.h")
provide(libtomcrypt tomcrypt "${libtomcrypt}" ${headers})

set(BUILD_SHARED_LIBS OFF)
set(WITH_STATIC_LIB ON)
set(WITH_EXAMPLES OFF)
add_subdirectory("${cmocka}" cmocka EXCLUDE_FROM_ALL)
set(static_cmocka cmocka)
if(TARGET cmocka-static) # in Debian 12's version
    set(static_cmocka cmocka-static)
endif()
provide(cmocka ${static_cmocka} "${cmocka}" "${cmocka}/include/cmocka.h")

# uthash is only headers, so the host's serve.
install(FILES /usr/include/uthash.h /usr/include/utlist.h /usr/include/utarray.h DESTINATION include)
install(FILES /usr/share/doc/uthash-dev/copyright DESTINATION share/uthash)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION share/mingw-w64)
