# On a tag such as v1.2.3: makes the downloads, attaches them to a release, and publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux-windows-page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: rustup update stable
      - run: cargo test --locked
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: download-linux-windows-page
          path: target/dist/rw*
      - run: install -D -m 644 target/dist/rw.html target/site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  macos:
    runs-on: macos-latest
    strategy:
      matrix:
        processor: [aarch64, x86_64]
    env:
      PROCESSOR: ${{ matrix.processor }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$PROCESSOR-apple-darwin"
      - run: cargo build --locked --release --target "$PROCESSOR-apple-darwin"
      - run: cp "target/$PROCESSOR-apple-darwin/release/rw" "rw-macos-$PROCESSOR"
      - uses: actions/upload-artifact@v4
        with:
          name: download-macos-${{ matrix.processor }}
          path: rw-macos-${{ matrix.processor }}

  release:
    needs: [linux-windows-page, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum rw* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes rw* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
