//! The jumps of a package, played in a loop beside a lesson's board, above a numbered picture of each.

use eframe::egui::{Color32, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::peg::puzzles::task::Task;
use crate::peg::{Hole, Jump, Position};
use crate::ui::board::{Picture, Slab, SpriteMesh, Textures, Transform, extent, marble_colour, overlays};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{Flight, Motion, puzzle_seat};
use crate::ui::style::theme::{CONTROL_HEIGHT, CONTROL_RADIUS, palette};
use crate::ui::widgets;
use crate::ui::widgets::{area, cut_top, row_ends};
use crate::words::tr;

/// The seconds for which a jump's arrow is shown before its peg moves.
const POINTING: f64 = 0.9;
const FLYING: f64 = 0.45;
/// The loop rests after this many rounds, so that a lesson that is left open uses no CPU.
const ROUNDS: usize = 5;

/// One package, cut out of its board.
pub struct Package {
    /// The corner of the board in which the package is played, as it stands before the first jump.
    start: Position,
    way: Vec<Jump>,
    tints: Vec<(Hole, Color32)>,
}

impl Package {
    /// The package that clears the block with this index. `tints` are those that the lesson's board has for it.
    pub fn of(task: &Task, start: &Position, block: usize, tints: Vec<(Hole, Color32)>) -> Option<Self> {
        let way = task.blocks.get(block)?.way.clone();
        let used = || way.iter().flat_map(|jump| jump.holes());
        let columns = used().map(|hole| hole.column).min()?..=used().map(|hole| hole.column).max()?;
        let rows = used().map(|hole| hole.row).min()?..=used().map(|hole| hole.row).max()?;
        let before = task.before_block(start, block);
        let state = |hole: Hole| {
            if columns.contains(&hole.column) && rows.contains(&hole.row) { before.state(hole) } else { None }
        };
        let start = Position::from_fn(before.lattice(), before.width().into(), before.height().into(), state).ok()?;
        Some(Self { start, way, tints })
    }

    /// Paints the position before the jump with index `step`, and that jump: as a numbered arrow, or `flown` of its way.
    fn paint(&self, ui: &Ui, rect: Rect, step: usize, flown: Option<f32>) {
        let position = self.start.after_line(&self.way[..step]);
        let transform = Transform::fitted(position.lattice(), extent(&position, false), rect, 64.0);
        let colour = marble_colour(ui.ctx(), puzzle_seat().seat);
        let jump = self.way.get(step).copied();
        let lifted: Vec<Hole> =
            if flown.is_some() { jump.iter().flat_map(|jump| jump.holes()).collect() } else { Vec::new() };
        let picture = Picture { position: &position, colour, version: Id::NULL, lifted: &lifted, tints: &self.tints };
        picture.paint(ui, &transform, &mut Slab::default());
        match (jump, flown) {
            (Some(jump), Some(phase)) => {
                let mut sprites = SpriteMesh::new(&Textures::of(ui.ctx()));
                Flight { chain: vec![jump], motion: Motion::Forward, started: 0.0 }.paint(
                    &mut sprites,
                    &transform,
                    colour,
                    phase,
                );
                ui.painter().add(sprites.mesh);
            }
            (Some(jump), None) => overlays::numbered_arrow(ui.painter(), &transform, jump, step + 1),
            (None, _) => {}
        }
    }
}

/// The timing of the loop.
#[derive(Default)]
pub struct PackageLoop {
    way: Changed<Vec<Jump>>,
    started: f64,
}

impl PackageLoop {
    pub fn show(&mut self, ui: &mut Ui, package: &Package, cx: &PanelContext) {
        if self.way.check(package.way.clone()) {
            self.started = cx.now();
        }
        let moment = self.moment(package.way.len(), cx);
        let mut room = ui.max_rect();
        area(ui, cut_top(&mut room, CONTROL_HEIGHT), "title", |ui| {
            let can_replay = moment.is_none() && !cx.session.settings().reduced_motion;
            let replay = |ui: &mut Ui| {
                can_replay
                    && ui
                        .button(tr!(lesson_page::replay_package))
                        .accessible_name(tr!(lesson_page::replay_package_spoken))
                        .clicked()
            };
            if row_ends(ui, |ui| widgets::title(ui, tr!(lesson_page::package_heading)), replay) {
                self.started = cx.now();
                ui.ctx().request_repaint();
            }
        });
        let jumps: Vec<String> = package.way.iter().map(Jump::to_string).collect();
        let picture = ui.interact(room, ui.scope_id().with("picture"), Sense::hover());
        picture.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!(lesson_page::package_spoken, jumps = jumps.join(", ")))
        });
        let height = room.width().min(0.38 * room.height());
        let (step, flown) = moment.unwrap_or((0, None));
        package.paint(ui, cut_top(&mut room, height), step, flown);
        let shape = extent(&package.start, false).size() + Vec2::splat(1.5);
        let room = room.with_max_y(room.bottom().min(room.top() + 1.6 * room.width()));
        for (index, cell) in widgets::cells(room, package.way.len(), shape, 4.0).into_iter().enumerate() {
            package.paint(ui, cell.shrink2(vec2(1.0, 1.0)), index, None);
            if moment.is_some() && index == step {
                ui.painter().rect_stroke(cell, CONTROL_RADIUS, (1.5, palette(ui).accent), StrokeKind::Inside);
            }
        }
    }

    /// The step that the loop is at, and how far its peg has flown, unless the loop rests. The step after the last jump
    /// shows the cleared block. This also asks for the next frame that will differ.
    fn moment(&self, jumps: usize, cx: &PanelContext) -> Option<(usize, Option<f32>)> {
        let elapsed = cx.now() - self.started;
        let steps_done = (elapsed / (POINTING + FLYING)) as usize;
        if steps_done >= ROUNDS * (jumps + 1) || cx.session.settings().reduced_motion {
            return None;
        }
        let flying_for = elapsed % (POINTING + FLYING) - POINTING;
        cx.egui.request_repaint_after_secs((-flying_for).max(0.0) as f32);
        Some((steps_done % (jumps + 1), (flying_for > 0.0).then_some((flying_for / FLYING) as f32)))
    }
}
