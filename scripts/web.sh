#!/usr/bin/env bash
# Builds the game for browsers: dist/web, a folder of static files for any web server.
set -euo pipefail
cd "$(dirname "$0")/.."

refuse() { echo "error: $*" >&2; exit 1; }

target=wasm32-unknown-unknown
command -v cargo >/dev/null || refuse "Rust isn't installed; get it from https://rustup.rs"
[ -d "$(rustc --print target-libdir --target $target)" ] ||
    refuse "Rust can't build for browsers yet; run: rustup target add $target"

features=(--locked --no-default-features --features window)
# Less inlining makes the download smaller, and the planners no slower.
# The names of the builder's own folders mustn't be published.
RUSTFLAGS="-C llvm-args=-inline-threshold=60 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=" \
    cargo build --profile web "${features[@]}" --target $target
miniquad=$(cargo metadata --format-version 1 "${features[@]}" --filter-platform $target |
    grep -o '"manifest_path":"[^"]*miniquad-[^"]*"' | cut -d '"' -f 4)

rm -rf dist/web
mkdir -p dist/web/game
cp web/game/*.js web/game/*.css "${miniquad%Cargo.toml}js/gl.js" \
    "${CARGO_TARGET_DIR:-target}/$target/web/smart-snake.wasm" dist/web/game/
cp web/page/manifest.json assets/icon.png dist/web/
cp LICENSE dist/web/LICENSE.txt
cp assets/fonts/OFL.txt dist/web/FONT-LICENSE.txt

# Each version has a folder of its own, so that no cache can mix two of them.
version=$(cat web/page/* assets/icon.png dist/web/game/* | cksum | cut -d ' ' -f 1)
mv dist/web/game "dist/web/$version"
files=$(cd dist/web && echo icon.png manifest.json "$version"/*)
for page in index.html offline.js; do
    sed "s|@VERSION@|$version|g; s|@FILES@|$files|" "web/page/$page" >"dist/web/$page"
done
echo dist/web
