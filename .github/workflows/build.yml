name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  RUST: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  # Runs `cargo test` on Linux, among the other checks.
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --component clippy,rustfmt && rustup default "$RUST"
      # Ubuntu's Chromium is a snap, which can't read the tests' temporary files.
      - run: CHROMIUM=$(command -v google-chrome) bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --no-self-update && rustup default "$RUST"
      - run: cargo test --locked --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --no-self-update && rustup default "$RUST"
      - name: Link with an old glibc, whatever the runner has
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install ziglang==0.15.2
          cargo install --locked cargo-zigbuild@0.25.0
          echo "CARGO_ZIGBUILD_PYTHON_PATH=$RUNNER_TEMP/zig/bin/python" >>"$GITHUB_ENV"
          echo GLIBC=2.17 >>"$GITHUB_ENV"
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      # Where the job `web` publishes the game. A repository variable can name another address.
      - run: bash scripts/package.sh
        env:
          SMART_SNAKE_SITE: >-
            ${{ vars.SMART_SNAKE_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-artifact@v6
        with:
          name: smart-snake-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  # The repository's Pages settings must have GitHub Actions as their source.
  web:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --target wasm32-unknown-unknown && rustup default "$RUST"
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: bash scripts/web.sh
      - run: >
          cargo about generate --locked --fail --no-default-features --features window
          --config packaging/about.toml --output-file dist/web/THIRD-PARTY-LICENSES.txt packaging/notices.hbs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - id: publish
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [check, test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: smart-snake-*
          path: dist
          merge-multiple: true
      # The release is there already if the tag was made on GitHub's site, or this job is run again.
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
