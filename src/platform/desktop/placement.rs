//! The window's size and place, from one run to the next. They have a file of their own, which is read before the
//! window is made.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2};
use serde::{Deserialize, Serialize};
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

const FILE: &str = "window.json";

/// Whether the system lays its screens out in points, as macOS does. Windows and X11 lay them out in pixels, so there a
/// position in points means another place on each screen of a different scale.
const DESKTOP_IS_IN_POINTS: bool = cfg!(target_os = "macos");

/// The window's size and position in the system's points, which the player's zoom does not affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    size: [u16; 2],
    /// The top left corner of the window's frame. Wayland does not report it.
    position: Option<[i16; 2]>,
    /// The same corner in pixels, on a desktop that is laid out in them. The first release did not write it.
    position_in_pixels: Option<[i32; 2]>,
    maximised: bool,
}

impl Placement {
    /// Reads the last run's placement from `folder`. Without a readable file, it gives the placement of a first start.
    pub fn read(folder: Option<&Path>, first_size: Vec2) -> Self {
        let bytes = folder.and_then(|folder| fs::read(folder.join(FILE)).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or(Self {
            size: [first_size.x as u16, first_size.y as u16],
            position: None,
            position_in_pixels: None,
            maximised: false,
        })
    }

    /// Asks for a new window of this size and position. [`PlacementKeeper`] maximises it later if need be.
    pub fn apply(self, viewport: ViewportBuilder, least_size: Vec2) -> ViewportBuilder {
        let size = Vec2::from(self.size.map(f32::from)).max(least_size);
        let position = self.position.map(|position| Pos2::from(position.map(f32::from)));
        ViewportBuilder { position, ..viewport }.with_inner_size(size).with_min_inner_size(least_size)
    }

    /// The window's present placement, or `None` while it is minimised or in full screen.
    fn of(ctx: &Context, window: &Window) -> Option<Self> {
        // On macOS, egui reads this only when the window is made.
        let maximised = if cfg!(target_os = "macos") {
            window.is_maximized()
        } else {
            ctx.input(|input| input.viewport().maximized == Some(true))
        };
        let pixels_per_point = ctx.pixels_per_point();
        let zoom = ctx.zoom_factor();
        let size = ctx.viewport_rect().size();
        ctx.input(|input| {
            let viewport = input.viewport();
            if viewport.minimized == Some(true) || viewport.fullscreen == Some(true) {
                return None;
            }
            let corner = viewport.outer_rect.map(|frame| [frame.left(), frame.top()]);
            let in_pixels = corner.map(|corner| corner.map(|at| (at * pixels_per_point).round() as i32));
            Some(Self {
                size: [size.x, size.y].map(|side| (side * zoom).round() as u16),
                position: corner.map(|corner| corner.map(|at| (at * zoom).round() as i16)),
                position_in_pixels: if DESKTOP_IS_IN_POINTS { None } else { in_pixels },
                maximised,
            })
        })
    }
}

/// Follows the window's placement, and writes it to its file when this keeper is dropped.
pub struct PlacementKeeper {
    window: Arc<Window>,
    folder: Option<PathBuf>,
    /// The last placement that was not maximised, and held for a while.
    normal: Placement,
    latest: Placement,
    /// When the window took its latest placement, in egui's seconds.
    latest_since: f64,
    /// Whether the window is yet to be maximised. X11 ignores that request until the window is shown, which is after
    /// its first frame.
    must_maximise: bool,
}

impl PlacementKeeper {
    /// Starts to follow a window that was made with `placement` and is not yet shown, and moves it onto a screen.
    pub fn new(window: Arc<Window>, placement: Placement, folder: Option<PathBuf>) -> Self {
        bring_on_screen(&window, placement);
        let normal = Placement { maximised: false, ..placement };
        Self { window, folder, normal, latest: placement, latest_since: 0.0, must_maximise: placement.maximised }
    }

