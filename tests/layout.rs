//! The folders of `src` depend on each other in one direction only, and so do the files in each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder may import itself and those of earlier layers.
const LAYERS: [&[&str]; 7] =
    [&["rules"], &["record"], &["ai"], &["store"], &["app"], &["platform", "text"], &["ui"]];

/// The files of a folder and their code, without tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().unwrap() == "tests" {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        vec![(path.to_owned(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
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
            if ["rules", "record", "store", "app", "text"].contains(&folder) {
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

#[test]
fn text_implements_nothing_for_the_types_of_other_folders() {
    for (path, code) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text")) {
        assert!(!code.contains("Display for"), "in {}", path.display());
    }
}

/// A module or an item, by its path from the root of the crate.
type Name = Vec<String>;

/// Adds the full name of everything that a `use` brings in.
fn imported(tree: &syn::UseTree, mut from: Name, names: &mut Vec<Name>) {
    match tree {
        syn::UseTree::Path(path) => {
            match path.ident.to_string().as_str() {
                "crate" => from.clear(),
                "super" => _ = from.pop(),
                other => from.push(other.to_owned()),
            }
            imported(&path.tree, from, names);
        }
        syn::UseTree::Name(syn::UseName { ident })
        | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            from.extend((ident != "self").then(|| ident.to_string()));
            names.push(from);
        }
        syn::UseTree::Group(group) => {
            group.items.iter().for_each(|tree| imported(tree, from.clone(), names));
        }
        syn::UseTree::Glob(_) => names.push(from),
    }
}

/// Where an item is defined, however often it has been passed on since.
fn origin<'a>(name: &'a Name, imports: &'a BTreeMap<Name, Vec<Name>>) -> &'a Name {
    let passed_on = imports.get(&name[..name.len().saturating_sub(1)]).into_iter().flatten();
    let earlier = passed_on.filter(|&it| it != name).find(|it| it.last() == name.last());
    earlier.map_or(name, |earlier| origin(earlier, imports))
}

#[test]
fn no_files_or_folders_import_each_other_in_a_cycle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports: BTreeMap<Name, Vec<Name>> = BTreeMap::new();
    for (path, code) in sources(&root) {
        let path = path.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Name = path.iter().map(|it| it.to_string_lossy().into_owned()).collect();
        module.pop_if(|last| last == "mod" || last == "lib");
        let names = imports.entry(module.clone()).or_default();
        for item in syn::parse_file(&code).unwrap().items {
            if let syn::Item::Use(item) = item {
                imported(&item.tree, module.clone(), names);
            }
        }
    }
    // A folder's `mod.rs` and its files are one unit, so only the imports between siblings count.
    let mut edges: BTreeSet<(&[String], &[String])> = BTreeSet::new();
    for (module, names) in &imports {
        for name in names.iter().map(|name| origin(name, &imports)) {
            let shared = module.iter().zip(name).take_while(|(a, b)| a == b).count();
            edges.extend(module.get(..=shared).zip(name.get(..=shared)));
        }
    }
    assert!(edges.iter().any(|(from, to)| from == &["ai"] && to == &["rules"]));
    // An import on a cycle has one before it and one after it.
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().copied().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if edges.len() == before {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}
