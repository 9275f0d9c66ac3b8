#!/usr/bin/env bash
# Builds the release archive for this platform, in dist/.
# A Linux program needs a glibc as new as the one it was linked with. To link with an older one, set
# GLIBC to its version, such as 2.17; that needs zig and cargo-zigbuild.
set -euo pipefail
cd "$(dirname "$0")/.."

refuse() { echo "error: $*" >&2; exit 1; }

if [ -n "${GLIBC:-}" ]; then
    target=$(uname -m)-unknown-linux-gnu
    cargo zigbuild --release --locked --target "$target.$GLIBC"
    built=${CARGO_TARGET_DIR:-target}/$target/release/smart-snake
else
    cargo build --release --locked
    built=${CARGO_TARGET_DIR:-target}/release/smart-snake
fi
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml | head -1)
case $(uname -s) in
    Linux) platform=linux ;;
    Darwin) platform=macos ;;
    *) platform=windows ;;
esac
name=smart-snake-$version-$platform-$(uname -m)
folder=dist/$name

rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"
cp -R README.md LICENSE docs "$folder/"
mkdir "$folder/examples"
cp examples/bot.py examples/bot.c "$folder/examples/"
cp assets/fonts/OFL.txt "$folder/FONT-LICENSE"
# Gatekeeper runs an unsigned app from a random folder, where it would never find these.
if [ $platform != macos ]; then
    mkdir "$folder/assets"
    cp -R assets/levels "$folder/assets/"
fi

case $platform in
    linux)
        needed=$(readelf --version-info "$built" | sed -n 's/.*GLIBC_\([0-9][0-9.]*\).*/\1/p' | sort -V | tail -1)
        printf '%s\n' "$needed" "${GLIBC:-$needed}" | sort -CV || refuse "the program needs glibc $needed, not $GLIBC"
        echo "The program needs glibc $needed or later." >&2
        cp "$built" packaging/smart-snake.desktop packaging/add-to-menu.sh "$folder/"
        cp assets/icon.png "$folder/smart-snake.png"
        tar -C dist -czf "$folder.tar.gz" "$name"
        echo "$folder.tar.gz"
        ;;
    macos)
        contents="$folder/Smart Snake.app/Contents"
        mkdir -p "$contents/MacOS" "$contents/Resources"
        cp "$built" "$contents/MacOS/"
        sed "s/@VERSION@/$version/" packaging/Info.plist >"$contents/Info.plist"
        sips -s format icns assets/icon.png --out "$contents/Resources/smart-snake.icns" >/dev/null
        codesign --force --sign - "$folder/Smart Snake.app"
        ditto -c -k --keepParent "$folder" "$folder.zip"
        echo "$folder.zip"
        ;;
    windows)
        # Resources are in UTF-16.
        grep -aq VS_VERSION_INFO <(tr -d '\0' <"$built.exe") ||
            refuse "the program has no icon or version; install the Windows SDK, and run cargo clean"
        ! grep -aqi vcruntime140.dll "$built.exe" ||
            refuse "the program needs the Visual C++ runtime; unset RUSTFLAGS, which overrides .cargo/config.toml"
        cp "$built.exe" "$folder/"
        powershell -NoProfile -Command "Compress-Archive -Path '$folder' -DestinationPath '$folder.zip'"
        echo "$folder.zip"
        ;;
esac
