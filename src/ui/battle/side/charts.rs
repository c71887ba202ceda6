//! The battle's three graphs.

use eframe::egui::{CursorIcon, PointerButton, Response, Role, Ui, WidgetInfo};
use egui_plot::{
    Bar, BarChart, GridInput, GridMark, HoverPosition, Line, LineStyle, MarkerShape, Plot, PlotPoint, Points, VLine,
};

use crate::battle::Odds;
use crate::battle::advice::outlook::Chances;
use crate::ui::style::theme::palette;
use crate::words::{percent_to, tr};

/// A graph that can be read, but not zoomed or dragged.
fn plot<'a>(ui: &Ui, name: &str, height: f32, label: impl Fn(PlotPoint) -> String + 'a) -> Plot<'a> {
    let still = Plot::new(name).allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
    still
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .height(height)
        .grid_color(palette(ui).line)
        .x_grid_spacer(whole_marks)
        .label_formatter(move |hover| match hover {
            HoverPosition::NearDataPoint { position, .. } => Some(label(*position)),
            HoverPosition::Elsewhere { .. } => None,
        })
}

/// Gives a graph its name for screen readers.
fn name(graph: &Response, name: &str) {
    graph.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
}

/// A few grid marks at round whole numbers.
fn whole_marks(input: GridInput) -> Vec<GridMark> {
    const MOST_MARKS: f64 = 6.0;
    let (first, last) = input.bounds;
    let steps = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0];
    let step = steps.into_iter().find(|step| (last - first) / step <= MOST_MARKS).unwrap_or(1000.0);
    let marks = (first / step).ceil() as i32..=(last / step).floor() as i32;
    marks.map(|mark| GridMark { value: f64::from(mark) * step, step_size: last - first }).collect()
}

