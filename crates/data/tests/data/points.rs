//! Choosing columns.

use crate::support::*;
use crp_data::*;

#[test]
fn only_rows_with_no_value_at_all_are_left_out_and_counted() {
    let text = "x,y,class\n1,2,a\nNA,3,b\n4,,a\n5,6,c\nnan,#N/A,b\n7,8,a\n";
    let points = default_points(text).unwrap();
    assert_eq!(
        format!("{:?}", points.values),
        "[1.0, 2.0, NaN, 3.0, 4.0, NaN, 5.0, 6.0, 7.0, 8.0]"
    );
    assert_eq!(points.rows, [0, 1, 2, 3, 5]);
    assert_eq!(points.notes, [Note::MissingRows { used: 5, rows: 6 }]);
}

#[test]
fn categories_keep_in_step_with_their_rows() {
    let table = read("x,pet,same\n1,cat,a\n,,a\nNA,dog,a\n4,N/A,a\n5,cat,a\n").unwrap();
    let points = table.points(&[0], &[1, 2]).unwrap();
    let pets = Labels { names: vec!["cat".into(), "dog".into()], ids: vec![0, 1, Labels::NONE, 0] };
    assert_eq!((points.rows, points.categories), (vec![0, 2, 3, 4], vec![(1, pets)]));
    assert_eq!(points.notes[1], Note::Constant { column: "same".into() });
}

#[test]
fn a_category_with_too_many_values_is_named_and_left_out() {
    let rows: String = (0..202).map(|row| format!("{},town {}\n", row % 7, row / 2)).collect();
    let points = read(&format!("x,town\n{rows}")).unwrap().points(&[0], &[1]).unwrap();
    assert_eq!(points.notes, [Note::ManyLevels { column: "town".into() }]);
    assert!(points.categories.is_empty());
}

#[test]
fn values_of_a_category_that_differ_only_in_case_stay_apart_and_are_named() {
    let table = read("x,region\n1,north\n2,south\n3,North \n4,north\n").unwrap();
    let points = table.points(&[0], &[1]).unwrap();
    let [column, first, second] = ["region", "north", "North"].map(String::from);
    assert_eq!(points.categories[0].1.ids, [0, 1, 2, 0]);
    assert_eq!(points.notes, [Note::LookalikeLevels { column, first, second }]);
}

/// The part that is guessed for a column of 40 cells, beside one of plain measurements.
fn part_of(heading: &str, cell: impl Fn(usize) -> String) -> (Part, bool) {
    let rows: String = (0..40).map(|row| format!("{}.5,{}\n", row % 7, cell(row))).collect();
    let (parts, note) = guess_parts(&read(&format!("x,{heading}\n{rows}")).unwrap());
    (parts[1], note == Some(Note::Codes { columns: vec![heading.into()] }))
}

#[test]
fn postcodes_years_and_row_numbers_are_set_aside_and_named() {
    let scattered = |from: usize| move |row: usize| (from + row * 37 % 23).to_string();
    let set_aside = (Part::Unused, true);
    for name in
        ["ZIP", "Zip code", "postalCode", "郵便番号", "우편번호", "order_no", "Store number"]
    {
        assert_eq!(part_of(name, scattered(94_000)), set_aside, "{name}");
    }
    assert_eq!(part_of("built", scattered(1990)), set_aside);
    assert_eq!(part_of("YearBuilt", scattered(1850)), set_aside);
    assert_eq!(part_of("when", scattered(20_240_301)), set_aside);
    assert_eq!(part_of("area", |row| format!("{:05}", 2100 + row % 5 * 9000)), set_aside);
    assert_eq!(part_of("n", |row| (row * 17 % 40 + 1).to_string()), set_aside);
    assert_eq!(part_of("n", |row| (row * 3 / 2).to_string()), set_aside);
    for name in ["salary", "number of rooms", "lines of code", "visits per year", "years"] {
        assert_eq!(part_of(name, scattered(1200)), (Part::Measurement, false), "{name}");
    }
}

#[test]
fn answers_are_categories_and_remarks_and_dates_are_not() {
    let part = |cell: &dyn Fn(usize) -> String| part_of("q", cell).0;
    assert_eq!(part(&|row| (row % 2).to_string()), Part::Category);
    assert_eq!(part(&|row| ["yes", "no", ""][row % 3].into()), Part::Category);
    assert_eq!(part(&|row| (row % 5 + 1).to_string()), Part::Measurement);
    assert_eq!(part(&|row| format!("2024-01-0{}", row % 3 + 1)), Part::Unused);
    let remark = |row: usize| if row < 9 { format!("remark {row}") } else { String::new() };
    assert_eq!(part(&remark), Part::Unused);
}

