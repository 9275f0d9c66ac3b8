#!/usr/bin/env bash
# Builds the release archive for this platform, in dist/. It needs cargo-about.
# A Linux program needs a glibc as new as the one it was linked with. To link with an older one, set
# GLIBC to its version, such as 2.17; that needs zig and cargo-zigbuild.
set -euo pipefail
cd "$(dirname "$0")/.."

refuse() { echo "error: $*" >&2; exit 1; }

case $(uname -s) in
    Linux) platform=linux machine=$(uname -m) ;;
    Darwin) platform=macos machine=$(uname -m) ;;
    # A build for ARM would get no input, and Windows runs this one there.
    *) platform=windows machine=x86_64 ;;
esac
if [ -n "${GLIBC:-}" ]; then
    target=$machine-unknown-linux-gnu
    cargo zigbuild --release --locked --target "$target.$GLIBC"
else
    target=$(rustc --print host-tuple)
    [ $platform != windows ] || target=x86_64-pc-windows-msvc
    cargo build --release --locked --target "$target"
fi
built=${CARGO_TARGET_DIR:-target}/$target/release/smart-snake
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml | head -1)
name=smart-snake-$version-$platform-$machine
folder=dist/$name

rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"
cp -R README.md CHANGELOG.md LICENSE docs "$folder/"
mkdir "$folder/examples"
cp examples/bot.py examples/bot.c examples/train.py "$folder/examples/"
cp assets/fonts/OFL.txt "$folder/FONT-LICENSE"
cargo about generate --locked --fail --config packaging/about.toml --output-file "$folder/THIRD-PARTY-LICENSES.txt" packaging/notices.hbs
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
