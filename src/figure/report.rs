//! What a figure tells the shell: its status, its state as plain data, and its numbers.

use super::{Figure, INPUT, OwnFiles, history::History};
use crate::kit::{common::STEP, *};
use crp_data::csv;
use serde::Serialize;
use serde_json::{Map, Value};

/// More rows than anyone would have read out.
const SUMMARY_ROWS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null, hashmap_as_object))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub scene: &'static str,
    pub title: String,
    pub seed: u32,
    pub step: u64,
    /// Steps a second.
    pub speed: f64,
    pub playing: bool,
    /// "Guess first" is holding this step.
    pub held: bool,
    pub at_end: bool,
    /// The current attributes are not yet computed.
    pub busy: bool,
    /// From 0 to 1 during a seek.
    pub progress: Option<f64>,
    pub error: Option<String>,
    /// What the reader should know, though nothing is wrong.
    pub notice: Option<String>,
    pub sentence: String,
    pub height: f64,
    pub cursor: Cursor,
    pub grabs_touch: bool,
    /// Which files of the user's the scene takes.
    pub input: Option<Files>,
    pub own_data: bool,
    /// The same for the same files, and empty for none.
    pub files_key: String,
    /// The state was made on files that did not come with it.
    pub lacks_files: bool,
    /// Changes with the work, though not with its step alone.
    pub revision: u32,
    /// The reader is open.
    pub reading: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Which of the shell's own buttons to show.
    pub buttons: Vec<&'static str>,
}

/// The state that is drawn, as plain JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null, hashmap_as_object))]
pub struct Snapshot {
    pub scene: &'static str,
    pub seed: u32,
    pub step: u64,
    /// Settings, not learned values.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, unknown>"))]
    pub parameters: Map<String, Value>,
    /// The present values of those that were changed in mid-run.
    #[serde(skip_serializing_if = "Map::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Record<string, unknown>"))]
    pub changed: Map<String, Value>,
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, unknown>"))]
    pub state: Value,
}

/// What the canvas shows, as text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// How many rows are left out.
    pub more: usize,
}

impl Figure {
    pub fn error(&self) -> Option<String> {
        let of_input = self.problems.iter().find(|(cause, _)| cause == INPUT);
        // The reader knows a box by its label, not by its attribute.
        let of_typing = self.typed.last().map(|refused| match self.control(refused.name) {
            Some(control) => refused.reason.clone().replace(refused.name, &control.label),
            None => refused.reason.clone(),
        });
        let problem = of_input.map(|(_, problem)| problem).or(of_typing.as_ref());
        let problem = problem.or(self.problems.last().map(|(_, problem)| problem));
        problem.or(self.timeline.refusal.as_ref()).map(|problem| self.look.lang.say(problem))
    }

    pub fn status(&self) -> Status {
        let (spec, layout) = (self.spec(), self.layout().0);
        let progress = self.timeline.step() as f64 / self.timeline.target().max(1) as f64;
        let (history, lacks_files) =
            (self.histories.get(spec.name), self.files == OwnFiles::Missing);
        let notice = lacks_files.then(|| say!("figure.lacks_files")).or(self.notice.clone());
        Status {
            scene: spec.name,
            title: self.look.lang.say(&Message::new(&format!("{}.title", spec.name))),
            seed: self.settings.seed(),
            step: self.timeline.step(),
            speed: self.pace().speed,
            playing: self.playback.is_playing,
            held: self.playback.is_waiting(self.pace()),
            at_end: self.is_at_end() && !self.playback.is_waiting(self.pace()),
            busy: self.is_busy(),
            progress: (self.is_seeking && !self.timeline.has_arrived()).then_some(progress),
            error: self.error(),
            notice: notice.map(|notice| self.look.lang.say(&notice)),
            sentence: self.sentence.clone(),
            height: layout.page.h * self.look.viewport.width / layout.page.w,
            cursor: self.pointing.cursor(),
            grabs_touch: self.pointing.grabs_touch || self.pointing.holds_handle(),
            input: spec.files,
            own_data: self.files.are_given(),
            files_key: self.files.key(),
            lacks_files,
            revision: self.revision,
            reading: self.trail.is_open,
            can_undo: history.is_some_and(History::can_undo),
            can_redo: history.is_some_and(History::can_redo),
            buttons: self.buttons(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let parameters = self.settings.to_json();
        let mut changed = self.current().present_settings().to_json();
        changed.retain(|name, value| parameters.get(name) != Some(value));
        Snapshot {
            scene: self.spec().name,
            seed: self.settings.seed(),
            step: self.timeline.step(),
            parameters,
            changed,
            state: self.presentation().snapshot(),
        }
    }

    pub fn assignments(&self) -> Option<Vec<u32>> {
        self.presentation().assignments()
    }

    /// The scene's own, then the step and each numeric setting that it has not named itself.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = self.presentation().facts();
        facts.push(Fact::count(STEP.name, self.timeline.step()));
        for (param, text) in self.current().present_settings().iter() {
            if let (Kind::Number { is_whole, .. }, Ok(value)) = (param.kind, text.parse())
                && facts.iter().all(|fact| fact.name != param.name)
            {
                facts.push(match is_whole {
                    true => Fact::count(param.name, value as u64),
                    false => Fact::number(param.name, value),
                });
            }
        }
        facts
    }

    pub fn summary(&self) -> Summary {
        let scene = self.presentation();
        let Sheet { columns, rows, row } = scene.summary();
        let shown = rows.min(SUMMARY_ROWS);
        let readable = |index| row(index).iter().map(Cell::readable).collect();
        Summary { columns, rows: (0..shown).map(readable).collect(), more: rows - shown }
    }

    /// With the header.
    pub fn csv_rows(&self) -> usize {
        self.presentation().export().rows + 1
    }

    /// A slice of the CSV file, whose row 0 is the header.
    pub fn csv(&self, from: usize, count: usize) -> String {
        csv_lines(&self.presentation().export(), from, count)
    }

    /// As `csv_rows`, for the file of the vocabulary. It is 0 in a scene that has none.
    pub fn words_csv_rows(&self) -> usize {
        self.presentation().export_words().map_or(0, |sheet| sheet.rows + 1)
    }

    pub fn words_csv(&self, from: usize, count: usize) -> String {
        let scene = self.presentation();
        scene.export_words().map(|sheet| csv_lines(&sheet, from, count)).unwrap_or_default()
    }

    /// `None` in a scene that has no topics.
    pub fn topics_csv(&self) -> Option<String> {
        self.presentation().export_topics().map(|sheet| csv_lines(&sheet, 0, usize::MAX))
    }

    /// A trace is thinned, so this file is short. `None` in a scene that has no chain.
    pub fn chain_csv(&self) -> Option<String> {
        self.presentation().export_chain().map(|sheet| csv_lines(&sheet, 0, usize::MAX))
    }
}

fn csv_lines(sheet: &Sheet, from: usize, count: usize) -> String {
    let line = |row: usize| match row.checked_sub(1) {
        Some(row) => csv::line((sheet.row)(row).into_iter().map(Cell::exact)),
        None => csv::header(&sheet.columns),
    };
    (from..from.saturating_add(count).min(sheet.rows + 1)).map(line).collect()
}
