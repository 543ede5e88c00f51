//! A reader's work, used in sequence: nothing that she entered is lost, and nothing returns unasked.

mod typing;

use crate::{support::*, timeline::state};
use crp_viz::{
    figure::{Field, Figure, Pointer},
    kit::File,
};
use serde_json::{Value, json};

pub const TABLE: &str =
    "a,b,c,kind\n1,2,9,u\n1.5,2.2,8,u\n2,1.8,7,v\n8,9,1,v\n8.5,9.5,2,u\n9,8,3,v\n";
pub const TEXTS: &str = "river boat river fish\nsoup rice soup salt\nboat fish net river\n";

pub fn file(text: &str) -> Vec<File> {
    vec![File::of_text("mine.csv", text)]
}

fn at(attributes: &str) -> Figure {
    let mut figure = open(&format!("seed=7&scene={attributes}"));
    figure.look.reduces_motion = true;
    figure
}

fn with_file(attributes: &str, text: &str) -> Figure {
    let mut figure = at(attributes);
    assert!(figure.open_files(file(text)));
    figure.finish();
    figure
}

/// Uses controls in turn: `alpha=2&skip`. `reset`, `undo` and `redo` are the buttons.
fn by_hand(figure: &mut Figure, actions: &str) {
    for action in actions.split('&') {
        match action.split_once('=').unwrap_or((action, "")) {
            ("reset", _) => figure.reset(),
            ("undo", _) => figure.undo(),
            ("redo", _) => figure.redo(),
            (name, text) => figure.input(name, text),
        }
        figure.finish();
    }
}

fn field(figure: &Figure, name: &str) -> Field {
    figure.controls().into_iter().find(|control| control.param.name == name).unwrap().into()
}

fn shown(figure: &Figure, name: &str) -> Value {
    figure.snapshot().json()[name].clone()
}

/// Presses the large picture at the first of these shares of it, and drags through the rest.
fn stroke(figure: &mut Figure, shares: &[(f64, f64)]) {
    inspect(figure);
    let picture = figure.layout().0.rects[0];
    let places: Vec<_> = shares.iter().map(|&(x, y)| picture.at(x, y)).collect();
    figure.pointer(Pointer::Down, places[0]);
    places[1..].iter().for_each(|&place| figure.pointer(Pointer::Drag, place));
    figure.pointer(Pointer::Up, places[places.len() - 1]);
    figure.finish();
}

fn tap_text(figure: &mut Figure, text: &str) {
    let place = inspect(figure).texts.iter().find(|it| it.0 == text).unwrap().1.center();
    figure.pointer(Pointer::Down, place);
    figure.pointer(Pointer::Up, place);
    figure.finish();
}

/// The mixture's points, without their tables.
fn points(figure: &Figure) -> Vec<String> {
    let csv = figure.csv(0, figure.csv_rows());
    let header: Vec<_> =
        csv.lines().next().unwrap().trim_start_matches('\u{feff}').split(',').collect();
    let x = header.iter().position(|&name| name == "x").unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(x).unwrap().into()).collect()
}

#[test]
fn an_old_alpha_does_not_return_after_starting_again() {
    for scene in
        ["mixture", "mixture&data=generated", "topics", "topics&data=speeches", "franchise"]
    {
        let mut figure = at(&format!("{scene}&step=200"));
        by_hand(&mut figure, "alpha=50&reset");
        assert_eq!(field(&figure, "alpha").value, "50", "{scene}");
        by_hand(&mut figure, "alpha=0.01&step=900");
        assert_eq!(field(&figure, "alpha").value, "0.01", "{scene}");
        assert!(!link(&figure).contains("50"), "{}", link(&figure));
    }
}

#[test]
fn a_short_rewind_keeps_the_present_value_and_the_run_before_it() {
    let mut figure = at("mixture&step=400");
    by_hand(&mut figure, "alpha=50&width=0.123&step=300");
    assert_eq!([field(&figure, "alpha").value, field(&figure, "width").value], ["50", "0.123"]);
    assert_eq!(figure.assignments(), at("mixture&step=300").assignments());
    let kappa = field(&figure, "kappa").value;
    by_hand(&mut figure, "reset");
    assert_eq!(field(&figure, "kappa").value, kappa);
}

#[test]
fn attributes_rewind_a_run_as_it_was_written() {
    let mut figure = at("mixture&step=400&edits=300:alpha:5");
    let written = state(&figure);
    for step in ["step=0", "step=400"] {
        set(&mut figure, step);
        figure.finish();
    }
    assert_eq!(state(&figure), written);
}

#[test]
fn generated_points_stay_under_another_prior() {
    let mut figure = at("mixture&mode=generate&step=80");
    by_hand(&mut figure, "infer");
    let generated = points(&figure);
    assert_eq!(generated.len(), 80);
    by_hand(&mut figure, "alpha=9&width=0.2");
    assert_eq!(points(&figure), generated);
    assert_eq!(shown(&figure, "alpha"), 9);

    by_hand(&mut figure, "learn");
    assert_eq!(field(&figure, "alpha").value, "");
    by_hand(&mut figure, "alpha=3&skip");
    assert_eq!((shown(&figure, "alpha"), points(&figure)), (json!(3), generated));
}

