//! The posterior scene, driven as a figure.

use crate::support::*;
use crp_viz::figure::Pointer;

#[test]
fn a_value_can_be_observed_by_its_controls() {
    let mut figure = open("scene=posterior&base=uniform&alpha=4&cut1=0.75&cut2=0.25");
    figure.input("value", "0.9");
    figure.input("observe", "");
    figure.finish();
    assert_eq!(figure.snapshot().json()["observations"].to_string(), "[0.9]");
    assert_eq!(figure.snapshot().json()["dirichlet"].to_string(), "[1,2,2]");
}

#[test]
fn weights_add_up_and_are_one_argument_each() {
    let mut figure =
        open("scene=posterior&seed=7&alpha=123.4&step=5&panels=draws,bar,masses,formula");
    assert!(figure.status().sentence.contains("123.4 / 128.4"));
    assert!(written(&mut figure).join(" ").contains("DP(128.4, (123.4 H"));
    assert!(open("scene=posterior&alpha=5000").status().sentence.contains("DP(5000, H)"));

    for seed in 0..20 {
        set(&mut figure, &format!("seed={seed}&cut1={}", f64::from(seed) / 13.0 - 1.0));
        figure.finish();
        let sum = |name: &str| {
            (1..=3)
                .map(|part| fact(&figure, &format!("{name}{part}")).parse::<f64>().unwrap())
                .sum::<f64>()
        };
        assert!((sum("mass") - 1.0).abs() < 1e-9 && (sum("weight") - 128.4).abs() < 1e-9, "{seed}");
        let mass = fact(&figure, "mass2");
        assert!(is_written(&mut figure, &mass));
    }
}

#[test]
fn a_held_observation_changes_nothing_yet_and_is_marked_only_if_it_was_picked() {
    let held = |edits: &str| {
        let mut figure = open(&format!("scene=posterior&seed=7&step=4&held&edits={edits}"));
        (figure.svg(), figure.facts(), figure.color_of("latest").is_some())
    };
    let (secret, facts, is_marked) = held("");
    assert!(!is_marked);
    for edits in ["3:observe:-1.5", "3:observe:0.25"] {
        let (picked, picked_facts, is_marked) = held(edits);
        assert!(is_marked && picked_facts == facts);
        // Only its line, its dot and the dot's halo are new.
        assert_eq!(picked.lines().filter(|mark| !secret.contains(mark)).count(), 3);
    }
}

#[test]
fn a_pointer_over_the_triangle_shows_the_masses_there() {
    let mut figure = open("scene=posterior&seed=7&panels=draws&shape=point&hide=others");
    let mass = fact(&figure, "mass2");
    let under_the_top = place_of(&mut figure, &mass).shifted(-40.0, 60.0);
    figure.pointer(Pointer::Hover, under_the_top);
    let texts = written(&mut figure);
    assert!(
        !texts.contains(&mass)
            && texts.iter().any(|text| text.len() == 4 && text.starts_with("0.8")),
        "{texts:?}"
    );
}

#[test]
fn every_shape_turns_into_every_other_and_comes_to_rest() {
    let mut figure = open("scene=posterior&seed=7&step=3&panels=draws");
    for shape in ["spikes", "staircase", "point", "spikes", "point", "staircase"] {
        inspect(&mut figure);
        set(&mut figure, &format!("shape={shape}"));
        for tenth in 0..40 {
            figure.tick(0.1);
            figure.finish();
            inspect(&mut figure);
            assert!(tenth > 20 || figure.wants_frame(), "{shape} came at once");
        }
        assert_eq!(figure.svg(), open(&link(&figure)).svg());
    }
}

#[test]
fn a_tap_observes_only_where_the_picture_invites_it() {
    for (hidden, observations) in [("", "1"), ("hint", "0")] {
        let mut figure = open(&format!("scene=posterior&seed=7&panels=draws&hide={hidden}"));
        let beside_the_axis = place_of(&mut figure, "0.4").shifted(60.0, 0.0);
        tap(&mut figure, beside_the_axis);
        assert_eq!(fact(&figure, "observations"), observations);
    }
}
