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

env:
  # A newer clippy brings new warnings, which the lint treats as errors.
  RUSTUP_TOOLCHAIN: 1.95.0
  # The page links here for the command.
  ROLLBOARD_RELEASE: ${{ github.server_url }}/${{ github.repository }}/releases/latest

jobs:
  page:
    # The names of the packages below, and the limit on namespaces, belong to this Ubuntu.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          npm_version=$(jq --raw-output .version package.json)
          crate_version=$(grep --max-count=1 '^version = ' Cargo.toml | cut -d '"' -f 2)
          if [ "$GITHUB_REF_NAME" != "v$npm_version" ] || [ "$npm_version" != "$crate_version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json has $npm_version and Cargo.toml has $crate_version."
            exit 1
          fi
      - name: Install Rust
        run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      # The image has Chromium, Firefox, GCC, Java and Python. xtask installs the rest only as root.
      - name: Install WebKit, a Korean font and clang's library
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb xauth fonts-noto-cjk libc++-dev libc++abi-dev
      # Ubuntu 24.04 keeps user namespaces from bubblewrap, on which WebKit's sandbox is built.
      - name: Let the browsers make their sandboxes
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Lint, build and test
        run: .ci/run
      - name: Try the packages
        if: github.ref_type == 'tag'
        run: cargo xtask packages
      - name: Gather the site
        run: |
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
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Install Rust
        run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --target "$TARGET"
      - name: Install the npm packages, for the texts of the licences
        run: npm ci --ignore-scripts
      - name: Build the command and its notices
        run: |
          cargo install --locked --path . --target "$TARGET" --root installed
          mkdir out
          node xtask/licences.js "$TARGET" > "out/rollboard-$TARGET.licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp installed/bin/rollboard.exe "out/rollboard-$TARGET.exe"
          else
            # A bare download would lose its executable bit.
            tar -czf "out/rollboard-$TARGET.tar.gz" -C installed/bin rollboard
          fi
      # A later Python bounds a recursion through `lru_cache`, whatever the stack.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Each image has all four languages. The programs need the judge's stack and its way of reading input.
      - name: Judge a right program in each language
        run: |
          for extension in py js cpp java; do
            cp "tests/programs/right/recursive-find.$extension.txt" "$RUNNER_TEMP/find.$extension"
            installed/bin/rollboard check --time-limit 60 "$RUNNER_TEMP/find.$extension"
          done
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
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
