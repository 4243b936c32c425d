# Tests and runs your days. With no inputs here, each day solves its example.
name: Days

on: [push, pull_request]

permissions:
  contents: read

jobs:
  days:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # GitHub's machines come with a recent stable Rust.
      - run: cargo test --workspace
      # Inputs that git-crypt has locked cannot be read here.
      - shell: bash
        run: |
          if git grep --quiet GITCRYPT -- inputs; then example=--example; fi
          cargo runner all --timeout 60 $example
