name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: python:3.15-bookworm  # the Debian whose SLURM the tests are written for
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run  # installs what the tests need, then calls ./run test
