name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The packages run on the release that builds them and on later ones.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test
      - name: The tag names this version
        run: test "$(build/drifttool --version)" = "drifttool ${GITHUB_REF_NAME#v}"
      - run: scripts/package build dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: The .deb runs on another distribution
        run: |
          sudo apt-get install -y ./drifttool_*_amd64.deb
          drifttool rules test
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum drifttool* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes drifttool* SHA256SUMS
