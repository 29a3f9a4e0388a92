name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the checkout and the test tools need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git npm
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          bash .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - id: example
        uses: ./
        with:
          plan: testdata/example.plan.json
          fail-on: never
      - name: The example has one dangerous replacement
        env:
          DANGEROUS: ${{ steps.example.outputs.dangerous-replace }}
          MARKDOWN: ${{ steps.example.outputs.markdown-file }}
        run: |
          test "$DANGEROUS" = 1
          test -s "$MARKDOWN"
