use eframe::egui::{Event, Key, Modifiers};
use parlour::Unwatched;
use parlour::peg::solver::{Target, solve};
use parlour::peg::{BoardType, Hole};
use parlour::session::Tab;

use super::player::Player;

fn moves_played(player: &Player) -> Vec<usize> {
    player.session().table().boards().iter().map(|board| board.game.moves().len()).collect()
}

#[test]
fn a_board_is_won_by_clicks_and_drags_while_the_others_stand() {
    let mut player = Player::at(Tab::Pegs);
    assert!(player.says("Pegs on all boards: 164"));
    let start = BoardType::Triangle.position();
    for (index, jump) in solve(&start, Target::goal_of(&start), &Unwatched).moves.into_iter().enumerate() {
        if index % 2 == 0 {
            player.jump(5, &jump.to_string());
        } else {
            let at = |hole: Hole| player.find(&format!("Board 5 {hole} ")).rect().center();
            player.drag(at(jump.from), at(jump.to));
        }
    }
    assert_eq!(moves_played(&player), [0, 0, 0, 0, 13]);
    assert!(player.says("Perfect: 1 peg, in the goal hole"));
    assert!(player.says("Your best: the goal in"));
    assert!(!player.says("with help"));
    player.clicks(&["Close the result", "Undo", "1.  "]);
    assert_eq!(moves_played(&player)[4], 1);
    for _ in 0..6 {
        player.ctrl(Key::Z);
    }
    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(moves_played(&player)[4], 1);
}

#[test]
fn a_board_is_won_by_keyboard_alone() {
    let mut player = Player::at(Tab::Coop);
    player.ctrl(Key::Num3);
    for key in [Key::PageUp, Key::ArrowDown] {
        player.press(key);
    }
    let cursor = |player: &Player| -> Hole {
        player
            .words()
            .iter()
            .find_map(|words| words.strip_prefix("Board 5, cursor on ")?.split(' ').next()?.parse().ok())
            .unwrap()
    };
    for jump in solve(&BoardType::Triangle.position(), None, &Unwatched).moves {
        for hole in [jump.from, jump.to] {
            for _ in 0..10 {
                match cursor(&player) {
                    at if at.row != hole.row => {
                        player.press(if at.row < hole.row { Key::ArrowDown } else { Key::ArrowUp })
                    }
                    at if at != hole => {
                        player.press(if at.column < hole.column { Key::ArrowRight } else { Key::ArrowLeft })
                    }
                    _ => break,
                }
            }
            player.press(Key::Enter);
        }
    }
    assert_eq!(player.board(5).game.pegs(), 1);
}

#[test]
fn enter_starts_the_game_that_the_dialog_offers() {
    let mut player = Player::at(Tab::Pegs);
    player.ctrl(Key::T);
    player.sees("From D4");
    player.press(Key::Enter);
    assert_eq!(player.board(6).title, "English");
}

#[test]
fn a_screen_reader_can_press_holes() {
    let mut player = Player::at(Tab::Pegs);
    for name in ["Board 4 D2 peg", "Board 4 D4 empty, goal"] {
        player.find(name).click_accesskit();
        player.frames();
    }
    assert_eq!(moves_played(&player), [0, 0, 0, 1, 0]);
}

#[test]
fn the_computer_steps_and_wins_all_five() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Computer", "One move on all boards"]);
    player.until(|player| moves_played(player) == [1; 5]);
    player.click("Compare two boards");
    assert!(player.says("French has 8 pegs fewer."));
    assert!(player.says("1. Triangle"));
    player.clicks(&["Computer", "Instant", "Computer", "All boards to the end"]);
    player.sees("Pegs on all boards: 5");
    for _ in 0..10 {
        player.frames();
    }
    assert!(player.says("with help"));
    assert!(
        player.find(&format!("{}.  ", player.board(1).game.chains())).rect().bottom()
            < player.find("Analysis").rect().top()
    );
}

#[test]
fn the_status_the_coach_and_the_review_follow_a_lost_game() {
    let mut player = Player::analysing(Tab::Pegs);
    player.jump(4, "D2-D4 D5-D3 B4-D4");
    player.sees("This game can be won.");
    player.jump(4, "D3-D5");
    player.sees("This game can no longer be won. From here, the fewest you can leave is 2 pegs.");
    player.click("Status");
    assert!(!player.says("be won"));
    player.clicks(&["Status", "Computer", "Plays simply", "Computer", "Instant", "Computer", "Play to the end"]);
    player.sees("Move 4, D3-D5, lost the game.");
    player.click("Undo my mistake");
    player.sees("Hint: ");
    assert_eq!(moves_played(&player)[3], 3);
    player.click("Coach");
    player.sees("D3-D5: loses");
    // The losing jumps come last, below the part of the list that the pointer can reach without scrolling.
    player.until(|player| player.window.state().is_idle());
    player.find("D3-D5: loses").click_accesskit();
    player.sees("Undo my mistake");
    player.click("Undo my mistake");
    player.until(|player| moves_played(player)[3] == 3);
}

