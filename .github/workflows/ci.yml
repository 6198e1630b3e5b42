name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: npm test

  hosts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: npm run test:hosts

  browsers:
    runs-on: ubuntu-latest
    # Debian packages the Firefox and the WebKit driver that these tests use.
    container: buildpack-deps:bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: HOME=/root npm run test:browsers
