//! Line charts, large enough to read on a phone.

mod axis;
mod plot;

use std::sync::LazyLock;

use super::layout::BOARD as WIDTH;
use super::name::drawable;
use super::paint::{Align, Colour, Finish, Frame, Palette, Pen, Spot, Survey, rgb};
use super::theme::{CREAM, GOLD, INK, PAPER};

/// Panels past this many, series past as many as there are colours, and marks past this many are left out.
const MOST_PANELS: usize = 4;
const MOST_MARKS: usize = 9;

const MARGIN: f32 = 24.0;
const GRID: Colour = rgb(0x3A3E4C);
const MUTED: Colour = rgb(0xB4B9C8);
/// Alternately light and dark, so that neighbours differ in greyscale too.
const LINES: [Colour; 4] = [GOLD, rgb(0x4A90F0), CREAM, rgb(0xE0609A)];
/// The areas above and below a baseline.
const AREAS: [Colour; 2] = [rgb(0x8A7224), rgb(0x244A80)];

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let mut survey = Survey::new(Finish::FULL.edges);
    for ink in LINES.into_iter().chain([MUTED, GRID, INK]) {
        for ground in [PAPER, CREAM, AREAS[0], AREAS[1]] {
            survey.add_edge(ink, ground);
        }
    }
    survey.palette()
});

/// Panels one above another. Any text may hold anything: what cannot be drawn is dropped, and what is too long is cut.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub title: String,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub series: Vec<Series>,
    /// A value to draw a line across at.
    pub baseline: Option<f64>,
    /// The lowest and highest values shown. By default they fit the series.
    pub range: Option<(f64, f64)>,
    /// Labels for above and below the baseline. The area between it and the first series is then filled, and the
    /// labels stand in for numbers on the scale.
    pub above_below: Option<[String; 2]>,
    /// Short labels, such as "1", each pinned to the first series at an index.
    pub marks: Vec<(usize, String)>,
    pub x_label: String,
    /// How far along the axis each value is from the one before: 1 for games, 0.5 for plies shown as moves.
    pub x_per_point: f64,
}

impl Default for Panel {
    fn default() -> Self {
        Self {
            title: String::new(),
            series: Vec::new(),
            baseline: None,
            range: None,
            above_below: None,
            marks: Vec::new(),
            x_label: String::new(),
            x_per_point: 1.0,
        }
    }
}

/// Values from 0 on the horizontal axis. One that is not finite leaves a gap.
#[derive(Clone, Debug, Default)]
pub struct Series {
    pub name: String,
    pub values: Vec<f64>,
}

/// The chart as a PNG.
pub fn chart(chart: &Chart) -> Vec<u8> {
    let panels = &chart.panels[..chart.panels.len().min(MOST_PANELS)];
    let heading = if chart.title.is_empty() && !panels.is_empty() { 8 } else { 76 };
    let each = [0, 480, 380, 320, 300][panels.len()];
    let mut frame = Frame::new(WIDTH, heading + each * panels.len() as u32, Finish::FULL, PAPER, &PALETTE);
    write(&mut frame, Pen::new(42, CREAM), &chart.title, (MARGIN, 44.0), WIDTH as f32 - 2.0 * MARGIN);
    for (panel, index) in panels.iter().zip(0..) {
        plot::draw(&mut frame, panel, (heading + index * each) as f32, each as f32);
    }
    frame.png()
}

/// Writes anyone's text within `room`, and gives the width used.
fn write(frame: &mut Frame, pen: Pen, text: &str, at: Spot, room: f32) -> f32 {
    pen.write_within(frame, &drawable(text), at, Align::Left, room, 30)
}
