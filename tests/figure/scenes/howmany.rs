//! The opening scene: its story must hold on nearly every seed, since a visitor gets any.

use crate::support::*;
use crp_model::Budget;
use crp_viz::figure::Figure;

const SEEDS: u32 = 20;
/// Nine in ten.
const NEARLY_ALL: u32 = 18;

fn number(figure: &Figure, name: &str) -> f64 {
    figure.facts().into_iter().find(|fact| fact.name == name).expect(name).value
}

/// On how many seeds `holds` is true of the figure that `link` describes.
fn seeds_where(link: &str, holds: impl Fn(&Figure) -> bool) -> u32 {
    let figure = |seed| open(&format!("scene=howmany&seed={seed}&{link}"));
    (0..SEEDS).filter(|&seed| holds(&figure(seed))).count() as u32
}

#[test]
fn only_the_dirichlet_process_keeps_up_as_groups_appear() {
    for (step, groups) in [(0, 2.0), (16, 4.0), (40, 7.0)] {
        let seeds = seeds_where(&format!("step={step}&panels=points&hide=fixed"), |figure| {
            assert_eq!(number(figure, "groups"), groups);
            assert_eq!(number(figure, "kmeans_clusters"), 3.0);
            number(figure, "dp_right") == 1.0
        });
        assert!(seeds >= NEARLY_ALL, "step {step}: {seeds} seeds");
    }
}

#[test]
fn the_other_methods_are_right_when_told_the_right_number() {
    for (step, k) in [(8, 3), (16, 4)] {
        let seeds = seeds_where(&format!("step={step}&k={k}&panels=points&hide=dp"), |figure| {
            number(figure, "kmeans_right") + number(figure, "fixed_right") == 2.0
        });
        assert!(seeds >= NEARLY_ALL, "k = {k}: {seeds} seeds");
    }
}

#[test]
fn the_fixed_mixture_cannot_grow() {
    let figure = open("scene=howmany&seed=7&step=40&panels=points");
    assert!(number(&figure, "fixed_clusters") <= 3.0);
    assert!(number(&figure, "fixed_matched") < 0.7 * number(&figure, "dp_matched"));
}

#[test]
fn the_penguins_species_are_found() {
    let link = "data=penguins&step=26&panels=points&hide=kmeans,fixed";
    let seeds = seeds_where(link, |figure| number(figure, "dp_right") == 1.0);
    assert!(seeds >= NEARLY_ALL, "{seeds} seeds");

    let figure = open(&format!("scene=howmany&seed=7&{link}"));
    assert_eq!(figure.snapshot().json()["sizes"]["truth"], serde_json::json!([151, 123, 68]));
    assert_eq!(figure.csv(1, 1).lines().next(), Some("39.1,181,1,1"));
}

#[test]
fn one_gaussian_is_one_cluster_at_several_tables() {
    let seeds = seeds_where("data=one&step=2&panels=points&hide=learned", |figure| {
        let (tables, chance_of_one) = (number(figure, "dp_tables"), number(figure, "dp_one"));
        number(figure, "dp_clusters") == 1.0 && tables > 2.0 && chance_of_one < 0.5
    });
    assert!(seeds >= NEARLY_ALL, "{seeds} seeds");
}

#[test]
fn a_picture_is_the_same_however_it_was_reached() {
    let mut direct = open("scene=howmany&seed=7&step=6&k=5&alpha=2");
    let mut figure = unfinished("scene=howmany&seed=7&step=9");
    for change in ["k=2", "step=3&alpha=2", "k=5&step=6"] {
        figure.work(&mut Budget::unlimited());
        for _ in 0..20 {
            figure.refine(&mut Budget::of_work(300_000));
        }
        set(&mut figure, change);
    }
    figure.work(&mut Budget::unlimited());
    (0..200).for_each(|_| figure.refine(&mut Budget::of_work(100_000)));
    assert_eq!(written(&mut figure), written(&mut direct));
    assert_eq!(figure.svg(), direct.svg());
}

