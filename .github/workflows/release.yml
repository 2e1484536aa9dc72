# Builds Bridge for each system, scans the samples with the result, and drafts a release for a tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            # A laptop may lack the Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
          - os: macos-latest
            target: aarch64-apple-darwin
          # The oldest image, as its C library is the least that the binary then needs.
          - os: ubuntu-22.04
            target: x86_64-unknown-linux-gnu
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      AWS_LC_SYS_PREBUILT_NASM: "1"
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable install --locked --path . --target "$TARGET" --root installed
      - name: Scan the samples
        run: |
          for sample in samples/*/; do
            installed/bin/bridge scan "$sample" --out "$RUNNER_TEMP/scan"
            installed/bin/bridge plan
            installed/bin/bridge c4 --out "$RUNNER_TEMP/diagrams"
          done
      - name: Pack
        run: |
          mkdir -p dist bridge
          cp -r installed/bin/* README.md LICENSE NOTICE docs bridge
          cp src/stubs/bundles/NOTICE bridge/NOTICE-signatures
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/bridge-$TARGET.zip" bridge
          else
            tar czf "dist/bridge-$TARGET.tar.gz" bridge
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bridge-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes bridge-* SHA256SUMS
