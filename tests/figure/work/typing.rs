//! What a reader types or nudges in a control is used as it is, or refused with the reason.

use super::*;

#[test]
fn what_is_typed_is_used_or_refused_and_left_in_its_box() {
    for (scene, name, text, then, reason) in [
        ("dice&faces=6", "face", "7", "roll", "from 1 to 6"),
        ("dice&faces=6", "face", "abc", "roll", "from 1 to 6"),
        ("posterior", "value", "5", "observe", "3.4 to 3.4"),
        ("posterior", "cut1", "10", "", "3.4 to 3.4"),
        ("order", "seating", "1,1,what", "", "customer 3"),
        ("dice", "prior", "1,0", "", "prior must be"),
        ("dice", "step", "20000", "", "from 0 to 10,000."),
        ("order", "step", "49", "", "from 0 to 48."),
    ] {
        let mut figure = at(scene);
        let before = link(&figure);
        by_hand(&mut figure, &format!("{name}={text}&{then}"));
        assert_eq!(link(&figure), before);
        assert!(figure.error().unwrap().contains(reason), "{:?}", figure.error());
        let typed = field(&figure, name);
        assert_eq!((&*typed.value, typed.refused), (text, true));
        figure.discard_typing(name);
        assert_eq!((figure.error(), field(&figure, name).refused), (None, false));
    }
}

#[test]
fn lists_are_read_as_textbooks_print_them() {
    assert_eq!(at("order&seating=A,A,B").assignments(), at("order&seating=1,1,2").assignments());
    for (typed, plain) in [("1/2, 1/2", "0.5 0.5"), ("Dir(1,1,1)", "1 1 1"), ("Beta (2, 3)", "2 3")]
    {
        let [typed, plain] = [typed, plain].map(|prior| at(&format!("dice&step=9&prior={prior}")));
        assert_eq!(typed.error(), None);
        assert_eq!(typed.status().sentence, plain.status().sentence);
    }
}

#[test]
fn a_step_past_the_end_names_the_scenes_own_limit() {
    for (scene, limit) in [("dice", "10,000."), ("posterior", "10,000."), ("order", "48.")] {
        for step in [20_000, 20_000_000] {
            let error = at(&format!("{scene}&step={step}")).error().unwrap();
            assert!(error.ends_with(&format!("from 0 to {limit}")), "{error}");
        }
    }
}

#[test]
fn plus_and_minus_go_the_right_way_beyond_the_slider() {
    for (alpha, raises, wanted) in [
        ("1000", true, 1400.0),
        ("0.01", false, 0.0074),
        ("0.001", false, 0.001),
        ("1e6", true, 1e6),
    ] {
        let mut figure = at(&format!("restaurant&alpha={alpha}"));
        figure.nudge_alpha(raises);
        assert_eq!(shown(&figure, "parameters")["alpha"].as_f64(), Some(wanted));
    }
}

#[test]
fn a_refusal_calls_a_box_by_its_label() {
    for (scene, name) in [("mixture", "dof"), ("dice", "step"), ("posterior", "cut1")] {
        let mut figure = at(scene);
        by_hand(&mut figure, &format!("{name}=abc"));
        let error = figure.error().unwrap();
        assert!(error.starts_with(&format!("{} must be", field(&figure, name).label)), "{error}");
    }
}
