//! The designer's fields, which hold the text as it was typed, and the battle that they describe.

use eframe::egui::{Grid, Ui};

use crate::Random;
use crate::battle::{Class, Encounter, Lineup, Member, Party, Setup, Span, Visibility};
use crate::ui::widgets;
use crate::ui::widgets::{field, number, weak};

struct HeroFields {
    hero: Class,
    takes_part: bool,
    health: String,
    points: String,
}

pub struct Form {
    borg: String,
    /// A range from which each Borg's health is drawn, or a list with the health of each.
    health: String,
    hit: String,
    heroes: [HeroFields; 3],
    has_open_dice: bool,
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
            has_open_dice: matches!(setup, Setup::Designed(_, Visibility::Open)),
            seed: Random::fresh_seed().to_string(),
        };
        form.set(setup.encounter());
        if let Setup::Designed(lineup, _) = setup {
            form.health = lineup.borg_health().iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        }
        form
    }

    pub fn set(&mut self, encounter: Encounter) {
        self.borg = encounter.borg().to_string();
        self.health = encounter.health().to_string();
        self.hit = encounter.hit().to_string();
    }

    /// The entries of the health field, if it holds a list.
    fn listed_health(&self) -> Option<Vec<&str>> {
        let entries: Vec<&str> = self.health.split([',', ';', ' ']).filter(|entry| !entry.is_empty()).collect();
        (entries.len() > 1 && self.health.parse::<Span>().is_err()).then_some(entries)
    }

    /// The battle as it is with hidden dice.
    pub fn hidden_setup(&self) -> Result<Setup, String> {
        let span = |text: &str| text.parse::<Span>().map_err(|error| error.to_string());
        let Some(entries) = self.listed_health() else {
            let encounter =
                Encounter::new(number("the number of Borg", &self.borg)?, span(&self.health)?, span(&self.hit)?);
            return Ok(Setup::Rolled(encounter.map_err(|error| error.to_string())?, self.party()?));
        };
        let health =
            entries.iter().map(|entry| number("each Borg's health", entry)).collect::<Result<Vec<u32>, _>>()?;
        let lineup = Lineup::new(self.party()?, &health, span(&self.hit)?).map_err(|error| error.to_string())?;
        Ok(Setup::Designed(lineup, Visibility::Hidden))
    }

    /// The setup and the seed of the battle, or else what is wrong with them.
    pub fn battle(&self) -> Result<(Setup, u64), String> {
        let setup = self.hidden_setup()?;
        let seed = number("the seed", &self.seed)?;
        Ok((
            if self.has_open_dice { setup.with_open_dice(seed).map_err(|error| error.to_string())? } else { setup },
            seed,
        ))
    }

    fn party(&self) -> Result<Party, String> {
        let member = |HeroFields { hero, health, points, .. }: &HeroFields| {
            let health = number(&format!("the {hero}'s health"), health)?;
            let points = number(&format!("the {hero}'s {}", hero.skill()), points)?;
            Ok(Member { hero: *hero, health, points })
        };
        let members = self.heroes.iter().filter(|fields| fields.takes_part).map(member);
        Party::try_from(members.collect::<Result<Vec<Member>, String>>()?).map_err(|error| error.to_string())
    }

    /// Shows who takes part, and whether the dice are open.
    pub fn show_choices(&mut self, ui: &mut Ui) {
        ui.label("Heroes");
        for fields in &mut self.heroes {
            widgets::checkbox(ui, &mut fields.takes_part, &fields.hero.to_string());
        }
        ui.add_space(24.0);
        widgets::checkbox(ui, &mut self.has_open_dice, "Open dice")
            .on_hover_text("See every roll before it is used, as in the missions");
    }

    pub fn show_borg(&mut self, ui: &mut Ui) {
        const WIDTH: f32 = 130.0;
        if let Some(entries) = self.listed_health() {
            self.borg = entries.len().to_string();
        }
        let is_listed = self.listed_health().is_some();
        let rows =
            [("Number of Borg", &mut self.borg), ("Their health", &mut self.health), ("Their damage", &mut self.hit)];
        Grid::new("values").min_col_width(20.0).show(ui, |ui| {
            for (name, text) in rows {
                widgets::stepper(ui, name, text, WIDTH);
                ui.end_row();
            }
        });
        weak(
            ui,
            if is_listed {
                "The list gives the number of Borg."
            } else {
                "Health is a range, or a list such as 30, 7, 7."
            },
        );
    }

    pub fn show_heroes(&mut self, ui: &mut Ui) {
        Grid::new("heroes").min_col_width(20.0).show(ui, |ui| {
            for HeroFields { hero, health, points, .. } in self.heroes.iter_mut().filter(|fields| fields.takes_part) {
                ui.label(hero.to_string());
                ui.horizontal(|ui| {
                    field(ui, &format!("The {hero}'s health"), health, 42.0, "");
                    ui.label("health");
                    field(ui, &format!("The {hero}'s {}", hero.skill()), points, 26.0, "");
                    ui.label(hero.skill());
                });
                ui.end_row();
            }
        });
    }
}
