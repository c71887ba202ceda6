//! Follows the desktop portal's choice of dark or light, since winit reports no theme on Linux.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

use crate::platform::threads::Workers;

/// The namespace and the key of the portal's setting for dark or light.
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Starts a thread that keeps the system's theme in step with the portal. With no portal, that theme stays dark.
pub fn follow_portal_theme(ctx: &Context, workers: &Workers) {
    // This is long enough for a running portal to answer, so that a light desktop gets no dark first frame.
    const TIMEOUT: Duration = Duration::from_millis(150);
    let ctx = ctx.clone();
    let (is_read, first_answer) = mpsc::channel();
    workers.start_thread("system theme", move || {
        // A desktop without a portal is no fault, so the error is not shown.
        listen(&ctx, is_read).ok();
    });
    first_answer.recv_timeout(TIMEOUT).ok();
}

/// Applies the portal's setting, tells `is_read` so, and then applies each change for as long as the bus lasts.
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