/// Marks a graph's vertical axis at 0, 50 and 100%.
fn in_percent(plot: Plot<'_>) -> Plot<'_> {
    let marks = |_| [0.0, 50.0, 100.0].map(|value| GridMark { value, step_size: 1000.0 }).to_vec();
    plot.y_grid_spacer(marks).y_axis_formatter(|mark, _| percent_to(0, mark.value / 100.0)).y_axis_min_width(36.0)
}

const PERCENT_RANGE: std::ops::RangeInclusive<f64> = -12.0..=112.0;

/// A battle's odds over time, which is counted in actions.
pub struct Course {
    /// The chances that are known so far, each with the number of actions before it.
    pub chances: Vec<(usize, Chances)>,
    /// The number of actions before each round.
    pub rounds: Vec<usize>,
    /// The moments just after the costliest choices.
    pub mistakes: Vec<usize>,
    /// The number of actions in effect.
    pub played: usize,
    /// The number of actions, undone ones included.
    pub turns: usize,
}

/// Shows the chance to win over a battle, and returns the number of actions at a point that was clicked.
pub fn chance(ui: &mut Ui, course: &Course) -> Option<usize> {
    const MOST_ROUND_MARKS: usize = 8;
    let &Course { ref chances, ref rounds, ref mistakes, played, turns } = course;
    let colours = palette(ui);
    let height = (ui.available_height() * 0.28).clamp(84.0, 220.0);
    let round_at = |turn: f64| rounds.partition_point(|&start| start as f64 <= turn + 0.5);
    let points = |rate: fn(&Chances) -> f64, is_wanted: &dyn Fn(usize) -> bool| -> Vec<[f64; 2]> {
        let wanted = chances.iter().filter(|(turn, _)| is_wanted(*turn));
        wanted.map(|(turn, chances)| [*turn as f64, 100.0 * rate(chances)]).collect()
    };
    let marks = |_| {
        // Late rounds are short, so marks are thinned out by their distance.
        let mut starts = rounds.clone();
        starts.dedup_by(|later, kept| *later - *kept < turns.div_ceil(MOST_ROUND_MARKS));
        starts.into_iter().map(|start| GridMark { value: start as f64, step_size: 10_000.0 }).collect()
    };
    let plot = plot(ui, "chance", height, |point| {
        tr!(battle_odds::chance_point, round = round_at(point.x), chance = percent_to(0, point.y / 100.0))
    });
    let plot = in_percent(plot).x_grid_spacer(marks).x_axis_formatter(|mark, _| round_at(mark.value).to_string());
    let shown = plot.show(ui, |plot| {
        let width = turns.max(12) as f64;
        plot.set_plot_bounds_x(-0.04 * width..=1.04 * width);
        plot.set_plot_bounds_y(PERCENT_RANGE);
        let good_play: fn(&Chances) -> f64 = |now| now.good_play;
        let script: fn(&Chances) -> f64 = |now| now.script;
        plot.line(
            Line::new("", points(good_play, &|_| true)).color(colours.accent).width(2.0).fill(0.0).fill_alpha(0.12),
        );
        plot.line(
            Line::new("", points(script, &|_| true))
                .color(colours.text)
                .width(1.5)
                .style(LineStyle::Dashed { length: 4.0 }),
        );
        for (rate, colour) in [(script, colours.text), (good_play, colours.accent)] {
            plot.points(Points::new("", points(rate, &|turn| turn == played)).color(colour).radius(3.5));
        }
        let blunders = points(good_play, &|turn| mistakes.contains(&turn));
        plot.points(Points::new("", blunders).color(colours.bad).shape(MarkerShape::Down).radius(7.0));
        plot.pointer_coordinate()
    });
    let graph = shown.response.on_hover_cursor(CursorIcon::PointingHand);
    name(&graph, tr!(battle_odds::chance_graph));
    if !graph.clicked_by(PointerButton::Primary) {
        return None;
    }
    shown.inner.map(|point| (point.x.round().max(0.0) as usize).min(turns))
}

/// Shows a histogram of how many rounds the simulated battles lasted.
pub fn rounds(ui: &mut Ui, odds: &Odds, height: f32) {
    let colour = palette(ui).accent;
    let lasted = odds.rounds.iter().enumerate().filter(|(_, battles)| **battles > 0);
    let shares: Vec<[f64; 2]> =
        lasted.map(|(rounds, &battles)| [rounds as f64, 100.0 * battles as f64 / odds.battles as f64]).collect();
    let plot = plot(ui, "rounds", height, |_| String::new()).show_axes([true, false]).show_grid(false);
    let shown = plot.show(ui, |plot| {
        let (first, last) = shares.first().zip(shares.last()).map_or((1.0, 10.0), |(first, last)| (first[0], last[0]));
        plot.set_plot_bounds_x(first - 1.5..=last + 1.5);
        plot.set_plot_bounds_y(0.0..=1.1 * shares.iter().map(|share| share[1]).fold(1.0, f64::max));
        let bars = shares.iter().map(|&[rounds, share]| Bar::new(rounds, share).width(0.8).fill(colour)).collect();
        let label = Box::new(|bar: &Bar, _: &BarChart| {
            tr!(battle_odds::rounds_bar, rounds = bar.argument as u32, share = percent_to(1, bar.value / 100.0))
        });
        plot.bar_chart(BarChart::new("", bars).color(colour).element_formatter(label));
    });
    name(&shown.response, tr!(battle_odds::rounds_graph));
}

/// Shows the win rate for each number of Borg from 1, with a line at the present number, `borg`.
pub fn by_borg(ui: &mut Ui, rates: &[f64], borg: usize, height: f32) {
    let colours = palette(ui);
    let points: Vec<[f64; 2]> = rates.iter().zip(1..).map(|(rate, borg)| [f64::from(borg), 100.0 * rate]).collect();
    let plot = plot(ui, "by borg", height, |point| {
        tr!(battle_odds::win_rate_point, count = point.x as u32, chance = percent_to(0, point.y / 100.0))
    });
    let shown = in_percent(plot).show_grid([false, true]).show(ui, |plot| {
        plot.set_plot_bounds_x(0.5..=1.04 * rates.len().max(borg) as f64 + 0.5);
        plot.set_plot_bounds_y(PERCENT_RANGE);
        plot.vline(VLine::new("", borg as f64).color(colours.weak));
        plot.line(Line::new("", points.clone()).color(colours.accent).width(2.0));
        plot.points(Points::new("", points).color(colours.accent).radius(3.0));
    });
    name(&shown.response, tr!(battle_odds::win_rate_graph));
}
