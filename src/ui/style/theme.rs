//! The colours and sizes of the window, in dark and light.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{self, Color32, Context, Id, Stroke, ThemePreference, Ui, Vec2, Visuals, vec2};

use super::typography;
use crate::session::{Settings, Theme};

/// The window's size at the first start.
pub const OPENING_SIZE: Vec2 = vec2(1280.0, 800.0);
/// The size that the layout needs. In a smaller window everything shrinks.
pub const SMALLEST_SIZE: Vec2 = vec2(900.0, 600.0);
/// The least size of the window, which fits a screen of 960 by 540 points with its title bar and a task bar.
pub const SMALLEST_WINDOW: Vec2 = vec2(720.0, 450.0);
/// The size that a tab needs below the menus.
pub const SMALLEST_TAB: Vec2 = vec2(880.0, 470.0);
pub const GAP: f32 = 10.0;
pub const CARD_RADIUS: u8 = 10;
pub const CONTROL_RADIUS: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 26.0;

/// The colour that is written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours of one theme, by what they are for.
pub struct Palette {
    pub is_dark: bool,
    /// The background behind the cards.
    pub backdrop: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub selected: Color32,
    /// The background of a warning.
    pub alarm: Color32,
    pub line: Color32,
    pub text: Color32,
    /// The colour of less important text.
    pub weak: Color32,
    pub accent: Color32,
    /// The colour of text on a background of `accent`.
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
}

pub const DARK: Palette = Palette {
    is_dark: true,
    backdrop: rgb(0x16151C),
    card: rgb(0x22212B),
    control: rgb(0x343241),
    hovered: rgb(0x423F52),
    selected: rgb(0x4A3C1C),
    alarm: rgb(0x47242A),
    line: rgb(0x454256),
    text: rgb(0xF1EDE4),
    weak: rgb(0xB9B4C6),
    accent: rgb(0xF2C25E),
    on_accent: rgb(0x1E1604),
    good: rgb(0x7FDCA0),
    bad: rgb(0xFF9F96),
};

pub const LIGHT: Palette = Palette {
    is_dark: false,
    backdrop: rgb(0xECE5D7),
    card: rgb(0xFBF8F1),
    control: rgb(0xEAE2D1),
    hovered: rgb(0xDFD4BD),
    selected: rgb(0xF6DDA6),
    alarm: rgb(0xFBDDD6),
    line: rgb(0xCDC2AB),
    text: rgb(0x1C1812),
    weak: rgb(0x564E41),
    accent: rgb(0x7A4600),
    on_accent: rgb(0xFFFAF0),
    good: rgb(0x145F31),
    bad: rgb(0xA01F18),
};

/// The palette for words on the games' scenes, which are dark in either theme.
pub const SCENE: &Palette = &DARK;

/// The palette of the theme that `ui` is drawn in.
pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// Gives a picture that fills `rect` the corners of a card.
pub fn round_off(ui: &Ui, rect: egui::Rect) {
    round_off_on(ui, rect, palette(ui).backdrop);
}

/// Rounds the corners of a picture that lies on a surface of this colour.
pub fn round_off_on(ui: &Ui, rect: egui::Rect, surface: Color32) {
    let mask = Stroke::new(f32::from(CARD_RADIUS), surface);
    ui.painter().with_clip_rect(rect).rect_stroke(rect, CARD_RADIUS, mask, egui::StrokeKind::Outside);
}

/// The width of the column beside a tab of this width.
pub fn side_width(tab: f32) -> f32 {
    (tab * 0.25).clamp(264.0, 420.0)
}

/// Sets the fonts, colours and spacing of both themes.
pub fn install(ctx: &Context) {
    typography::install(ctx);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_visuals_of(egui::Theme::Dark, visuals(Visuals::dark(), &DARK));
    ctx.set_visuals_of(egui::Theme::Light, visuals(Visuals::light(), &LIGHT));
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = CONTROL_HEIGHT;
        style.spacing.icon_width = 16.0;
        style.spacing.combo_width = 60.0;
        style.spacing.scroll = ScrollStyle::solid();
        style.interaction.selectable_labels = false;
    });
}

/// Brings the window into line with the settings.
pub fn follow(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Dark => ThemePreference::Dark,
        Theme::Light => ThemePreference::Light,
    });
    let (least, most) = Settings::ZOOM_PERCENT.into_inner();
    zoom(ctx, f32::from(settings.zoom_percent.clamp(least, most)) / 100.0);
    let animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
    if ctx.global_style().animation_time != animation_time {
        ctx.all_styles_mut(|style| style.animation_time = animation_time);
    }
}

/// Applies the player's zoom, `chosen`, on top of a zoom that follows the window's size in steps.
///
/// In a window that is too small for the layout, everything shrinks to fit. In one that is larger than at the first
/// start, text grows with the art, though more slowly, and only as far as the layout still fits.
fn zoom(ctx: &Context, chosen: f32) {
    const STEP: f32 = 0.05;
    let id = Id::unique("zoom");
    let size = ctx.viewport_rect().size() * ctx.zoom_factor();
    if ctx.data(|data| data.get_temp(id)).unwrap_or(1.0) < chosen {
        make_room(ctx, size, chosen);
    }
    ctx.data_mut(|data| data.insert_temp(id, chosen));
    let growth = (size / OPENING_SIZE).min_elem().max(1.0).powf(0.7);
    let in_steps = |factor: f32| (factor / STEP + 0.01).floor() * STEP;
    let most = in_steps((size / SMALLEST_SIZE).min_elem());
    let least = in_steps((SMALLEST_WINDOW / SMALLEST_SIZE).min_elem());
    ctx.set_zoom_factor(if most < 1.0 {
        chosen * most.max(least)
    } else if growth < 1.0 + STEP {
        chosen
    } else {
        (chosen * in_steps(growth)).min(most).max(chosen)
    });
}

/// Grows the window as far as the layout needs at a zoom of `factor` and the screen allows. `size` is the window's
/// present size without zoom.
fn make_room(ctx: &Context, size: Vec2, factor: f32) {
    const SHARE_OF_SCREEN: f32 = 0.92;
    if let Some(screen) = ctx.input(|input| input.viewport().monitor_size) {
        let wanted = (SMALLEST_SIZE * factor).min(screen * ctx.zoom_factor() * SHARE_OF_SCREEN).max(size);
        if wanted != size {
            ctx.send_viewport_cmd(egui::ViewportCommand::InnerSize(wanted / ctx.zoom_factor()));
        }
    }
}

/// Recolours one of egui's themes with a palette.
fn visuals(mut visuals: Visuals, palette: &Palette) -> Visuals {
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.card, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.control, Stroke::new(1.0, palette.line)),
        (&mut widgets.hovered, palette.hovered, Stroke::new(1.0, palette.weak)),
        (&mut widgets.active, palette.hovered, Stroke::new(1.0, palette.accent)),
        (&mut widgets.open, palette.hovered, Stroke::new(1.0, palette.line)),
    ] {
        // Scroll bars take this fill, and must stand out from their track.
        widget.bg_fill = fill.lerp_to_gamma(palette.weak, 0.3);
        widget.weak_bg_fill = fill;
        widget.bg_stroke = outline;
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = CONTROL_RADIUS.into();
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.accent);
    visuals.panel_fill = palette.card;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.backdrop;
    visuals.faint_bg_color = palette.control;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CARD_RADIUS.into();
    visuals.hyperlink_color = palette.accent;
    visuals.weak_text_color = Some(palette.weak);
    visuals.warn_fg_color = palette.accent;
    visuals.error_fg_color = palette.bad;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.accent;
    visuals
}
