//! The folders of `src` depend on each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder may import itself and those of earlier layers.
const LAYERS: [&[&str]; 6] =
    [&["rules"], &["record"], &["ai"], &["app"], &["platform", "text"], &["ui"]];

/// The files of a folder and their code, without tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().unwrap() == "tests" {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        vec![(path.to_owned(), text.split("mod tests {").next().unwrap().to_owned())]
    }
}

#[test]
fn no_folder_imports_a_later_one_and_the_core_touches_no_window_file_or_clock() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for &folder in *layer {
            let later = LAYERS[depth..].iter().copied().flatten().chain(&["cli"]);
            let mut banned: Vec<String> =
                later.filter(|&&it| it != folder).map(|it| format!("crate::{it}")).collect();
            banned.extend((folder != "ui").then(|| "macroquad::".to_owned()));
            if ["rules", "record", "app", "text"].contains(&folder) {
                banned
                    .extend(["std::fs", "std::thread", "Instant", "SystemTime"].map(str::to_owned));
            }
            for (path, code) in
                sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder))
            {
                let found = banned.iter().find(|word| code.contains(*word));
                assert_eq!(found, None, "in {}", path.display());
            }
        }
    }
}
