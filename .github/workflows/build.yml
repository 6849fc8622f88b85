name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*.deb
          if-no-files-found: error

  # Qt's own builds and the real SDL2, because Homebrew's run only on the macOS that built them.
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2022, test-platform: windows }
          - { system: macos, runner: macos-15, test-platform: offscreen }
    runs-on: ${{ matrix.runner }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.10.*
          modules: qtimageformats qtmultimedia
      - uses: actions/checkout@v4
        with:
          repository: libsdl-org/SDL
          ref: release-2.32.10
          path: build/sdl/source
      - name: Build SDL2
        run: |
          cmake -S build/sdl/source -B build/sdl/build -DCMAKE_BUILD_TYPE=Release -DSDL_SHARED=OFF -DSDL_TEST=OFF
          cmake --build build/sdl/build --config Release --parallel 4
          cmake --install build/sdl/build --config Release --prefix "$PWD/build/sdl/installed"
      - run: cmake -B build -DSDL2_ROOT="$PWD/build/sdl/installed" -DCMAKE_REQUIRE_FIND_PACKAGE_{Qt6Multimedia,SDL2}=ON
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --output-on-failure
        env:
          QT_QPA_PLATFORM: ${{ matrix.test-platform }}
      - run: cpack --config build/CPackConfig.cmake -C Release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/Raymaze-*.*
          if-no-files-found: error

  # Each package is tried on a new machine, which has no Qt to hide what the package lacks.
  try-linux:
    needs: linux
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux
      - run: apt-get update && apt-get install -y --no-install-recommends ./raymaze_*.deb xvfb xauth
      - run: xvfb-run --auto-servernum .ci/try-programs /usr/bin/raymaze /usr/bin/raymaze-cli

  try-windows:
    needs: windows-and-macos
    runs-on: windows-2022
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: The zip
        run: |
          unzip -q Raymaze-*.zip -d unpacked
          .ci/try-programs "$PWD"/unpacked/*/raymaze.exe "$PWD"/unpacked/*/raymaze-cli.exe
      - name: Install
        shell: pwsh
        run: Start-Process -Wait -FilePath (Get-Item Raymaze-*.exe) -ArgumentList /S
      - name: The installed programs
        run: .ci/try-programs "/c/Program Files/Raymaze/raymaze"{,-cli}.exe

  try-macos:
    needs: windows-and-macos
    runs-on: macos-15
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: macos
      - run: |
          hdiutil attach Raymaze-*.dmg -mountpoint mounted
          cp -R mounted/Raymaze.app /Applications/
          hdiutil detach mounted
          .ci/try-programs /Applications/Raymaze.app/Contents/MacOS/{Raymaze,raymaze-cli}
