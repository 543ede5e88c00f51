//! How the controls follow the run, and what presses on the picture do.

use super::{
    MixtureScene, base, chain::is_under_brush, dataset::Origin, params::*, picture::SHEET,
};
use crate::scene::kit::*;

const SKIPPED_SWEEPS: u64 = 100;

/// Two digits, in the plain form that a slider can read back.
fn typed(value: f64) -> String {
    crate::decimal::parse(format!("{value:.1e}")).unwrap_or(value).to_string()
}

pub fn control(scene: &MixtureScene, now: &Now<MixtureScene>, control: &mut Control) {
    let (data, is_inferring) = (&scene.data, scene.chain().is_some());
    match control.param.name {
        "alpha" | "width" | "kappa" | "dof" => follow(scene, now, control),
        "speed" => control.placeholder = typed(scene.natural_speed()),
        "x" | "y" | "label" => data.list_columns(control, now.lang),
        "data" => {
            control.hide_if(!is_inferring);
            for (name, label) in &mut control.options {
                *label = now.lang.template(&format!("data.set.{name}")).unwrap_or(label).into();
            }
            if let Origin::File(name) = &data.origin {
                control.value.clear();
                let name = match name.is_empty() {
                    true => now.lang.say(&say!("mixture.unnamed")),
                    false => Font::new(12.0, Color::CLEAR).shortened(name, 90.0),
                };
                control.options.push((String::new(), name));
            }
        }
        "mode" => control.hide_if(matches!(data.origin, Origin::File(_))),
        "dims" => control.hide_if(data.table.is_some()),
        "points" => control.hide_if(!is_inferring || data.origin != Origin::Generated),
        "view" if is_inferring => control.options.truncate(3 - usize::from(data.labels.is_empty())),
        "view" | "start" | "brush" | "chart" | "skip" => control.hide_if(!is_inferring),
        "infer" => control.hide_if(is_inferring),
        "learn" => control.hide_if(!scene.can_learn()),
        "step" => control.param.place = Place::More,
        _ => {}
    }
}

/// A number that is learned has no value, and its slider stands where the chain has it.
fn follow(scene: &MixtureScene, now: &Now<MixtureScene>, control: &mut Control) {
    let is_alpha = control.is(&ALPHA);
    let value = match is_alpha {
        true => scene.alpha(),
        false => base::value(&scene.base(), control.param.name, &scene.data.yardstick()),
    };
    let Some(mixture) = scene.chain().map(|chain| &chain.mixture) else {
        (control.param.effect, control.placeholder) = (Effect::Run, typed(value));
        return;
    };
    if if is_alpha { mixture.learns_alpha() } else { mixture.learns_prior() } {
        control.value.clear();
        control.placeholder = typed(value);
        if is_alpha {
            control.label = now.lang.say(&say!("mixture.learned_alpha"));
        }
    } else {
        control.value = if is_alpha { value.to_string() } else { typed(value) };
    }
}

pub fn respond(scene: &MixtureScene, now: &Now<MixtureScene>, gesture: &Gesture) -> Vec<Response> {
    let set = |param: &Param, value: &str| Response::Set(param.name, value.into());
    let count = scene.points().len() as u64;
    match gesture.zone {
        SHEET => brush(scene, now.settings.text(&BRUSH), gesture),
        _ if gesture.press != Press::Tap => Vec::new(),
        "skip" => {
            let begun = scene.chain().map_or(0, |chain| chain.mixture.steps_into_sweep() as u64);
            vec![Response::Seek(now.step + SKIPPED_SWEEPS * count - begun)]
        }
        "mode" if gesture.index == 1 => vec![set(&MODE, "generate")],
        "mode" if scene.chain().is_some() => Vec::new(),
        "mode" if count == 0 => vec![set(&MODE, MODE.default)],
        "mode" | "infer" => {
            let count = if count > 0 { &count.to_string() } else { POINTS.default };
            // Where generating was to stop says nothing about where inferring should.
            let endless = set(&common::UNTIL, "");
            vec![set(&DATA, GENERATED), set(&MODE, MODE.default), set(&POINTS, count), endless]
        }
        "learn" => learn_again(scene, now),
        zone => {
            let param = if zone == VIEW.name { VIEW } else { BRUSH };
            let Kind::Choice(options) = param.kind else { return Vec::new() };
            // A brush that is tapped again is put down.
            let is_put_down = zone == BRUSH.name && now.settings.choice(&BRUSH) == gesture.index;
            vec![set(&param, options[if is_put_down { 0 } else { gesture.index }])]
        }
    }
}

fn learn_again(scene: &MixtureScene, now: &Now<MixtureScene>) -> Vec<Response> {
    let Some(mixture) = scene.chain().map(|chain| &chain.mixture) else { return Vec::new() };
    // Generated points were made by the settings, which must therefore stay.
    if now.step == 0 && scene.data.origin != Origin::Generated {
        return [ALPHA, WIDTH, KAPPA, DOF].map(|it| Response::Set(it.name, String::new())).into();
    }
    let fixed = [(ALPHA, mixture.learns_alpha()), (WIDTH, mixture.learns_prior())];
    let free = |param: &Param| Response::Edit(Change { kind: param.name, values: Vec::new() });
    fixed.iter().filter(|(_, is_learned)| !is_learned).map(|(param, _)| free(param)).listed()
}

fn brush(scene: &MixtureScene, tool: &str, gesture: &Gesture) -> Vec<Response> {
    let (window, (x, y)) = (&scene.data.window, (gesture.x, gesture.y));
    let at = window.rounded([x, y]);
    let edit = |kind| Response::Edit(Change { kind, values: at.into() });
    let is_near = |point: &_| is_under_brush(*point, at, window);
    match (tool, gesture.press) {
        _ if !Rect::new(0.0, 0.0, 1.0, 1.0).contains(point(x, y)) => Vec::new(),
        (ERASE, Press::Down | Press::Drag) if scene.points().iter().any(is_near) => {
            vec![edit(ERASE)]
        }
        (ERASE, _) => Vec::new(),
        ("paint", Press::Down) | (_, Press::Drag) => vec![edit(SPRAY)],
        ("click", Press::Tap) => vec![edit(ADD), Response::Step],
        _ => Vec::new(),
    }
}
