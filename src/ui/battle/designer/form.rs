//! The designer's fields, which hold the text as it was typed, and the battle that they describe.

use eframe::egui::{Grid, Ui};

use crate::Random;
use crate::battle::{Class, Encounter, Lineup, ListedBorg, Member, Party, Setup, Span};
use crate::ui::style::theme::GAP;
use crate::ui::widgets;
use crate::ui::widgets::{field, number, weak};
use crate::words::tr;

struct HeroFields {
    hero: Class,
    takes_part: bool,
    health: String,
    points: String,
}

pub struct Form {
    borg: String,
    /// A range from which each Borg's health is drawn, or a list with the health and kind of each.
    health: String,
    hit: String,
    heroes: [HeroFields; 3],
    has_open_dice: bool,
    /// The name of a design with open dice.
    name: String,
    pub seed: String,
}

impl Form {
    pub fn of(setup: Setup) -> Self {
        let hero_fields = |hero| {
            let member = setup.party().members().find(|member| member.hero == hero);
            let Member { health, points, .. } = member.unwrap_or(Member::fresh(hero));
            HeroFields { hero, takes_part: member.is_some(), health: health.to_string(), points: points.to_string() }
        };
        let mut form = Self {
            borg: String::new(),
            health: String::new(),
            hit: String::new(),
            heroes: Class::ALL.map(hero_fields),
            has_open_dice: false,
            name: tr!(battle_designer::suggested_name).to_owned(),
            seed: Random::fresh_seed().to_string(),
        };
        form.set(setup.encounter());
        if let Some(lineup) = setup.lineup() {
            form.health = ListedBorg::write_list(&lineup.borg());
        }
        if let Setup::Designed(design) = setup {
            form.has_open_dice = true;
            form.name = design.name().unwrap_or_default().to_owned();
            form.seed = design.seed.to_string();
        }
        form
    }

    pub fn set(&mut self, encounter: Encounter) {
        self.borg = encounter.borg().to_string();
        self.health = encounter.health().to_string();
        self.hit = encounter.hit().to_string();
    }

    /// Whether the health field holds a list, and not a range.
    fn is_listed(&self) -> bool {
        self.health.trim().contains([',', ';', ' ', ':']) && self.health.parse::<Span>().is_err()
    }

    fn has_kinds(&self) -> bool {
        matches!(self.hidden_setup(), Ok(Setup::Listed(lineup)) if lineup.start().has_kinds())
    }

    /// The battle as it is with hidden dice.
    pub fn hidden_setup(&self) -> Result<Setup, String> {
        let span = |text: &str| text.parse::<Span>().map_err(|error| error.to_string());
        if !self.is_listed() {
            let encounter = Encounter::new(
                number(tr!(battle_designer::borg_count_subject), &self.borg)?,
                span(&self.health)?,
                span(&self.hit)?,
            );
            return Ok(Setup::Rolled(encounter.map_err(|error| error.to_string())?, self.party()?));
        }
        let borg = ListedBorg::parse_list(&self.health).map_err(|error| error.to_string())?;
        Ok(Setup::Listed(Lineup::of(self.party()?, &borg, span(&self.hit)?).map_err(|error| error.to_string())?))
    }

    /// The setup and the seed of the battle, or else what is wrong with them.
    pub fn battle(&self) -> Result<(Setup, u64), String> {
        let setup = self.hidden_setup()?;
        let seed = number(tr!(battle_designer::seed_subject), &self.seed)?;
        if !self.has_open_dice {
            return Ok((setup, seed));
        }
        let design = setup.with_open_dice(seed).map_err(|error| error.to_string())?;
        Ok((Setup::Designed(design.named(&self.name).map_err(|error| error.to_string())?), seed))
    }

    fn party(&self) -> Result<Party, String> {
        let member = |HeroFields { hero, health, points, .. }: &HeroFields| {
            let health = number(&tr!(battle_designer::health_subject, hero = hero.to_string()), health)?;
            let points =
                number(&tr!(battle_designer::skill_subject, hero = hero.to_string(), skill = hero.skill()), points)?;
            Ok(Member::new(*hero, health, points))
        };
        let members = self.heroes.iter().filter(|fields| fields.takes_part).map(member);
        Party::try_from(members.collect::<Result<Vec<Member>, String>>()?).map_err(|error| error.to_string())
    }

    /// Shows who takes part, and whether the dice are open.
    pub fn show_choices(&mut self, ui: &mut Ui) {
        ui.label(tr!(battle_designer::heroes));
        for fields in &mut self.heroes {
            widgets::checkbox(ui, &mut fields.takes_part, &fields.hero.to_string());
        }
        ui.add_space(24.0);
        let has_kinds = self.has_kinds();
        self.has_open_dice |= has_kinds;
        ui.add_enabled_ui(!has_kinds, |ui| {
            widgets::checkbox(ui, &mut self.has_open_dice, tr!(battle_designer::open_dice))
        })
        .inner
        .on_hover_text(tr!(battle_designer::open_dice_tip))
        .on_disabled_hover_text(tr!(battle_designer::open_dice_forced_tip));
        if self.has_open_dice {
            ui.add_space(GAP);
            ui.label(tr!(battle_designer::name));
            field(ui, tr!(battle_designer::name_field), &mut self.name, 170.0, "");
        }
    }

    pub fn show_borg(&mut self, ui: &mut Ui) {
        const WIDTH: f32 = 130.0;
        let is_listed = self.is_listed();
        if is_listed && let Ok(borg) = ListedBorg::parse_list(&self.health) {
            self.borg = borg.len().to_string();
        }
        let rows = [
            (tr!(battle_designer::borg_count), &mut self.borg),
            (tr!(battle_designer::borg_health), &mut self.health),
            (tr!(battle_designer::borg_damage), &mut self.hit),
        ];
        Grid::new("values").min_col_width(20.0).show(ui, |ui| {
            for (name, text) in rows {
                widgets::stepper(ui, name, text, WIDTH);
                ui.end_row();
            }
        });
        weak(ui, if is_listed { tr!(battle_designer::list_help) } else { tr!(battle_designer::range_help) });
    }

    pub fn show_heroes(&mut self, ui: &mut Ui) {
        Grid::new("heroes").min_col_width(20.0).show(ui, |ui| {
            for HeroFields { hero, health, points, .. } in self.heroes.iter_mut().filter(|fields| fields.takes_part) {
                ui.label(hero.to_string());
                ui.horizontal(|ui| {
                    field(ui, &tr!(battle_designer::health_field, hero = hero.to_string()), health, 42.0, "");
                    ui.label(tr!(battle_designer::health_unit));
                    field(
                        ui,
                        &tr!(battle_designer::skill_field, hero = hero.to_string(), skill = hero.skill()),
                        points,
                        26.0,
                        "",
                    );
                    ui.label(hero.skill());
                });
                ui.end_row();
            }
        });
    }
}
