//! The names that a figure's attributes, controls and panels go by, and the check of a list of them.

use crate::kit::{common::STEP, *};

pub const AUTOPLAY: Setting<bool> = Setting::flag("autoplay");
pub const HELD: Setting<bool> = Setting::flag("held");
/// The state was made on someone's own files.
pub const OWN: Setting<bool> = Setting::flag("own");
pub const FORGET: Setting<Action> = Setting::action("forget");
/// The controls that the shell makes itself.
pub const BUTTONS: [&str; 10] =
    ["reset", "back", "play", "forward", "undo", "redo", "files", "more", "share", "present"];
pub const FORMULA: Panel = Panel::new("formula", Slot::Formula).on_request();
pub const SENTENCE: Panel = Panel::new("sentence", Slot::Sentence);

pub fn attributes(spec: &Spec) -> Vec<&'static str> {
    let settings = spec.params.iter().chain(COMMON).map(|param| param.name);
    ["v", "scene", STEP.name, "edits", AUTOPLAY.name, HELD.name, OWN.name]
        .into_iter()
        .chain(settings)
        .collect()
}

pub fn controls(spec: &Spec) -> Vec<&'static str> {
    let params = spec.params.iter().chain(COMMON).filter(|param| param.place != Place::Hidden);
    BUTTONS.into_iter().chain([STEP.name]).chain(params.map(|param| param.name)).collect()
}

/// The scene's panels, and those that every figure has.
pub fn all_panels(spec: &Spec) -> impl Iterator<Item = Panel> {
    spec.panels.iter().copied().chain([FORMULA, SENTENCE])
}

pub fn panels(spec: &Spec) -> Vec<&'static str> {
    all_panels(spec).map(|panel| panel.name).collect()
}

pub fn layers(spec: &Spec) -> Vec<&'static str> {
    spec.layers.iter().map(|layer| layer.0).collect()
}

/// `Settings::set`, and the checks of those settings that name parts of the scene.
pub fn set_checked(settings: &mut Settings, name: &str, text: Option<&str>) -> Result<(), Message> {
    let (spec, mut changed) = (settings.spec, settings.clone());
    changed.set(name, text)?;
    if !changed.text(&common::HIGHLIGHT).is_empty() && changed.highlight().is_none() {
        return Err(say!("error.highlight"));
    }
    let lists = [
        (common::CONTROLS, controls(spec)),
        (common::PANELS, panels(spec)),
        (common::HIDE, layers(spec)),
    ];
    for (list, allowed) in lists {
        if changed.list(&list).iter().any(|word| *word != "none" && !allowed.contains(word)) {
            return Err(say!("error.not_among", name = list.name, allowed = allowed.join(", ")));
        }
    }
    *settings = changed;
    Ok(())
}
