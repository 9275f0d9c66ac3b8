//! Watches the bundled levels, and gives the Windows program its icon, version and manifest.

fn main() {
    // `include_dir` can't see that a level was added or removed.
    println!("cargo::rerun-if-changed=assets/levels");
    println!("cargo::rerun-if-changed=assets/icon.ico");

    #[cfg(feature = "game")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let compiled = winresource::WindowsResource::new()
            .set_icon("assets/icon.ico")
            .set_manifest(include_str!("assets/windows.manifest"))
            .set("ProductName", "Smart Snake")
            .set("FileDescription", "Smart Snake")
            .set("OriginalFilename", "smart-snake.exe")
            .compile_for("smart-snake");
        // The game plays without them, so Rust alone is enough to build it. `scripts/package.sh`
        // refuses such a program.
        if let Err(error) = compiled {
            println!("cargo::warning=no icon or version: the resource compiler failed: {error}");
        }
    }
}
