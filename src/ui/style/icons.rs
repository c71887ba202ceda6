//! Small icons, which are painted because the font has none.

use eframe::egui::{Atom, Color32, Sense, Ui, Vec2};

use super::sketch::Sketch;

const SIZE: Vec2 = Vec2::splat(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Step,
    Skip,
    First,
    Previous,
    Next,
    Last,
    Up,
    Down,
    Play,
    Pause,
    Bulb,
    Enlarge,
    Plus,
    Minus,
    Copy,
    More,
    Tick,
    Cross,
    Question,
    Star,
    Warning,
    Folder,
    House,
    Egg,
    Sword,
    Pegs,
}

impl Icon {
    /// The icon as part of a button's face, in the colour of the button's text.
    pub fn atom(self) -> Atom<'static> {
        Atom::paint(SIZE, move |ui, args| self.paint(Sketch::within(ui.painter(), args.rect), args.fallback_text_color))
    }

    /// Adds the icon to `ui` as a widget of its own.
    pub fn show(self, ui: &mut Ui, colour: Color32) {
        let (rect, _) = ui.allocate_exact_size(SIZE, Sense::hover());
        self.paint(Sketch::within(ui.painter(), rect), colour);
    }

    /// Paints the icon so that it fills the sketch.
    pub fn paint(self, sketch: Sketch, colour: Color32) {
        let line = |points: &[[f32; 2]]| sketch.line(points, 12.0, colour);
        match self {
            Self::Undo => {
                line(&[[30., 36.], [62., 36.], [78., 43.], [85., 59.], [78., 75.], [62., 82.], [36., 82.]]);
                sketch.shape(&[[4., 36.], [38., 8.], [38., 64.]], colour);
            }
            Self::Redo => Self::Undo.paint(sketch.mirrored(true), colour),
            Self::Step => {
                sketch.shape(&[[14., 12.], [68., 50.], [14., 88.]], colour);
                sketch.block([70., 12.], [85., 88.], colour);
            }
            Self::Skip => {
                for x in [6., 50.] {
                    sketch.shape(&[[x, 16.], [x + 46., 50.], [x, 84.]], colour);
                }
            }
            Self::First => Self::Last.paint(sketch.mirrored(true), colour),
            Self::Previous => Self::Next.paint(sketch.mirrored(true), colour),
            Self::Next => line(&[[34., 14.], [70., 50.], [34., 86.]]),
            Self::Last => {
                line(&[[18., 14.], [54., 50.], [18., 86.]]);
                line(&[[80., 12.], [80., 88.]]);
            }
            Self::Up => {
                line(&[[20., 44.], [50., 14.], [80., 44.]]);
                line(&[[50., 18.], [50., 88.]]);
            }
            Self::Play => sketch.shape(&[[20., 8.], [88., 50.], [20., 92.]], colour),
            Self::Pause => {
                for x in [20., 58.] {
                    sketch.block([x, 12.], [x + 22., 88.], colour);
                }
            }
            Self::Bulb => {
                sketch.ring([50., 38.], 26., 11., colour);
                sketch.block([36., 66.], [64., 80.], colour);
                sketch.block([41., 86.], [59., 97.], colour);
            }
            Self::Enlarge => {
                line(&[[56., 12.], [88., 12.], [88., 44.]]);
                line(&[[12., 56.], [12., 88.], [44., 88.]]);
                line(&[[16., 84.], [84., 16.]]);
            }
            Self::Plus => {
                Self::Minus.paint(sketch, colour);
                line(&[[50., 12.], [50., 88.]]);
            }
            Self::Minus => line(&[[12., 50.], [88., 50.]]),
            Self::Copy => {
                sketch.line(&[[10., 66.], [10., 8.], [64., 8.]], 10., colour);
                sketch.line(&[[32., 30.], [88., 30.], [88., 92.], [32., 92.], [32., 26.]], 10., colour);
            }
            Self::More => {
                for x in [14., 50., 86.] {
                    sketch.disc([x, 50.], 10., colour);
                }
            }
            Self::Tick => sketch.line(&[[12., 54.], [39., 80.], [89., 22.]], 16., colour),
            Self::Cross => {
                for [a, b] in [[18., 82.], [82., 18.]] {
                    sketch.line(&[[a, 18.], [b, 82.]], 16., colour);
                }
            }
            Self::Question => {
                sketch.line(
                    &[[28., 30.], [35., 15.], [51., 9.], [67., 15.], [73., 30.], [66., 43.], [51., 53.], [50., 66.]],
                    14.,
                    colour,
                );
                sketch.disc([50., 88.], 9., colour);
            }
            Self::Star => {
                let tips = [[50., 2.], [98., 38.], [80., 94.], [20., 94.], [2., 38.]];
                let notches = [[36., 34.], [64., 34.], [73., 60.], [50., 76.], [27., 60.]];
                for tip in 0..5 {
                    sketch.shape(&[tips[tip], notches[(tip + 1) % 5], notches[(tip + 3) % 5], notches[tip]], colour)
                }
            }
            Self::Warning => {
                sketch.ring([50., 50.], 43., 10., colour);
                line(&[[50., 24.], [50., 57.]]);
                sketch.disc([50., 73.], 8., colour);
            }
            Self::Folder => {
                sketch.shape(&[[4., 14.], [38., 14.], [50., 30.], [4., 30.]], colour);
                sketch.block([4., 28.], [96., 86.], colour);
            }
            Self::Down => line(&[[20., 38.], [50., 68.], [80., 38.]]),
            Self::House => {
                sketch.shape(&[[50., 4.], [98., 50.], [2., 50.]], colour);
                sketch.block([16., 48.], [41., 94.], colour);
                sketch.block([59., 48.], [84., 94.], colour);
                sketch.block([40., 48.], [60., 62.], colour);
            }
            Self::Egg => {
                sketch.oval([50., 50.], [32., 47.], colour);
                sketch.disc([50., 62.], 36., colour);
            }
            Self::Sword => {
                sketch.shape(&[[96., 4.], [92., 26.], [40., 74.], [26., 60.], [74., 8.]], colour);
                line(&[[14., 50.], [50., 86.]]);
                line(&[[32., 68.], [8., 92.]]);
            }
            Self::Pegs => {
                for peg in [[50., 16.], [16., 50.], [84., 50.], [50., 84.]] {
                    sketch.disc(peg, 16., colour);
                }
                sketch.disc([50., 50.], 7., colour);
            }
        }
    }
}