#[test]
fn a_painting_outlives_rewinding_modes_dimensions_and_seeds() {
    let mut figure = at("mixture&data=blank");
    for index in 0..12 {
        stroke(&mut figure, &[(0.2 + 0.05 * f64::from(index), 0.5)]);
    }
    by_hand(&mut figure, "reset");
    stroke(&mut figure, &[(0.5, 0.7)]);
    assert_eq!(points(&figure).len(), 13);
    stroke(&mut figure, &[(0.3, 0.3), (0.4, 0.3)]);
    let painting = points(&figure);

    tap_text(&mut figure, "Generate");
    by_hand(&mut figure, "step=20");
    tap_text(&mut figure, "Infer");
    assert_eq!(points(&figure), painting);
    for change in ["dims=1", "dims=2", "seed=8", "mode=generate&mode=infer"] {
        by_hand(&mut figure, change);
        assert_eq!(points(&figure), painting, "{change}");
    }
    by_hand(&mut figure, "data=galaxies&undo");
    assert_eq!(points(&figure), painting);
}

#[test]
fn a_tap_on_an_own_table_describes_a_row_and_adds_none() {
    let mut figure = with_file("mixture", TABLE);
    by_hand(&mut figure, "x=a");
    stroke(&mut figure, &[(0.9, 0.33)]);
    let sentence = figure.status().sentence;
    let near = ["4 has a = 8, b = 9.", "5 has a = 8.5, b = 9.5.", "6 has a = 9, b = 8."];
    assert!(near.iter().any(|row| sentence.starts_with(&format!("Row {row}"))), "{sentence}");
    stroke(&mut figure, &[(0.3, 0.3), (0.5, 0.5)]);
    assert_eq!(figure.csv_rows(), 7);
    by_hand(&mut figure, "brush=paint");
    stroke(&mut figure, &[(0.5, 0.5)]);
    assert_eq!(figure.csv_rows(), 10);
}

#[test]
fn other_labels_leave_the_run_going() {
    let mut figure = at("mixture&data=penguins&step=900");
    by_hand(&mut figure, "alpha=3&step=1200");
    let before = figure.assignments();
    figure.play();
    by_hand(&mut figure, "label=none");
    assert_eq!((figure.status().step, figure.status().playing), (1200, true));
    assert_eq!(figure.assignments(), before);
}

#[test]
fn the_stop_list_keeps_the_priors_and_goes_with_the_texts() {
    let mut figure = with_file("topics", TEXTS);
    by_hand(&mut figure, "step=20&alpha=2&beta=0.5&stopwords=river");
    assert_eq!([field(&figure, "alpha").value, field(&figure, "beta").value], ["2", "0.5"]);
    assert!(link(&figure).contains("river"));
    assert!(!format!("{:?}", figure.to_attributes(false)).contains("river"));
    for back in
        [|it: &mut Figure| _ = it.open_files(vec![]), |it: &mut Figure| it.input("data", "bars")]
    {
        let mut figure = figure.clone();
        back(&mut figure);
        assert!(!link(&figure).contains("river"));
    }
}

#[test]
fn observations_that_fit_outlive_a_new_base_measure() {
    let mut figure = at("posterior&cut1=-2&cut2=-1");
    by_hand(&mut figure, "value=0.25&observe&value=-1.5&observe&value=0.5&observe");
    let before = state(&figure);
    by_hand(&mut figure, "base=uniform");
    assert_eq!(shown(&figure, "observations"), json!([0.25, 0.5]));
    assert!(figure.status().notice.unwrap().starts_with("One of your entries"));
    assert_eq!(
        [field(&figure, "cut1").placeholder, field(&figure, "cut2").placeholder],
        ["0.3", "0.7"]
    );
    by_hand(&mut figure, "undo");
    assert_eq!(state(&figure), before);
}

#[test]
fn entered_outcomes_outlive_a_rewind_and_leave_no_stand_ins() {
    let mut figure = at("posterior");
    by_hand(&mut figure, "value=1&observe&value=2&observe&reset&value=3&observe&step=3");
    assert_eq!(shown(&figure, "observations"), json!([3, 1, 2]));
    by_hand(&mut figure, "forget");
    assert_eq!(shown(&figure, "observations"), json!([]));

    let mut figure = at("dice&step=4");
    let before = state(&figure);
    by_hand(&mut figure, "roll&roll&forget");
    assert_eq!(state(&figure), before);
}

#[test]
fn priors_are_compared_on_the_same_rolls() {
    let mut figure = at("dice&step=20");
    let rolls = shown(&figure, "counts");
    assert_ne!(shown(&at("dice&step=20&alpha=0.1"), "counts"), rolls);
    for change in ["alpha=0.1", "alpha=90", "prior=5,1,0.2", "prior="] {
        by_hand(&mut figure, change);
        assert_eq!(shown(&figure, "counts"), rolls, "{change}");
    }
    by_hand(&mut figure, "step=30");
    let rolls = shown(&figure, "counts");
    by_hand(&mut figure, "alpha=0.1");
    assert_eq!(shown(&figure, "counts"), rolls);
    by_hand(&mut figure, "reset&step=20");
    assert_eq!(state(&figure), state(&at("dice&step=20&alpha=0.1")));
}

