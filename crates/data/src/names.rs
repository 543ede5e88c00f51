//! Numbers for strings, in order of first sight.

use crate::note::excerpt;
use rustc_hash::FxHashMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Names {
    ids: FxHashMap<Rc<str>, u32>,
    names: Vec<Rc<str>>,
}

impl Names {
    /// A new name's id is the number of names before it.
    pub fn id(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| {
            let (id, name) = (self.names.len() as u32, Rc::<str>::from(name));
            self.ids.insert(name.clone(), id);
            self.names.push(name);
            id
        })
    }

    pub fn name(&self, id: u32) -> &str {
        &self.names[id as usize]
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.ids.get(name).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }

    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }
}

/// Excerpts of the first two names that differ only in case.
pub fn lookalikes(names: &[String]) -> Option<[String; 2]> {
    let mut lowered = Names::default();
    names.iter().enumerate().find_map(|(index, name)| {
        let earlier = lowered.id(&name.to_lowercase()) as usize;
        (earlier < index).then(|| [excerpt(&names[earlier]), excerpt(name)])
    })
}

/// Whether `word` is in a list written with spaces, whatever its ASCII case.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}
