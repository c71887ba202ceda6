//! Dark or light, as the desktop portal has it. winit reports no theme on Linux.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

use crate::jobs::Workers;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// With no portal, the system's theme stays dark.
pub fn follow_portal_theme(ctx: &Context, workers: &Workers) {
    // Long enough for a running portal, so that a light desktop gets no dark first frame.
    const PATIENCE: Duration = Duration::from_millis(150);
    let (ctx, (is_read, first_answer)) = (ctx.clone(), mpsc::channel());
    workers.start_thread("system theme", move || _ = listen(&ctx, is_read));
    first_answer.recv_timeout(PATIENCE).ok();
}

fn listen(ctx: &Context, is_read: Sender<()>) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    if let Ok(scheme) = portal.call("Read", &SETTING) {
        apply(ctx, &scheme);
    }
    is_read.send(()).ok();
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

fn apply(ctx: &Context, scheme: &OwnedValue) {
    // GNOME's light style is "no preference".
    const PREFER_DARK: u32 = 1;
    let theme = if scheme.downcast_ref() == Ok(PREFER_DARK) { Theme::Dark } else { Theme::Light };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}
