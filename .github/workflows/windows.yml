# What Wine cannot show: both builds on real Windows.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  msvc:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Configure
        run: >
          cmake -S . -B build -A x64 -DDSH_BUILD_TESTS=ON
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=x64-windows-static-release -DVCPKG_MANIFEST_FEATURES=tests
      - name: Build
        run: cmake --build build --config Release --parallel
      - name: Unit tests
        run: ctest --test-dir build --build-config Release --output-on-failure
      - name: Self-test
        run: build/Release/dsh-reconcile.exe self-test
      - name: Install
        run: cmake --install build --config Release --prefix installed
      - uses: actions/upload-artifact@v4
        with:
          name: dsh-reconcile-msvc
          if-no-files-found: error
          path: installed

  mingw:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-windows -DCMAKE_BUILD_TYPE=Release
      - uses: actions/upload-artifact@v4
        with:
          name: dsh-reconcile
          if-no-files-found: error
          path: |
            build-windows/dsh-reconcile.exe
            build-windows/dsh_reconcile.dll
            build-windows/libdsh_reconcile.dll.a
            build-windows/licences

  mingw-self-test:
    needs: mingw
    runs-on: windows-latest
    timeout-minutes: 5
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dsh-reconcile
      - run: ./dsh-reconcile.exe self-test
