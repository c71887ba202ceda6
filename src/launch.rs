//! Puts the window together from the data folder and the desktop, or says plainly why it cannot.

use std::panic;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Context, ViewportBuilder};

use crate::cli::WindowRequest;
use crate::platform::console::print_error;
use crate::platform::desktop::{HandOver, Placement, PlacementKeeper};
use crate::platform::dialogs::FileDialogs;
use crate::platform::sound::Speaker;
use crate::platform::threads::{Workers, panic_message};
use crate::platform::{clock, desktop, dialogs};
use crate::save::autosave;
use crate::save::autosave::Autosaver;
use crate::session::{Session, SessionAction};
use crate::ui::{App, OPENING_SIZE, Options, SMALLEST_WINDOW};
use crate::words::tr;

/// Hands the request over to a running window, or else runs a window until it is closed.
pub fn open_window(WindowRequest { files, wants_new_window }: WindowRequest) -> ExitCode {
    let data_folder = autosave::default_folder();
    let hand_over = data_folder.as_deref().and_then(|folder| HandOver::new(folder).ok());
    if !wants_new_window && hand_over.as_ref().is_some_and(|hand_over| hand_over.offer(&files, HandOver::TIMEOUT)) {
        print_error("handed over to the window that is open; --new-window opens a second one");
        return ExitCode::SUCCESS;
    }
    // The window may fail before the player's choice of language has been read.
    desktop::system_language().put_to_use();
    // Some system libraries report their own absence by a panic, which must not be shown as one.
    let opened = Arc::new(AtomicBool::new(false));
    let usual_hook = panic::take_hook();
    let opened_for_hook = Arc::clone(&opened);
    panic::set_hook(Box::new(move |info| {
        if opened_for_hook.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let cause = match panic::catch_unwind(|| run(files, data_folder, hand_over, &opened)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(payload) => panic_message(payload.as_ref()),
    };
    desktop::report(|| {
        if opened.load(Ordering::Relaxed) {
            tr!(window_failure::closed_on_fault, cause)
        } else {
            tr!(window_failure::cannot_open, needs = desktop::needs(), cause)
        }
    });
    ExitCode::FAILURE
}

/// Makes the window and runs it. `opened` is set once the window exists, which tells a later fault from a failed start.
fn run(
    files: Vec<PathBuf>,
    data_folder: Option<PathBuf>,
    hand_over: Option<HandOver>,
    opened: &AtomicBool,
) -> eframe::Result {
    let placement = Placement::read(data_folder.as_deref(), OPENING_SIZE);
    let viewport = placement
        .apply(ViewportBuilder::default(), SMALLEST_WINDOW)
        .with_app_id("parlour")
        .with_drag_and_drop(true)
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("ui/assets/parlour.png")).unwrap_or_default());
    let create: eframe::AppCreator = Box::new(|creation| {
        opened.store(true, Ordering::Relaxed);
        let ctx = &creation.egui_ctx;
        let mut app = resumed_app(
            ctx,
            Options {
                data_folder: data_folder.clone(),
                documents: dialogs::usual_folder(),
                files,
                today: None,
                system_language: desktop::system_language(),
            },
        );
        let workers = app.workers().clone();
        if let Some(window) = creation.winit_window() {
            app.placement = Some(PlacementKeeper::new(Arc::clone(window), placement, data_folder));
            app.use_dialogs(FileDialogs { parent: Arc::clone(window), workers: workers.clone() });
        }
        app.later_starts = hand_over.map(|hand_over| hand_over.listen(&workers));
        app.speaker = Speaker::start(&workers);
        clock::wake_on_new_days(&workers);
        desktop::listen(ctx, app.quit_signal(), &workers);
        Ok(Box::new(app))
    });
    let event_loop_builder: Option<eframe::EventLoopBuilderHook> = Some(Box::new(desktop::leave_quit_to_parlour));
    eframe::run_native("Parlour", eframe::NativeOptions { viewport, event_loop_builder, ..Default::default() }, create)
}

/// The app with the session that the data folder holds, or with a fresh one that is not kept if there is no folder.
pub fn resumed_app(ctx: &Context, options: Options) -> App {
    let waker = ctx.clone();
    let workers = Workers::new(move || waker.request_repaint());
    // The notices about the autosave are worded while it is read.
    let chosen = options.data_folder.as_deref().and_then(|folder| autosave::own_settings(folder).chosen_language());
    chosen.unwrap_or(options.system_language).put_to_use();
    let Some(mut resumed) = options.data_folder.as_deref().map(autosave::resume) else {
        return App::new(ctx, Session::default(), Autosaver::off(&workers), &workers, options);
    };
    // The date is not stored, so it is no reason to write the autosave.
    resumed.session.apply(SessionAction::NoteDate(options.today.unwrap_or_else(clock::today))).ok();
    let autosaver = Autosaver::new(resumed.store, resumed.is_on_disk.then(|| resumed.session.clone()), &workers);
    let mut app = App::new(ctx, resumed.session, autosaver, &workers, options);
    app.tell_of_data_folder(resumed.notices, resumed.adopted);
    app
}
