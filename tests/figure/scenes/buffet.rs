//! The buffet: what it says, draws and exports, forwards and backwards.

use crate::support::*;
use crp_viz::figure::Figure;

fn sentence(figure: &Figure) -> String {
    figure.status().json()["sentence"].as_str().unwrap().into()
}

fn press(figure: &mut Figure, text: &str) {
    let at = place_of(figure, text);
    tap(figure, at);
}

/// The export's lines after its headings.
fn rows(figure: &mut Figure) -> Vec<String> {
    figure.csv(0, figure.csv_rows()).lines().skip(1).map(String::from).collect()
}

#[test]
fn a_customer_is_told_of_with_the_chances_that_they_met() {
    let mut figure = open("scene=buffet&seed=3022&alpha=2&step=5");
    assert!(sentence(&figure).starts_with("Customer 5 takes 2 of 3 old dishes and 2 new."));
    assert!(
        ["4/5", "2/5", "1/5", "No new dish: 0.67"].iter().all(|it| is_written(&mut figure, it))
    );
    let expected = ["1,1,1,0,0,0", "2,1,0,1,0,0", "3,1,0,0,0,0", "4,1,1,0,0,0", "5,1,1,0,1,1"];
    assert_eq!(rows(&mut figure), expected);
}

#[test]
fn a_held_step_gives_nothing_away() {
    let mut figure = open("scene=buffet&seed=3022&alpha=2&step=5&held");
    assert_eq!((fact(&figure, "dishes"), fact(&figure, "takers_1")), ("3".into(), "4".into()));
    assert!(is_written(&mut figure, "Dish 3") && !is_written(&mut figure, "Dish 4"));

    let link = "scene=buffet&mode=infer&seed=8&pictures=400&step=16945";
    let [before, after] = [&format!("{link}&held"), link].map(|link| {
        let labels = written(&mut open(link));
        labels.into_iter().filter(|label| label.ends_with(" takers")).nth(2).unwrap()
    });
    assert_eq!([before, after], ["196 takers", "197 takers"]);
}

#[test]
fn a_picture_that_is_asked_is_no_taker_of_the_dish_that_it_had() {
    let link = "scene=buffet&mode=infer&seed=8&pictures=400&panels=buffet&hide=gallery";
    let counts = ["step=16987", "step=16988&held", "step=16988"].map(|state| {
        let labels = written(&mut open(&format!("{link}&{state}")));
        labels.into_iter().filter(|label| label.ends_with(" takers")).nth(2).unwrap()
    });
    assert_eq!(counts, ["197 takers", "196 takers", "197 takers"]);
}

#[test]
fn a_shuffle_moves_whole_rows_and_keeps_the_probability() {
    let mut figure = open("scene=buffet&seed=7&step=9&sorted");
    let (before, chance) = (rows(&mut figure), fact(&figure, "form_chance"));
    input(&mut figure, "shuffle", "");
    let mut after = rows(&mut figure);
    assert_ne!(after, before);
    assert!(sentence(&figure).ends_with(&format!("before and after: {chance}.")));
    assert_eq!(rows(&mut open(&link(&figure))), after);
    after.sort();
    assert_eq!(after, before);
}

#[test]
fn after_a_shuffle_dishes_stand_as_the_new_order_tastes_them() {
    let mut figure = open("scene=buffet&seed=7&step=8&edits=8:shuffle");
    assert_eq!(rows(&mut figure)[..2], ["5,0,1,0,0,0,0,0", "8,0,1,0,1,0,1,1"]);
    let places = [2, 4, 6, 7, 3, 1, 5].map(|dish| place_of(&mut figure, &format!("Dish {dish}")).x);
    assert!(places.is_sorted(), "{places:?}");
    assert!(is_written(&mut figure, "Dishes that customer 2 takes"));
}

#[test]
fn an_export_has_the_pixels_and_says_when_it_is_provisional() {
    let mut figure = open("scene=buffet&mode=infer&seed=7&pictures=10&view=rebuilt");
    assert!(is_written(&mut figure, "Pictures 1–10 of 10"));
    assert!(figure.csv(0, 1).contains("Picture,status,Pixel 1,"));
    assert!(rows(&mut figure)[0].starts_with("1,provisional: 0 of 100 sweeps,"));
    input(&mut figure, "answer", "");
    let (csv, dishes) = (figure.csv(0, 1), fact(&figure, "dishes").parse::<usize>().unwrap());
    assert!(!csv.contains("status"));
    assert!(csv.lines().all(|line| line.split(',').count() == 1 + dishes + 36));
}

#[test]
fn a_run_ends_where_one_more_customer_would_pass_a_limit() {
    let mut figure = open("scene=buffet&seed=7&alpha=100&step=10000");
    assert_eq!(
        (fact(&figure, "customers"), fact(&figure, "dishes")),
        ("10,000".into(), "999".into())
    );
    assert_eq!(text_faults(&mut figure), Vec::<String>::new());
}

#[test]
fn the_answer_has_the_four_shapes_and_a_mixture_a_table_for_each_combination() {
    let mut figure = open("scene=buffet&seed=8&pictures=400&step=12");
    press(&mut figure, "Infer");
    assert_eq!((fact(&figure, "sweeps"), fact(&figure, "dishes")), ("0".into(), "0".into()));
    input(&mut figure, "answer", "");
    assert_eq!((fact(&figure, "common"), fact(&figure, "found")), ("4".into(), "4".into()));
    press(&mut figure, "Mixture");
    assert!(sentence(&figure).ends_with("16 tables for 16."), "{}", sentence(&figure));
}

#[test]
fn inference_has_whole_and_clear_text_in_every_view() {
    let models = ["pictures=1", "pictures=2000&side=16", "noise=2", "fixed&alpha=100&pictures=9"];
    for model in models {
        for step in [0, 1, 4_000] {
            let mut figure = open(&format!("scene=buffet&mode=infer&seed=7&{model}&step={step}"));
            let views = if model.contains("2000") { 2 } else { 3 };
            for view in &["pictures", "rebuilt", "mixture"][..views] {
                set(&mut figure, &format!("view={view}"));
                for lang in crp_viz::kit::Lang::all() {
                    for viewport in [LAPTOP, PHONE, NARROWEST, COURSE] {
                        (figure.look.lang, figure.look.viewport) = (lang, viewport);
                        let faults = text_faults(&mut figure);
                        assert!(faults.is_empty(), "{} {viewport:?}: {faults:?}", link(&figure));
                    }
                }
            }
        }
    }
}
