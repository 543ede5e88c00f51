//! Writes CSV that a spreadsheet opens safely, in any language.

/// The first line of a file. Without its byte order mark, Excel reads UTF-8 as the system's
/// legacy encoding.
pub fn header(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("\u{feff}{}", line(cells))
}

/// One row, with its line end.
pub fn line(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut line = String::new();
    for cell in cells {
        push_cell(&mut line, cell.as_ref());
    }
    line.pop();
    line + "\r\n"
}

fn push_cell(line: &mut String, cell: &str) {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && crate::decimal::parse(cell).is_none();
    // Some spreadsheets split at semicolons and tabs, where a formula could then begin.
    if is_formula || cell.contains([',', '"', '\n', '\r', ';', '\t']) {
        line.push_str(if is_formula { "\"'" } else { "\"" });
        line.push_str(&cell.replace('"', "\"\""));
        line.push('"');
    } else {
        line.push_str(cell);
    }
    line.push(',');
}
