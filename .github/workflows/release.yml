name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    # The program then runs on Debian 12 and on anything newer.
    container: rust:1.95-bookworm
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - name: Check that the tag is the program's version
        run: test "$(target/release/ghostword --version)" = "ghostword ${GITHUB_REF_NAME#v}"
      - name: Pack the archive and the Debian package
        run: |
          packaging/archive target/release/ghostword "dist/ghostword-linux-$ARCH.tar.gz"
          cargo install --locked cargo-deb@3.8.0
          packaging/licences >target/LICENSES.txt
          cargo deb --no-build --output dist/
      - name: Gather the image's files
        run: |
          packaging/image-files target/release/ghostword "files-$ARCH"
          tar -cf "files-$ARCH.tar" "files-$ARCH"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-linux-${{ matrix.arch }}
          path: dist
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.arch }}
          path: files-${{ matrix.arch }}.tar

  desktop:
    strategy:
      matrix:
        include:
          - { system: macos-arm64, runner: macos-15, program: ghostword }
          - { system: macos-amd64, runner: macos-15-intel, program: ghostword }
          - { system: windows-amd64, runner: windows-2025, program: ghostword.exe }
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: target/release/${{ matrix.program }}
      SYSTEM: ${{ matrix.system }}
      RUSTUP_TOOLCHAIN: "1.95"
      # The program then needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release
      - name: Play a game
        run: printf 'y\ne\n/quit\nn\n' | "$PROGRAM" play animals
      - run: packaging/archive "$PROGRAM" "dist/ghostword-$SYSTEM.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: dist

  publish:
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
      - name: Build the image for both architectures
        run: |
          for arch in amd64 arm64; do
            tar -xf "files-$arch.tar"
            buildah build --format docker --platform "linux/$arch" --build-context "files=files-$arch" \
              --manifest both --tag "ghostword:$arch" .
            buildah push "ghostword:$arch" "docker-archive:dist/ghostword-image-$arch.tar:ghostword:latest"
          done
          buildah manifest push --all both oci-archive:dist/ghostword-image-multiarch.oci.tar
      - name: Push the two-architecture image, if the repository's variable IMAGE names it
        if: vars.IMAGE != ''
        env:
          IMAGE: ${{ vars.IMAGE }}
          TOKEN: ${{ github.token }}
        run: |
          buildah login --username "$GITHUB_ACTOR" --password-stdin "${IMAGE%%/*}" <<<"$TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            buildah manifest push --all --format v2s2 both "docker://$IMAGE:$tag"
          done
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cp compose.yaml dist/
          (cd dist && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --verify-tag --notes-file CHANGELOG.md
