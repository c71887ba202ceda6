//! Lays Home out, and says what each of its buttons leads to.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::game_card::{Door, GameCard};
use super::small_card::{SmallCard, WORDS_HEIGHT};
use crate::battle::{BorgKind, Mission, Setup};
use crate::coop::duel::Level;
use crate::peg::BoardType;
use crate::peg::puzzles::library;
use crate::peg::puzzles::library::Shelf;
use crate::session::{Board, DailyGame, Session, SessionAction, SessionEvent, Tab, TrainingWish, WayIn};
use crate::ui::board::thumbnail;
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::style::sketch::gradient;
use crate::ui::style::theme::{GAP, rgb};
use crate::ui::widgets::{area, cut_bottom, cut_top};
use crate::ui::{battle, coop, widgets};
use crate::words::tr;

/// In a larger window Home stays this size, in the middle.
const LARGEST: Vec2 = vec2(1240.0, 640.0);
const BUTTON_HEIGHT: f32 = 34.0;

/// The Home tab.
#[derive(Default)]
pub struct HomePanel {}

/// Shows training, today's two games and the expedition in a row. `suggests_training` makes training's button the gold one.
fn small_cards(ui: &mut Ui, row: Rect, suggests_training: bool, cx: &mut PanelContext) {
    let width = (row.width() - 3.0 * GAP) / 4.0;
    let place = |index: f32| row.with_max_x(row.left() + width).translate(vec2(index * (width + GAP), 0.0));
    let next = cx.analysis.training_puzzle(cx.session, TrainingWish::Next);
    let picture = |ui: &Ui, rect| next.iter().for_each(|next| thumbnail(ui, rect, next.game.start()));
    if SmallCard::training(cx.session, suggests_training).show(ui, place(0.0), picture, next.is_some())
        && let Some(next) = next
    {
        cx.act(SessionAction::play_puzzle(Board::clone(&next)));
    }
    let today = cx.session.today();
    let puzzle = cx.session.daily_puzzle(today);
    let picture = |ui: &Ui, rect| thumbnail(ui, rect, puzzle.game.start());
    if SmallCard::daily(DailyGame::Puzzle, cx.session).show(ui, place(1.0), picture, true) {
        cx.act(SessionAction::play_puzzle(puzzle));
    }
    let picture_of = |kind| move |ui: &Ui, rect| battle::poster::paint_one_borg(ui, rect, kind);
    if SmallCard::daily(DailyGame::Battle, cx.session).show(ui, place(2.0), picture_of(BorgKind::Drone), true) {
        cx.act(SessionAction::GoTo(WayIn::DailyBattle(today)));
    }
    if SmallCard::expedition(cx.session).show(ui, place(3.0), picture_of(BorgKind::Shield), true) {
        cx.act(SessionAction::GoTo(WayIn::Expedition));
        if cx.session.expedition_under_way().is_none() {
            cx.command(BattleCommand::Expedition);
        }
    }
}

fn lessons_done(session: &Session) -> usize {
    library::on_shelf(Shelf::Course).filter(|lesson| session.records().progress.has_done(&lesson.name)).count()
}

fn peg_poster(ui: &Ui, rect: Rect) {
    gradient(&ui.painter_at(rect), rect, rgb(0x17342B), rgb(0x245040));
    thumbnail(ui, rect.shrink(GAP), &BoardType::English.position());
}