    /// Notes the window's placement in this frame.
    pub fn tick(&mut self, ctx: &Context) {
        // A window that is being maximised may have its new size a moment before it says so.
        const SETTLING_SECONDS: f64 = 0.3;
        if self.must_maximise {
            if ctx.cumulative_frame_nr() > 0 {
                self.window.set_maximized(true);
                self.must_maximise = false;
            }
            return ctx.request_repaint();
        }
        let Some(placement) = Placement::of(ctx, &self.window).filter(|&placement| placement != self.latest) else {
            return;
        };
        let now = ctx.input(|input| input.time);
        if !self.latest.maximised && now - self.latest_since > SETTLING_SECONDS {
            self.normal = self.latest;
        }
        self.latest = placement;
        self.latest_since = now;
    }
}

impl Drop for PlacementKeeper {
    fn drop(&mut self) {
        let placement = if self.latest.maximised { Placement { maximised: true, ..self.normal } } else { self.latest };
        if let (Some(folder), Ok(text)) = (&self.folder, serde_json::to_string(&placement)) {
            // If the folder cannot be written, the autosave has said so.
            fs::write(folder.join(FILE), text).ok();
        }
    }
}

/// The part of a screen that a window may cover. Its units are the desktop's, which are pixels or points.
struct Screen {
    area: Rect,
    units_per_point: f32,
}

impl Screen {
    fn of(monitor: &MonitorHandle) -> Self {
        /// Room for the frame, its title bar and a task bar, in points.
        const BARS: Vec2 = vec2(8.0, 64.0);
        let scale = monitor.scale_factor() as f32;
        let units_per_point = if DESKTOP_IS_IN_POINTS { 1.0 } else { scale };
        let size = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale - BARS;
        Self {
            area: Rect::from_min_size(on_desktop(monitor.position(), scale), size * units_per_point),
            units_per_point,
        }
    }
}

/// Converts a position that winit gives for something of this scale to the desktop's units.
fn on_desktop(position: PhysicalPosition<i32>, scale: f32) -> Pos2 {
    let pixels = pos2(position.x as f32, position.y as f32);
    if DESKTOP_IS_IN_POINTS { pixels / scale } else { pixels }
}

/// Puts the window in its place, moved and shrunk to fit a screen, since the screens may have changed after the last
/// run. Wayland reports no position, and there the compositor sees to this.
fn bring_on_screen(window: &Window, placement: Placement) {
    let Ok(position) = window.outer_position() else { return };
    let scale = window.scale_factor() as f32;
    let present_corner = on_desktop(position, scale);
    let wanted_corner = match placement.position_in_pixels {
        Some([x, y]) if !DESKTOP_IS_IN_POINTS => pos2(x as f32, y as f32),
        _ => present_corner,
    };
    let present_size = vec2(window.inner_size().width as f32, window.inner_size().height as f32) / scale;
    let screens: Vec<Screen> = window.available_monitors().map(|monitor| Screen::of(&monitor)).collect();
    let (corner, size) = fitted(wanted_corner, present_size, &screens);
    if size != present_size {
        _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    }
    if corner == present_corner {
        return;
    }
    if DESKTOP_IS_IN_POINTS {
        window.set_outer_position(LogicalPosition::new(corner.x, corner.y));
    } else {
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
}

/// Moves and shrinks a window into the screen that is nearest to its middle. The corner is in the desktop's units, and
/// the size is in points, which a window keeps as it moves between screens.
fn fitted(corner: Pos2, size: Vec2, screens: &[Screen]) -> (Pos2, Vec2) {
    let distance = |screen: &&Screen| {
        let middle = corner + size * screen.units_per_point / 2.0;
        // Where the scales put the middle on two screens, the one that holds the corner wins.
        [middle, corner].map(|point| screen.area.distance_to_pos(point) as u32)
    };
    let usable = screens.iter().filter(|screen| screen.area.is_positive());
    let Some(&Screen { area, units_per_point }) = usable.min_by_key(distance) else { return (corner, size) };
    let size = size.min(area.size() / units_per_point);
    (corner.min(area.max - size * units_per_point).max(area.min), size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect([left, top, width, height]: [i16; 4]) -> Rect {
        Rect::from_min_size(pos2(left.into(), top.into()), vec2(width.into(), height.into()))
    }

    fn screen(area: [i16; 4], units_per_point: f32) -> Screen {
        Screen { area: rect(area), units_per_point }
    }

    fn assert_fits(window: [i16; 4], screens: &[Screen], expected: [i16; 4]) {
        assert_eq!(fitted(rect(window).min, rect(window).size(), screens), (rect(expected).min, rect(expected).size()));
    }

    #[test]
    fn a_window_is_fitted_at_the_scale_of_its_own_screen() {
        let screens = [screen([0, 0, 1920, 1080], 1.0), screen([1920, 0, 3840, 2160], 2.0)];
        assert_fits([2000, 100, 1280, 800], &screens, [2000, 100, 1280, 800]);
        assert_fits([900, 100, 1000, 800], &screens, [900, 100, 1000, 800]);
        assert_fits([4000, 900, 1280, 1200], &screens, [3200, 0, 1280, 1080]);
    }

    #[test]
    fn the_first_releases_file_is_read() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), r#"{"size":[1000,700],"position":[85,30],"maximised":true}"#).unwrap();
        let expected =
            Placement { size: [1000, 700], position: Some([85, 30]), position_in_pixels: None, maximised: true };
        assert_eq!(Placement::read(Some(folder.path()), Vec2::ZERO), expected);
    }

    #[test]
    fn a_window_comes_back_on_a_screen_that_is_there() {
        let screens = [screen([0, 0, 1920, 1080], 1.0), screen([-1280, 200, 1280, 720], 1.0)];
        for (window, expected) in [
            ([100, 50, 1280, 800], [100, 50, 1280, 800]),
            ([-1200, 250, 900, 600], [-1200, 250, 900, 600]),
            ([2400, 900, 1280, 800], [640, 280, 1280, 800]),
            ([-1500, -40, 1400, 900], [-1280, 200, 1280, 720]),
        ] {
            assert_fits(window, &screens, expected);
        }
        assert_fits([5, 5, 900, 600], &[], [5, 5, 900, 600]);
    }
}
