//! Rebuilds the program when a bundled level is added or removed, which `include_dir` can't see.

fn main() {
    println!("cargo::rerun-if-changed=assets/levels");
}