/// The three games. `suggests_course` makes the course's button the gold one.
fn cards(session: &Session, suggests_course: bool) -> [GameCard; 3] {
    let records = session.records();
    let door = |way, label, caption: &str| Door { way, label, caption: caption.to_owned(), is_gold: false };
    let lessons = library::on_shelf(Shelf::Course).count();
    let course = |label, caption: &str| Door { is_gold: suggests_course, ..door(WayIn::Course, label, caption) };
    let first = match lessons_done(session) {
        0 => course(tr!(home::first_lesson), &tr!(home::lessons_to_do, lessons)),
        done if done < lessons => course(tr!(home::next_lesson), &tr!(home::lessons_done, done, lessons)),
        _ => door(WayIn::Tab(Tab::Pegs), tr!(home::table), tr!(home::table_caption)),
    };
    let puzzles = tr!(counts::puzzles, count = library::puzzles().len() - lessons);
    let missions = Mission::all().len();
    let is_won = |mission: &&'static Mission| records.battles.get(Setup::Mission(mission)).own.is_some();
    let mission = match Mission::all().iter().filter(is_won).count() {
        0 => door(WayIn::Missions, tr!(home::first_mission), &tr!(home::missions_to_do, missions)),
        won if won < missions => {
            door(WayIn::Missions, tr!(home::next_mission), &tr!(home::missions_won, won, missions))
        }
        _ => door(WayIn::Missions, tr!(home::missions), &tr!(home::all_missions_won, missions)),
    };
    let duels_won: usize = Level::ALL.into_iter().map(|level| records.duels.against(level).own[0] as usize).sum();
    let duels =
        if duels_won == 0 { tr!(home::duel_caption).to_owned() } else { tr!(home::duels_won, games = duels_won) };
    [
        GameCard {
            title: tr!(home::pegs_title),
            line: tr!(home::pegs_line),
            picture: peg_poster,
            doors: [first, door(WayIn::Library, tr!(home::library), &puzzles)],
        },
        GameCard {
            title: tr!(home::battle_title),
            line: tr!(home::battle_line),
            picture: battle::poster::paint,
            doors: [mission, door(WayIn::FullBattle, tr!(home::full_battle), tr!(home::full_battle_caption))],
        },
        GameCard {
            title: tr!(home::coop_title),
            line: tr!(home::coop_line),
            picture: coop::poster::paint,
            doors: [
                door(WayIn::PlayAThief, tr!(home::duel), &duels),
                door(WayIn::Tab(Tab::Coop), tr!(home::raid), tr!(home::raid_caption)),
            ],
        },
    ]
}

impl GamePanel for HomePanel {
    fn how_to_play(&self, _: &Session) -> &'static str {
        tr!(home::how_to_play)
    }

    fn keys(&self, _: &Session) -> Keys {
        Vec::new()
    }

    fn menus(&self, _: &Session) -> TabMenus {
        TabMenus::default()
    }

    fn update(&mut self, _: &mut PanelContext) {}

    fn follow(&mut self, _: SessionEvent, _: &PanelContext) {}

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let mut games = Rect::from_center_size(rect.center(), rect.size().min(LARGEST));
        let continuation = cx.session.continuation();
        let mut chosen = None;
        if let Some(continuation) = &continuation {
            let is_clicked = area(ui, cut_top(&mut games, BUTTON_HEIGHT), "continue", |ui| {
                ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
                let label = tr!(home::continue_game, game = continuation.description);
                ui.vertical_centered_justified(|ui| widgets::primary(ui, &label, true)).inner.clicked()
            });
            if is_clicked {
                chosen = Some(continuation.way);
            }
        }
        let today_height = (0.2 * games.height()).max(WORDS_HEIGHT + 3.0 * GAP);
        let today = cut_bottom(&mut games, today_height);
        let width = (games.width() - 2.0 * GAP) / 3.0;
        let mut place = games.with_max_x(games.left() + width);
        for card in cards(cx.session, continuation.is_none()) {
            chosen = card.show(ui, place).or(chosen);
            place = place.translate(vec2(width + GAP, 0.0));
        }
        let has_done_the_course = lessons_done(cx.session) == library::on_shelf(Shelf::Course).count();
        small_cards(ui, today, has_done_the_course && continuation.is_none(), cx);
        match chosen {
            // Once every mission is won there is no next one, so the player picks from the list.
            Some(WayIn::Missions) if cx.session.records().battles.next_mission().is_none() => {
                cx.act(SessionAction::GoTo(WayIn::Tab(Tab::Battle)));
                cx.command(BattleCommand::Missions);
            }
            Some(way) => cx.act(SessionAction::GoTo(way)),
            None => {}
        }
    }
}
