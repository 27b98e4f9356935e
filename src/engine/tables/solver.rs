//! Retrograde analysis: working back from the ends of games, one ply at a time.

use super::ending::Ending;
use super::table::{Grid, Table, Verdict};
use crate::rules::{MoveList, Variant};

/// One material's grid, with the arrangements that head its rows and columns.
struct Sheet {
    grid: Grid,
    ours: Vec<u64>,
    theirs: Vec<u64>,
}

/// Solves every ending of a variant. `progress` hears what fraction is done, from time to time.
pub fn solve<P: Ending>(variant: Variant, progress: impl Fn(f32)) -> Table {
    let mut solver = Solver::<P> { table: Table::blank::<P>(), variant, moves: MoveList::new(), longest: 0 };
    let mut done = 0;
    for group in P::GROUPS {
        let sheet = |&material| {
            let [ours, theirs] = P::arrangements(material);
            Some(Sheet { grid: solver.table.grid(material)?, ours, theirs })
        };
        let sheets: Vec<Sheet> = group.iter().filter_map(sheet).collect();
        let (cells, total) = (sheets.iter().map(|sheet| sheet.grid.cells().len()).sum::<usize>(), solver.table.size());
        solver.longest = 0;
        sheets.iter().for_each(|sheet| solver.seed(sheet));
        let mut plies = 0;
        while plies <= solver.longest {
            // Most positions are decided in few plies, so the early rounds are the slow ones.
            progress((done as f32 + cells as f32 * (1.0 - 8.0 / (12.0 + f32::from(plies)))) / total as f32);
            sheets.iter().for_each(|sheet| solver.step_back(sheet, plies));
            plies += 1;
        }
        done += cells;
    }
    solver.table
}

struct Solver<P: Ending> {
    table: Table,
    variant: Variant,
    moves: MoveList<P::Move>,
    /// The longest win or loss found so far in the current group.
    longest: u8,
}

impl<P: Ending> Solver<P> {
    /// Marks what is known from the earlier groups alone: wins by a capture, and losses with nothing but captures.
    /// Such a win may yet turn out to have a shorter way.
    fn seed(&mut self, sheet: &Sheet) {
        for (row, &ours) in sheet.ours.iter().enumerate() {
            for (column, &theirs) in sheet.theirs.iter().enumerate() {
                let Some(position) = P::arranged(self.variant, ours, theirs) else { continue };
                if position.can_capture() || position.is_lost() {
                    let plies = self.win_by_capture(&position).or_else(|| self.loss(&position, 0));
                    self.mark(sheet.grid.start + row * sheet.grid.columns + column, plies);
                }
            }
        }
    }

    /// Takes every position that is decided in exactly `plies`, and decides what it can of those that lead to it.
    fn step_back(&mut self, sheet: &Sheet, plies: u8) {
        let cells = sheet.grid.cells();
        let mut next = cells.start;
        while let Some(skipped) = self.table.bytes[next..cells.end].iter().position(|&byte| byte == plies + 1) {
            let cell = next + skipped - cells.start;
            next += skipped + 1;
            let (ours, theirs) = (sheet.ours[cell / sheet.grid.columns], sheet.theirs[cell % sheet.grid.columns]);
            let Some(position) = P::arranged(self.variant, ours, theirs) else { continue };
            position.retract(|before| {
                let Some(place) = self.table.place(&before) else { return };
                let verdict = match (Verdict::of(plies + 1), Verdict::of(self.table.bytes[place])) {
                    (Verdict::Loss(_), Verdict::Draw) => Some(plies + 1),
                    (Verdict::Loss(_), Verdict::Win(slower)) => Some(slower.min(plies + 1)),
                    (Verdict::Win(_), Verdict::Draw) => self.loss(&before, plies),
                    _ => None,
                };
                self.mark(place, verdict);
            });
        }
    }

    fn win_by_capture(&mut self, position: &P) -> Option<u8> {
        position.generate(&mut self.moves);
        let captures = self.moves.iter().filter(|&&mv| P::captures(mv) > 0);
        let win = |&mv| match self.table.verdict_after(position, mv) {
            Verdict::Loss(plies) => Some(plies + 1),
            _ => None,
        };
        captures.filter_map(win).min()
    }

    /// How long the mover can last, if every move loses. In the current group only wins within `settled` plies are
    /// final; a position with a longer one ahead of it is looked at again when that one's turn comes.
    fn loss(&mut self, position: &P, settled: u8) -> Option<u8> {
        position.generate(&mut self.moves);
        self.moves.iter().try_fold(0, |longest, &mv| match self.table.verdict_after(position, mv) {
            Verdict::Win(plies) if plies <= settled || P::captures(mv) > 0 => Some(longest.max(plies + 1)),
            _ => None,
        })
    }

    fn mark(&mut self, place: usize, plies: Option<u8>) {
        if let Some(plies) = plies {
            self.table.bytes[place] = plies + 1;
            self.longest = self.longest.max(plies);
        }
    }
}