#[test]
fn bare_points_give_nothing_away() {
    let mut figure = open("scene=howmany&data=penguins&step=26&hide=truth,kmeans,fixed,dp");
    set(&mut figure, "panels=points,sentence");
    assert_eq!(written(&mut figure), ["342 points so far.", "bill length →", "↑ flipper length"]);
}

#[test]
fn a_link_that_names_no_scene_is_still_the_restaurant() {
    assert_eq!(open("seed=7").spec().name, "restaurant");
}

#[test]
fn each_arrow_key_moves_k_by_one_and_stops_at_the_end() {
    let mut figure = open("scene=howmany&seed=7&k=2&panels=points&hide=fixed,dp");
    for (raises, k) in [(true, 3.0), (false, 2.0), (false, 1.0), (false, 1.0), (true, 2.0)] {
        figure.slide_a_notch("k", raises);
        figure.finish();
        assert_eq!(number(&figure, "kmeans_clusters"), k);
    }
}

#[test]
fn every_method_moves_on_when_points_arrive_faster_than_they_are_fitted() {
    let mut figure = unfinished("scene=howmany&seed=7&step=0&panels=points");
    let slice = |figure: &mut Figure| {
        figure.work(&mut Budget::unlimited());
        figure.refine(&mut Budget::of_work(100_000));
    };
    let mut slices_of_first_batch = 0;
    while figure.is_busy() {
        slice(&mut figure);
        slices_of_first_batch += 1;
    }
    for step in 1..=40 {
        set(&mut figure, &format!("step={step}"));
        (0..slices_of_first_batch / 2).for_each(|_| slice(&mut figure));
    }
    assert!(figure.is_busy(), "the budget is too large to test anything");
    for method in ["kmeans", "fixed", "dp"] {
        assert!(number(&figure, &format!("{method}_matched")) > 48.0, "{method}");
    }
}

/// The slices of work after which the picture first has `text`, and after which all is done.
fn slices_until(link: &str, text: &str) -> [usize; 2] {
    let mut figure = unfinished(&format!("scene=howmany&seed=7&{link}"));
    figure.work(&mut Budget::unlimited());
    let mut has_text = Vec::new();
    while figure.is_busy() {
        figure.refine(&mut Budget::of_work(1_000_000));
        has_text.push(figure.svg().contains(text));
    }
    [has_text.iter().position(|&has| has).unwrap(), has_text.len()]
}

#[test]
fn after_a_jump_a_chart_has_its_line_long_before_the_last_fit() {
    let [first, all] = slices_until("data=one&step=5&panels=count&hide=learned", ">tables<");
    assert!(5 * first < all, "{first} of {all}");
    let [first, all] = slices_until("data=one&step=3&hide=learned", "fitted…");
    assert!(2 * first < all, "{first} of {all}");
}

#[test]
fn a_frame_may_go_unpainted_only_while_the_picture_is_up_and_waits_for_fits() {
    let mut figure = unfinished("scene=howmany&seed=7&step=3");
    figure.look.reduces_motion = true;
    for change in ["k=2", "k=4", "step=5"] {
        set(&mut figure, change);
        figure.work(&mut Budget::unlimited());
        assert!(!figure.is_only_refining(), "{change}");
        inspect(&mut figure);
        assert!(figure.is_only_refining(), "{change}");
    }
    figure.finish();
    assert!(!figure.is_only_refining());
}

#[test]
fn the_tables_of_one_cluster_can_be_given_one_colour() {
    let shown = |hidden: &str| {
        let mut figure =
            open(&format!("scene=howmany&seed=7&data=one&step=3&panels=points&hide={hidden}"));
        let second = figure.color_of("2").unwrap().code();
        (figure.svg().contains(&second), written(&mut figure).pop().unwrap())
    };
    assert_eq!(shown("learned"), (true, "4 tables".into()));
    assert_eq!(shown("learned,tables"), (false, "1 cluster".into()));
}
