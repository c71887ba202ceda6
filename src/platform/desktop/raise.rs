//! Brings the window before the player.

use eframe::egui::{Context, Event, UserAttentionType, ViewportCommand};

/// Restores and focuses the window. Wayland lets no window take the focus, so the window also asks for attention.
pub fn raise(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    if !ctx.input(|input| input.focused) {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
    }
}

/// Stops asking for attention once the window has the focus. X11 would leave it marked as urgent for good.
pub fn end_call_for_attention(ctx: &Context) {
    if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Reset));
    }
}
