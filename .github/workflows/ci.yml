name: Test, package and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  GO: "1.26.x"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO }}
      - name: Let Chromium make its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test, in a real window too, and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: go test -race -timeout 30m ./...

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, and Debian 12's is older than the runner's.
          - { name: linux-and-windows, runner: ubuntu-24.04, container: "golang:1.26-bookworm" }
          - { name: macos, runner: macos-latest, container: "" }
    name: package ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        if: matrix.container == ''
        with:
          go-version: ${{ env.GO }}
      - run: make package
      - uses: actions/upload-artifact@v6
        with:
          name: marbles-${{ matrix.name }}
          path: dist/marbles-*
          if-no-files-found: error

  try:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO }}
      - uses: actions/download-artifact@v7
        with:
          name: marbles-linux-and-windows
          path: dist
      - run: scripts/try-packages.sh

  release:
    if: github.ref_type == 'tag'
    needs: [test, try]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: dist
      - run: scripts/release.sh "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Marbles ${GITHUB_REF_NAME#v}" --notes-file dist/notes.md dist/marbles-* dist/SHA256SUMS
