//! The points to be clustered, and where they came from.

use super::{params::*, story::Story, window::Window};
use crate::{
    data::{Choice, Kind, Table, sets},
    model::mixture::{Point as Datum, points_from_rows},
    scene::kit::*,
};

/// Turns an optional column off.
const NONE: &str = "none";
/// More columns than this can still be named in an attribute, but are not listed.
const MOST_LISTED: usize = 200;
pub const UNLABELLED: u32 = u32::MAX;

#[derive(PartialEq)]
pub enum Origin {
    BuiltIn,
    File(String),
    Generated,
    Blank,
}

pub struct Dataset {
    pub origin: Origin,
    pub table: Option<Table>,
    pub choice: Choice,
    pub points: Vec<Datum>,
    /// Each point's row, rising. A row with a missing value has no point.
    pub rows: Vec<u32>,
    /// Each row's index into `label_names`. Empty if there is nothing to compare with.
    pub labels: Vec<u32>,
    pub label_names: Vec<String>,
    pub notes: Vec<Message>,
    pub window: Window,
}

impl Dataset {
    /// Generated points depend on the seed and on α, so here they are still to come.
    pub fn load(source: &Source) -> Result<Self, Message> {
        let settings = source.settings;
        if let Some(file) = source.files.first() {
            return Self::read(Origin::File(file.name.clone()), &file.text, settings);
        }
        let name = if is_generating(settings) { GENERATED } else { settings.text(&DATA) };
        let sheet = Window::sheet(settings.number(&DIMS) as usize);
        match sets::table(name) {
            Some(text) => Self::read(Origin::BuiltIn, text, settings),
            None if name == GENERATED => Ok(Self::empty(Origin::Generated, sheet)),
            None => Ok(Self::empty(Origin::Blank, sheet)),
        }
    }

    fn empty(origin: Origin, window: Window) -> Self {
        let (table, choice, points, rows, labels, label_names, notes) = Default::default();
        Self { origin, table, choice, points, rows, labels, label_names, notes, window }
    }

    /// The first `count` points of `story`, labelled by their true tables.
    pub fn generated(story: &Story, count: usize) -> Self {
        let (mut told, sheet) = (story.clone(), Window::sheet(story.base.dims));
        told.run_to(count.max(Story::PREVIEW));
        let window = sheet.joined(Window::around(&told.points[..Story::PREVIEW], sheet.dims));
        let mut labels = told.room.assignments();
        labels.truncate(count);
        told.points.truncate(count);
        let (points, rows) = (told.points, (0..count as u32).listed());
        Self { points, rows, labels, ..Self::empty(Origin::Generated, window) }
    }

    fn read(origin: Origin, text: &str, settings: &Settings) -> Result<Self, Message> {
        let table = Table::read(text)?;
        let mut choice = choose(&table, settings)?;
        let chosen = table.points(&choice)?;
        let points = points_from_rows(&chosen.values, chosen.dims())?;
        let mut dataset = Self::empty(origin, Window::around(&points, chosen.dims()));
        if let Some(labels) = chosen.labels {
            dataset.labels = vec![UNLABELLED; table.rows()];
            for (&row, id) in chosen.rows.iter().zip(labels.ids) {
                if !matches!(labels.names[id as usize].as_str(), "" | "NA") {
                    dataset.labels[row as usize] = id;
                }
            }
            dataset.label_names = labels.names;
        }
        choice.axes = chosen.axes;
        let notes = chosen.notes.into_iter().map(Message::from).listed();
        Ok(Self { table: Some(table), choice, points, rows: chosen.rows, notes, ..dataset })
    }

    pub fn row_count(&self) -> usize {
        self.table.as_ref().map_or(self.points.len(), Table::rows)
    }

    /// Whether the reader's own file has measurements that are not on show.
    pub fn has_spare_columns(&self) -> bool {
        let columns = self.table.as_ref().map_or(&[][..], Table::columns);
        let measured = columns.iter().filter(|column| column.kind == Kind::Numbers).count();
        self.origin != Origin::BuiltIn && measured > self.window.dims
    }

    /// The window that H's mean and width are measured against.
    pub fn yardstick(&self) -> Window {
        if self.table.is_some() { self.window } else { Window::sheet(self.window.dims) }
    }

    fn column_name(&self, column: Option<&usize>) -> Option<&str> {
        Some(&self.table.as_ref()?.columns()[*column?].name)
    }

    /// As a reader should see it: the built-in sets' columns are translated, with their units.
    pub fn readable(&self, name: &str, lang: Lang) -> String {
        let translated = lang.template(&format!("mixture.columns.{name}"));
        translated.filter(|_| self.origin == Origin::BuiltIn).unwrap_or(name).into()
    }

    pub fn axis_name(&self, axis: usize, lang: Lang) -> String {
        self.readable(
            self.column_name(self.choice.axes.get(axis)).unwrap_or(["x", "y"][axis]),
            lang,
        )
    }

    /// What the labels are called, in a sentence.
    pub fn truth(&self, lang: Lang) -> Message {
        match self.column_name(self.choice.label.as_ref()) {
            Some(name) => {
                let font = Font::new(12.0, Color::CLEAR);
                say!("mixture.column", name = font.shortened(&self.readable(name, lang), 140.0))
            }
            None => say!("mixture.true_tables"),
        }
    }

    /// Fills in the control of `X`, `Y` or `LABEL`.
    pub fn list_columns(&self, control: &mut Control, lang: Lang) {
        let Some(table) = &self.table else { return control.hide_if(true) };
        let chosen = match control.param.name {
            name if name == LABEL.name => self.choice.label.as_ref(),
            name => self.choice.axes.get(usize::from(name == Y.name)),
        };
        control.value = self.column_name(chosen).unwrap_or(NONE).into();
        if !control.is(&X) {
            control.options.push((NONE.into(), lang.say(&say!("mixture.no_column"))));
        }
        for column in table.columns().iter().take(MOST_LISTED) {
            if !column.name.is_empty() && (column.is_numeric() || control.is(&LABEL)) {
                control.options.push((column.name.clone(), self.readable(&column.name, lang)));
            }
        }
    }
}

/// The columns that the settings name, and the table's usual ones for those left empty.
fn choose(table: &Table, settings: &Settings) -> Result<Choice, Message> {
    let column = |param: &Param, usual: Option<usize>| match settings.text(param) {
        "" => Ok(usual),
        name => match table.find(name) {
            None if name != NONE => Err(say!("mixture.unknown_column", name, param = param.name)),
            found => Ok(found),
        },
    };
    let usual = table.default_choice();
    let besides = |other| usual.axes.iter().copied().find(|&axis| Some(axis) != other);
    let x = column(&X, besides(column(&Y, None)?))?;
    let y = column(&Y, usual.axes.get(1).copied().filter(|&axis| Some(axis) != x).or(besides(x)))?;
    Ok(Choice { axes: x.into_iter().chain(y).listed(), label: column(&LABEL, usual.label)? })
}