#[test]
fn a_first_column_of_different_words_names_the_rows() {
    let first_part = |other: &str, cell: fn(usize) -> String| {
        let rows: String = (0..9).map(|row| format!("{},{row}.5,r{row}\n", cell(row))).collect();
        guess_parts(&read(&format!("specimen,x,{other}\n{rows}")).unwrap()).0[0]
    };
    assert_eq!(first_part("remark", |row| format!("s{row}")), Part::Id);
    assert_eq!(first_part("id", |row| format!("s{row}")), Part::Unused);
    assert_eq!(first_part("remark", |row| format!("s{}", row % 8)), Part::Unused);
    assert_eq!(first_part("remark", |row| format!("2024-01-1{row}")), Part::Unused);
}

#[test]
fn an_earlier_result_is_not_clustered_again() {
    let parts = |header: &str| {
        let row = |row| format!("{}.5,k{},{},0.{row},{}\n", row % 7, row % 2, row % 3, row % 2);
        let rows: String = (0..20).map(row).collect();
        guess_parts(&read(&format!("{header}\n{rows}")).unwrap()).0
    };
    use Part::{Category, Labels, Measurement, Unused};
    let with_labels = parts("x,species,cluster,certainty,stray");
    assert_eq!(with_labels, [Measurement, Labels, Unused, Unused, Unused]);
    assert_eq!(parts("x,k,クラスタ,確信度,外れ"), [Measurement, Category, Labels, Unused, Unused]);
}

#[test]
fn one_label_throughout_is_nothing_to_compare_with() {
    assert_eq!(part_of("class", |_| "old".into()).0, Part::Unused);
}

#[test]
fn values_that_take_turns_in_a_long_table_are_a_category() {
    let rows: String = (0..2000).map(|row| format!("{}.5,k{}\n", row % 7, row % 2)).collect();
    assert_eq!(guess_parts(&read(&format!("x,side\n{rows}")).unwrap()).0[1], Part::Category);
}

#[test]
fn labels_are_numbered_as_they_appear() {
    let labels = read("x,class\n1,a\nNA,b\n4,a\n5,NA\n6,\n7,none\n8,N/A\n").unwrap().labels(1);
    assert_eq!(labels.names, ["a", "b", "none"]);
    assert_eq!(labels.ids, [0, 1, 0, Labels::NONE, Labels::NONE, 2, Labels::NONE]);
}

#[test]
fn a_constant_column_is_named_and_left_out() {
    let table = read("year,x,y\n2007,1,2\n2007.0,3,5\n").unwrap();
    let note = [Note::Constant { column: "year".into() }];
    let by_default = table.points(&default_axes(&table), &[]).unwrap();
    assert_eq!((by_default.axes, &by_default.notes[..]), (vec![1, 2], &note[..]));
    let chosen = table.points(&[0, 2], &[]).unwrap();
    assert_eq!((chosen.values, &chosen.notes[..]), (vec![2.0, 5.0], &note[..]));
    assert_eq!(default_points("x\n1\n1\n"), Err(DataError::Constant { column: "x".into() }));
}

#[test]
fn an_index_is_the_default_only_where_nothing_else_varies() {
    let counted: String = (1..=9).map(|row| format!("{row}\n")).collect();
    assert_eq!(default_points(&format!("x\n{counted}")).unwrap().rows.len(), 9);
    assert_eq!(default_points("id,who\n1,a\n2,b\n"), Err(DataError::NoNumbers));
}

#[test]
fn one_column_twice_is_one_axis() {
    let table = read("x,y\n1,2\n3,5\n").unwrap();
    assert_eq!(table.points(&[1, 1], &[]).unwrap().values, [2.0, 5.0]);
}

#[test]
fn years_and_dates_are_passed_over() {
    let row = |row| format!("{},2024010{row},{},{}\n", 2000 + row, row % 3, row % 4);
    let rows: String = (1..=9).map(row).collect();
    assert_eq!(default_points(&format!("year,Date,x,y\n{rows}")).unwrap().axes, [2, 3]);
}

#[test]
fn nines_that_lie_apart_from_their_column_stand_for_missing() {
    let codes = |cells: &str| {
        let file = File::of_text("", format!("id;x\na;{}", cells.replace(' ', "\na;")));
        let options = Options { missing: Missing::Guess, ..Options::default() };
        read_table(&[file], &options).unwrap().columns()[1].missing_codes.clone()
    };
    assert_eq!(codes("1 2 3 4 5 99 -9 99"), [99.0, -9.0]);
    assert_eq!(codes("20 35 41 99 88 60 999"), [999.0]);
    assert_eq!(codes("0 12000 85000 40000 7000 -999"), [-999.0]);
    assert_eq!(codes("-3,5 2,1 0,4 8,8 -1,2 -999,9"), [-999.9]);
    for real in ["-20 -9 4 15 -2 7", "199 499 999 799 299 1499", "0 99 0 99 0 0 0 99", "1 2 999"] {
        assert_eq!(codes(real), [0.0; 0], "{real}");
    }
    assert!(read("x\n1\n2\n3\n4\n5\n-999").unwrap().columns()[0].missing_codes.is_empty());
}
