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
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz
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
      # One package serves Apple's processors and Intel's. Windows ignores it.
      CMAKE_OSX_ARCHITECTURES: arm64;x86_64
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.10.*
          modules: qtimageformats qtmultimedia qtspeech
      - uses: actions/checkout@v4
        with: { repository: libsdl-org/SDL, ref: release-2.32.10, path: build/libraries/SDL }
      - uses: actions/checkout@v4
        with: { repository: google/highway, ref: 1.3.0, path: build/libraries/highway }
      - uses: actions/checkout@v4
        with: { repository: qt/qtbase, ref: "6.10", sparse-checkout: LICENSES, path: build/libraries/qtbase }
      - name: Build SDL2 and Highway, and gather the licences
        working-directory: build/libraries
        run: |
          cmake -S SDL -B SDL/built -DCMAKE_BUILD_TYPE=Release -DSDL_SHARED=OFF -DSDL_TEST=OFF
          cmake -S highway -B highway/built -DCMAKE_BUILD_TYPE=Release -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
          for library in SDL highway; do
            cmake --build "$library/built" --config Release --parallel 4
            cmake --install "$library/built" --config Release --prefix "$PWD/installed"
            mkdir -p "licenses/$library"
            cp "$library"/LICENSE* "licenses/$library"
          done
          cp -R qtbase/LICENSES licenses/Qt
          # These name the third-party code inside Qt, with its notices.
          cp "$QT_ROOT_DIR"/sbom/qt{base,imageformats,multimedia,speech,svg}-*.spdx licenses/Qt
      - run: >
          cmake -B build -D{SDL2,hwy}_ROOT="$PWD/build/libraries/installed"
          -DRAYMAZE_LICENSES="$PWD/build/libraries/licenses"
          -DCMAKE_REQUIRE_FIND_PACKAGE_{Qt6Multimedia,Qt6Svg,Qt6TextToSpeech,SDL2,hwy}=ON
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

  try-portable:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux
      - run: tar -xf Raymaze-*.tar.gz
      - run: xvfb-run --auto-servernum .ci/try-programs "$PWD"/Raymaze-*/raymaze{,-cli}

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
          lipo /Applications/Raymaze.app/Contents/MacOS/Raymaze -verify_arch arm64 x86_64
          .ci/try-programs /Applications/Raymaze.app/Contents/MacOS/{Raymaze,raymaze-cli}