#[test]
fn the_computer_does_not_follow_a_lost_line_after_an_undo() {
    let mut player = Player::analysing(Tab::Pegs);
    player.clicks(&["Status", "Computer", "Instant"]);
    player.choose_board(4);
    player.paste("D2-D4 D5-D3 B4-D4 D3-D5");
    player.press(Key::P);
    player.until(|player| player.board(4).game.is_over());
    for _ in 0..27 {
        player.ctrl(Key::Z);
    }
    assert_eq!(moves_played(&player)[3], 3);
    player.press(Key::P);
    player.until(|player| player.board(4).game.is_over());
    assert_eq!(player.board(4).game.pegs(), 1);
}

#[test]
fn the_coach_counts_the_ways_and_the_solution_reaches_the_goal() {
    let mut player = Player::at(Tab::Pegs);
    player.choose_board(5);
    player.clicks(&["Analysis", "Coach"]);
    player.sees("A3-A1: 14,880 ways to win");
    player.click("Aim for goal");
    player.sees("A3-A1: 3,408 ways to win");
    player.clicks(&["Coach", "Shortest"]);
    player.sees("This line ends in 10 chains. None from here is shorter.");
    player.clicks(&["Play it", "10.  "]);
    assert!(player.board(5).game.is_perfect());
    assert!(player.board(5).assisted);
}

#[test]
fn boards_are_added_changed_closed_and_taken_back() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Add board", "Type 5: Diamond"]);
    player.sees("One peg is impossible. The best finish is 2 pegs.");
    player.click("Start E3 peg");
    player.sees("From E3: one peg can be reached");
    player.click("Start the game");
    player.jump(6, "E5-E3");
    player.clicks(&["New game", "Square of any side"]);
    player.fill("Side: value", "5");
    player.sees("6 to 1,000, not 5");
    player.fill("Side: value", "7");
    player.sees("The best finish is 2 pegs.");
    player.click("Start the game");
    player.sees("Leave 2 pegs, the best finish here.");
    player.clicks(&["File", "Take back the last", "Board 6 menu", "Close board"]);
    assert_eq!(moves_played(&player).len(), 5);
    player.clicks(&["File", "Recently closed", "Diamond, 1 jump (closed)", "Board 6 menu", "Enlarge"]);
    assert_eq!(moves_played(&player)[5], 1);
    assert!(!player.says("Board 1 "));
}

#[test]
fn moves_are_typed_pasted_and_copied() {
    let mut player = Player::analysing(Tab::Pegs);
    player.paste("d1d, b2r\nA1-A3");
    assert!(player.says("move 3 (\"A1-A3\", line 2)"));
    assert_eq!(moves_played(&player)[0], 0);
    player.paste("d1d, b2r");
    player.fill("Moves to play", "c4 up");
    player.press(Key::Enter);
    player.clicks(&["Edit", "Copy in another form", "Copy moves"]);
    assert_eq!(player.clipboard, "D1-D3 B2-D2 C4-C2");
    player.send([Event::Copy]);
    let whole_game = player.clipboard.clone();
    player.clicks(&["Edit", "Copy in another form", "Copy position"]);
    let (game, grid) = (player.board(1).game.clone(), player.clipboard.clone());
    player.press(Key::PageDown);
    player.paste(&whole_game);
    player.until(|player| player.board(2).game == game);
    player.press(Key::PageDown);
    player.paste(&grid);
    player.until(|player| player.board(3).game.start() == game.position());
}

#[test]
fn a_large_board_zooms_and_names_only_the_holes_in_view() {
    let mut player = Player::at(Tab::Pegs);
    player.paste(&parlour::save::import::pegs::write_id(&parlour::peg::Shape::Square.position(300).unwrap()).unwrap());
    player.sees("89,999 pegs");
    assert!(!player.says("Board 1 EU151"));
    for _ in 0..5 {
        player.click("Zoom in on Board 1");
    }
    player.jump(1, "EU149-EU151");
    assert_eq!(moves_played(&player)[0], 1);
    assert!(!player.says("Board 1 A1 "));
    let before = player.find("Board 1 EU151").rect().center();
    player.drag(before, before + eframe::egui::vec2(40.0, 0.0));
    assert!(player.find("Board 1 EU151").rect().center().x > before.x + 15.0);
}
