# Sourced by wine.sh: installs what is missing, and builds $exe for Windows and $native for Linux.

packages=(wine wine64 gcc-mingw-w64-x86-64 xvfb xdotool xclip x11-xkb-utils openbox jq
    libgl1 libgl1-mesa-dri libglx-mesa0)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq "${packages[@]}"
fi

# Microsoft's linker and libraries aren't to be had on Linux, so this is the MinGW build.
target=x86_64-pc-windows-gnu
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")
if [ -n "${EXE:-}" ]; then
    exe=$(realpath "$EXE")
elif timeout 120 rustup target add $target; then
    cargo build --release --locked --target $target
    exe=$built/$target/release/smart-snake.exe
else
    version=1.96.0
    echo "rustup has no standard library for Windows; building one with Rust $version from conda-forge."
    toolchain=$built/wine/rust-$version
    if [ ! -e "$toolchain/is-whole" ]; then
        rm -rf "$toolchain"
        micromamba create -q -y -p "$toolchain" -c conda-forge "rust=$version" "rust-src=$version"
        # -Zbuild-std leaves out the two objects that every program starts and ends with.
        mkdir -p "$toolchain/lib/rustlib/$target/lib"
        for object in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 "$toolchain/bin/rustc" --target $target --emit obj \
                "$toolchain/lib/rustlib/src/rust/library/rtstartup/$object.rs" \
                -o "$toolchain/lib/rustlib/$target/lib/$object.o"
        done
        touch "$toolchain/is-whole"
    fi
    RUSTC_BOOTSTRAP=1 PATH=$toolchain/bin:$PATH \
        cargo build --release --locked --target $target --target-dir "$built/wine" -Zbuild-std
    exe=$built/wine/$target/release/smart-snake.exe
fi

native=$(realpath -m "${NATIVE:-$built/debug/smart-snake}")
[ -n "${NATIVE:-}" ] || cargo build --locked
