name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo test --locked
      - name: Solve the sample, and judge a solution
        shell: bash
        run: |
          [ "$(target/debug/fire-escape docs/examples/sample.in)" = 4 ]
          grep 'Likely mistake: tie' <(target/debug/fire-escape judge docs/examples/my.py --lang en)
