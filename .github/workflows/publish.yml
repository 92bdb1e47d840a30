# A push to main publishes the page. A tag such as v0.1.0 makes a release.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: cargo xtask packages
      - run: |
          mkdir site
          cp -r dist/index.html dist/run site/
          (cd site && zip -r ../dist/rollboard-page.zip .)
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: |
            dist/index.html
            dist/rollboard-page.zip

  pages:
    if: github.ref == 'refs/heads/main'
    needs: page
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  command:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          rustup target add "$TARGET"
          cargo install --locked --path . --target "$TARGET" --root installed
          mkdir out
          node xtask/licences.js "$TARGET" > "out/rollboard-$TARGET.licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp installed/bin/rollboard.exe "out/rollboard-$TARGET.exe"
          else
            # A bare download would lose its executable bit.
            tar -czf "out/rollboard-$TARGET.tar.gz" -C installed/bin rollboard
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: out/*

  release:
    needs: [page, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
