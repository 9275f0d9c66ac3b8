//! Reading all that makes sense in a settings file, and changing single values in one.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::complaint::{Complaint, Problem};
use super::lenient::Lenient;
use super::{Changes, Settings};
use crate::record::keys::{Action, Bindings};
use crate::record::version::{Unreadable, VERSION};
use crate::rules::level::join_like;

const KEYS_TABLE: &str = "keys";

#[derive(Default)]
pub(crate) struct Reading {
    pub settings: Settings,
    /// The settings and keys that the file gives a value to.
    pub named: Vec<&'static str>,
    /// What is wrong in the file, from top to bottom.
    pub complaints: Vec<Complaint>,
    /// What the file must say for it to hold no clash of keys.
    pub swaps: Changes,
}

/// A `name = value` of the file.
struct Entry {
    line: usize,
    name: String,
    value: String,
    is_under_keys: bool,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    let file = Lenient::parse(bytes)?;
    let mut reading = Reading::default();
    file.skipped
        .iter()
        .for_each(|(line, why)| reading.complain(*line, Problem::Syntax(why.clone())));
    let known = reading.settings.values().map(|(name, _)| name);
    let mut chosen: Vec<(Action, usize, String)> = Vec::new();
    for Entry { line, name: typed, value, is_under_keys } in entries(&file) {
        let name = plain(&typed);
        let binding = Bindings::ALL.iter().find(|binding| is_under_keys && binding.id == name);
        // A line added at the end of the file lands under `[keys]`, so settings count there too.
        let setting = known.into_iter().find(|&known| known == name);
        reading.named.extend(binding.map(|binding| binding.id).or(setting));
        match (binding, setting) {
            (Some(binding), _) => chosen.push((binding.action, line, value)),
            (_, Some(name)) if reading.settings.set(name, &value).is_some() => {}
            (_, Some(name)) => reading.complain(line, Problem::BadValue { name, value }),
            _ if name == "version" => match value.parse() {
                Ok(VERSION) => {}
                Ok(0) | Err(_) => {
                    reading.complain(line, Problem::BadValue { name: "version", value })
                }
                Ok(_) => return Err(Unreadable::Newer),
            },
            _ => reading.complain(line, Problem::UnknownName(typed)),
        }
    }
    reading.bind(chosen);
    reading.complaints.sort_by_key(|complaint| complaint.line);
    Ok(reading)
}

/// The file with these values changed, and all else as it was.
pub(crate) fn write(old: &[u8], changes: &Changes) -> Result<String, Unreadable> {
    read(old)?;
    let file = Lenient::parse(old)?;
    let mut toml: DocumentMut = file.toml.clone().into_mut();
    if toml.iter().all(|(name, _)| plain(name) != "version") {
        toml.insert("version", (VERSION as i64).into());
    }
    let keys = toml.iter().find(|(name, item)| plain(name) == KEYS_TABLE && item.is_table_like());
    let keys = keys
        .map_or_else(|| free_spelling(toml.as_table(), KEYS_TABLE), |(name, _)| name.to_owned());
    for (&name, value) in changes {
        let is_key = Bindings::ALL.iter().any(|binding| binding.id == name);
        if is_key {
            toml.entry(&keys).or_insert(Table::new().into());
        }
        let table = toml.get_mut(&keys).and_then(Item::as_table_like_mut);
        let was_under_keys = table.is_some_and(|table| put(table, name, value, is_key));
        if !is_key {
            put(toml.as_table_mut(), name, value, !was_under_keys);
        }
    }
    Ok(join_like(old, &file.restored(&toml.to_string())))
}

/// Sets a value under whatever spelling the table has for it, and tells whether it had one.
fn put(table: &mut dyn TableLike, name: &str, value: &Value, may_add: bool) -> bool {
    let mut was_there = false;
    for (key, item) in table.iter_mut() {
        if let Some(old) = item.as_value_mut().filter(|_| plain(&key) == name) {
            let comments = std::mem::take(old.decor_mut());
            (*old, was_there) = (value.clone(), true);
            *old.decor_mut() = comments;
        }
    }
    if may_add && !was_there {
        table.insert(&free_spelling(table, name), value.clone().into());
    }
    was_there
}

/// Something of the wrong shape may have the name already, and stays.
fn free_spelling(table: &dyn TableLike, name: &str) -> String {
    if table.contains_key(name) { name.to_uppercase() } else { name.to_owned() }
}

fn entries(file: &Lenient) -> Vec<Entry> {
    let entry = |table: &dyn TableLike, name: &str, item: &Item, is_under_keys: bool| {
        let start = table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
        let value = match item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Float(number)) => number.value().to_string(),
            _ => item.span().map_or("", |span| &file.toml.raw()[span]).to_owned(),
        };
        Entry { line: file.line_at(start), name: name.to_owned(), value, is_under_keys }
    };
    let root = file.toml.as_table();
    let within = |(name, item): (&str, &Item)| match item.as_table_like() {
        Some(keys) if plain(name) == KEYS_TABLE => {
            keys.iter().map(|(name, item)| entry(keys, name, item, true)).collect()
        }
        _ => vec![entry(root, name, item, false)],
    };
    root.iter().flat_map(within).collect()
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

impl Reading {
    fn complain(&mut self, line: usize, problem: Problem) {
        self.complaints.push(Complaint { line, problem });
    }

    /// Of two actions that ask for one key the earlier gets it, so steering always does.
    fn bind(&mut self, mut chosen: Vec<(Action, usize, String)>) {
        chosen.sort_by_key(|&(action, ..)| Bindings::place(action));
        let (mut bound, mut displaced) = (Vec::new(), Vec::new());
        for (action, line, typed) in chosen {
            let keys = &mut self.settings.keys;
            match Bindings::key_named(&typed).map(|key| (keys.action(&key), key)) {
                Err(unfit) => self.complain(line, Problem::UnfitKey(typed, unfit)),
                Ok((Some(other), key)) if other != action && bound.contains(&other) => {
                    self.complain(line, Problem::KeyTaken(key, other))
                }
                Ok((_, key)) => {
                    bound.push(action);
                    displaced.extend(keys.rebind(action, &key).map(|other| (other, line)));
                }
            }
        }
        for (action, line) in displaced.into_iter().filter(|(action, _)| !bound.contains(action)) {
            let key = self.settings.keys.key(action).to_owned();
            if self.swaps.insert(Bindings::ALL[Bindings::place(action)].id, (&key).into()).is_none()
            {
                self.complain(line, Problem::Swapped(action, key));
            }
        }
    }
}