#[test]
fn starting_again_gives_the_first_order() {
    let mut figure = at("order");
    let first = state(&figure);
    by_hand(&mut figure, "shuffle");
    let shuffled = state(&figure);
    by_hand(&mut figure, "reset");
    assert!(state(&figure) == first && first != shuffled);
    by_hand(&mut figure, "undo");
    assert_eq!(state(&figure), shuffled);
}

#[test]
fn a_light_goes_off_with_what_it_lit() {
    for (scene, change) in [
        ("restaurant&step=48&highlight=3", "step=1"),
        ("restaurant&step=48&highlight=3", "reset"),
        ("sticks&step=9&highlight=5", "step=2"),
        ("dice&faces=6&highlight=6", "faces=3"),
        ("mixture&step=600&highlight=1", "data=galaxies"),
        ("topics&step=50&highlight=word-3", "data=bars"),
    ] {
        let mut figure = at(scene);
        by_hand(&mut figure, change);
        assert!(!link(&figure).contains("highlight"), "{scene}");
    }
    let mut figure = at("restaurant&step=48&highlight=3");
    by_hand(&mut figure, "step=47");
    assert!(link(&figure).contains("highlight=3"));
    assert!(at("restaurant&step=2&highlight=9").svg() == at("restaurant&step=2").svg());
}

#[test]
fn a_drag_or_a_stroke_is_one_step_of_undo() {
    let mut figure = at("mixture&step=300");
    let mut works = vec![figure.current()];
    [0.2, 0.5, 0.9].into_iter().for_each(|position| figure.slide("alpha", position));
    figure.end_drag();
    figure.finish();
    works.push(figure.current());
    stroke(&mut figure, &[(0.3, 0.3), (0.4, 0.3), (0.5, 0.3)]);
    let last = figure.current();
    for work in works.iter().rev() {
        by_hand(&mut figure, "undo");
        assert_eq!(&figure.current(), work);
    }
    assert!(!figure.status().can_undo);
    by_hand(&mut figure, "redo&redo");
    assert_eq!(figure.current(), last);
}

#[test]
fn a_link_that_replaces_the_readers_work_shows_what_it_says_and_can_be_undone() {
    let mut figure = with_file("topics", TEXTS);
    set(&mut figure, "scene=topics&themes=4");
    figure.finish();
    assert_eq!(state(&figure), state(&at("topics&themes=4")));
    by_hand(&mut figure, "undo");
    assert!(figure.status().own_data);
}

#[test]
fn a_state_without_its_files_says_so_and_is_whole_once_they_come() {
    let mut made = with_file("mixture", TABLE);
    by_hand(&mut made, "x=c&step=20&alpha=2&step=30");
    assert!(made.to_attributes(false).contains(&("own", "true".into())));

    let mut figure = open(&format!("{}&own", link(&made)));
    assert!(figure.status().lacks_files && figure.status().notice.is_some());
    assert_eq!(figure.error(), None);
    assert!(figure.open_files(file(TABLE)));
    figure.finish();
    assert_eq!((state(&figure), figure.status().notice), (state(&made), None));
}

#[test]
fn undo_gives_back_what_the_host_page_changed_of_the_readers_work() {
    for change in ["alpha=0.1&step=50", "data=galaxies"] {
        let mut figure = at("mixture&step=20");
        by_hand(&mut figure, "alpha=7");
        stroke(&mut figure, &[(0.3, 0.3), (0.4, 0.3)]);
        let hers = figure.current();
        set(&mut figure, change);
        set(&mut figure, "seed=8");
        by_hand(&mut figure, "undo");
        assert_eq!(figure.current(), hers, "{change}");
    }
    let mut untouched = at("restaurant");
    set(&mut untouched, "alpha=9");
    assert!(!untouched.status().can_undo);
}

#[test]
fn a_stop_that_came_with_a_link_is_shown_and_can_be_lifted() {
    let mut figure = at("restaurant&step=10&until=10");
    assert_eq!(field(&figure, "until").value, "10");
    by_hand(&mut figure, "until=");
    assert_eq!(link(&figure), link(&at("restaurant&step=10")));
    assert!(figure.controls().iter().all(|control| control.param.name != "until"));
}

#[test]
fn restored_data_that_a_saved_state_replaces_comes_back_by_undo() {
    let mixture = [("scene", Some("mixture")), ("seed", Some("7"))];
    let painted = [mixture[0], mixture[1], ("edits", Some("0:add:3:70"))];
    for (attributes, files) in [(&mixture[..], file(TABLE)), (&painted[..], Vec::new())] {
        let mut figure = at("mixture");
        figure.restore(attributes, files);
        let restored = figure.current();
        figure.restore(&[mixture[0], ("seed", Some("8"))], Vec::new());
        figure.undo();
        assert!(figure.current() == restored);
    }
}
