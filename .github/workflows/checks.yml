name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run expects Debian and root. buildah needs the privileges to run the image.
    container:
      image: rust:1.95-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          git config --global --add safe.directory '*'
          rustup component add clippy rustfmt
      - run: .ci/run
