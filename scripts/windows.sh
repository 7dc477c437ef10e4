# shellcheck shell=bash
# What the scripts share for the Windows build. Like common.sh, it prints nothing on standard output.
# shellcheck source=scripts/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

windows_libraries=$project/build-windows-deps
mingw=(-DCMAKE_TOOLCHAIN_FILE="$project/cmake/mingw/toolchain.cmake")

# Prints the lines of an apt sources file, in either format, with sources in place of binaries.
as_source_list() { sed -E 's/^(\s*)deb\s/\1deb-src /; s/^Types:.*/Types: deb-src/I' "$1"; }

# fetch_sources DIRECTORY PACKAGE...
# Unpacks source packages from the repositories that the machine takes its own system from. The
# lists are kept in DIRECTORY, so the machine's apt is left as it was.
fetch_sources() (
    mkdir -p "$1"/apt/{parts,lists/partial}
    cd "$1" || exit
    # shellcheck disable=SC2016 # apt expands these
    entries() { apt-get indextargets --format '$(SOURCESENTRY)' "Origin: $1" | cut -d: -f1; }
    [[ $(entries Debian && entries Ubuntu) ]] || quietly as_root apt-get update || exit
    { entries Debian && entries Ubuntu; } | sort -u | while read -r list; do
        as_source_list "$list" >"apt/parts/${list##*/}"
    done
    private=(-o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt")
    # The machine's update hooks would act on its own lists and cache.
    echo '#clear APT::Update;' >apt/config
    quietly apt-get -c apt/config "${private[@]}" update &&
        quietly apt-get "${private[@]}" source --only-source "${@:2}"
)

# Cross-builds the libraries, unless they were already built by today's recipe.
build_windows_libraries() (
    recipe=$project/cmake/mingw/CMakeLists.txt work=$windows_libraries/work
    mkdir -p "$windows_libraries"
    exec 9>"$windows_libraries/lock"
    flock 9
    ! cmp -s "$recipe" "$windows_libraries/recipe" || exit 0
    echo "Building the libraries for Windows in $windows_libraries" >&2
    rm -rf "$work"
    fetch_sources "$work/sources" libuv1 jansson utf8proc xxhash libtomcrypt cmocka
    quietly cmake -S "${recipe%/*}" -B "$work/build" "${mingw[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DSOURCES="$work/sources" -DCMAKE_INSTALL_PREFIX="$windows_libraries"
    quietly cmake --build "$work/build" --target install --parallel "$(nproc)"
    rm -rf "$work"
    cp "$recipe" "$windows_libraries/recipe"
)

# build_windows DIRECTORY TARGET [CMAKE_OPTION...]
build_windows() {
    need gcc-mingw-w64-x86-64-win32 make cmake dpkg-dev uthash-dev
    build_windows_libraries
    if [[ -f $1/cmake_install.cmake ]]; then
        make_target "$@"
    else
        make_target "$@" "${mingw[@]}" -DCMAKE_FIND_ROOT_PATH="$windows_libraries" \
            -DCMAKE_PREFIX_PATH=/
    fi
}
