name: Release

# A tag makes a draft of a release. A run by hand only builds.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian as root, where the tasks install what they need.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: cargo publish --dry-run --locked --workspace
      - run: cargo xtask platforms
      - run: cargo xtask dist js libraries cpp lua
        env:
          TILEWAY_EVERY_TARGET: 1
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.tgz
            dist/*.tar.gz
          if-no-files-found: error

  desktops:
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe, cmake: -A x64 }
          - { os: windows-latest, target: i686-pc-windows-msvc, ending: .exe, cmake: -A Win32 }
          - { os: macos-latest, target: aarch64-apple-darwin, cmake: -DCMAKE_OSX_ARCHITECTURES=arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, cmake: -DCMAKE_OSX_ARCHITECTURES=x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the program
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --release --locked --target "$TARGET"
          mkdir "tileway-$TARGET"
          cp "target/$TARGET/release/tileway${{ matrix.ending }}" LICENSE-APACHE LICENSE-MIT "tileway-$TARGET"
          tar -czf "tileway-$TARGET.tar.gz" "tileway-$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.target }}
          path: tileway-${{ matrix.target }}.tar.gz
          if-no-files-found: error
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: packages
      - name: Link the C++ package's example with this desktop's own tools
        run: |
          mkdir package
          tar -xzf packages/tileway-cpp-*.tar.gz -C package --strip-components 1
          cmake -S package/example -B build ${{ matrix.cmake }}
          cmake --build build

  draft:
    if: github.ref_type == 'tag'
    needs: desktops
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
