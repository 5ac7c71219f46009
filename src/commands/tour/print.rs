//! Writes a tour as it is walked, so that the text of a large one is never held in memory.

use std::io::{self, Write};

use gridhall_games::tour::{Problem, Square, Tour};

/// The longest side on which an SVG has room for step numbers.
const NUMBERED_SIDE: u16 = 50;
/// XML readers limit the length of an attribute, so a long route is drawn as many lines.
const MOVES_PER_LINE: usize = 1_000;

pub fn grid(out: &mut impl Write, tour: &Tour) -> io::Result<()> {
    let width = (tour.size().area().to_string().len() + 1).max(4);
    for row in tour.numbers().chunks(tour.size().columns().into()) {
        for number in row {
            write!(out, "{number:width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, tour: &Tour) -> io::Result<()> {
    write!(out, r#"{{"exists":true,"path":"#)?;
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), tour.squares())?;
    writeln!(out, "}}")
}

/// One unit is one square, and the centre of row `r` and column `c` is at x = `c`, y = `r`.
pub fn svg(out: &mut impl Write, tour: &Tour, problem: Problem) -> io::Result<()> {
    let (size, start) = (tour.size(), problem.start());
    let (rows, columns) = (size.rows(), size.columns());
    let longest = rows.max(columns);
    let pixels = (2_400 / longest).clamp(4, 60);
    let (width, height) = (columns * pixels, rows * pixels);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0.5 0.5 {columns} {rows}">
<title>{size} ♞ {start}</title>
<pattern id="board" x="0.5" y="0.5" width="2" height="2" patternUnits="userSpaceOnUse">
<path d="M0 0h2v2h-2z" fill="#f2e2c4"/><path d="M1 0h1v1h-2v1h1z" fill="#cfa978"/>
</pattern>
<rect x="0.5" y="0.5" width="{columns}" height="{rows}" fill="url(#board)"/>
<g fill="none" stroke="#33302b" stroke-width="0.05" stroke-linejoin="round">"##
    )?;
    let end = route(out, tour, start)?;
    if problem.is_closed() {
        let (from, to) = (point(end), point(start));
        writeln!(out, r#"<path d="M{from} {to}" stroke-dasharray="0.15"/>"#)?;
    }
    writeln!(out, r#"</g><g font-family="sans-serif" font-size="22" text-anchor="middle">"#)?;
    if longest <= NUMBERED_SIDE {
        for (square, step) in tour.squares().zip(1..) {
            disc(out, square, step, "#ffffff")?;
        }
    }
    disc(out, end, size.area(), "#8fc1ff")?;
    disc(out, start, 1, "#8fdc8f")?;
    writeln!(out, "</g></svg>")
}

/// Draws every move, and returns the last square.
fn route(out: &mut impl Write, tour: &Tour, start: Square) -> io::Result<Square> {
    let mut end = start;
    write!(out, r#"<polyline points=""#)?;
    for (square, step) in tour.squares().zip(1..) {
        write!(out, "{},{} ", square.column, square.row)?;
        if step % MOVES_PER_LINE == 0 {
            write!(out, "\"/>\n<polyline points=\"{} ", point(square))?;
        }
        end = square;
    }
    writeln!(out, r#""/>"#)?;
    Ok(end)
}

/// Drawn large and scaled down, because some renderers mangle fonts less than one unit high.
fn disc(out: &mut impl Write, square: Square, step: usize, colour: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<g transform="translate({}) scale(0.0125)"><circle r="24" fill="{colour}"/><text y="8">{step}</text></g>"#,
        point(square)
    )
}

fn point(square: Square) -> String {
    format!("{},{}", square.column, square.row)
}
