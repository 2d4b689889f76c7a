//! The picture of the greeting: the ghost waving above the tiles of the command that starts a game.

use super::{
    art::{self, Mood},
    figure::whole_figure,
    footer,
};
use crate::canvas::{
    Area, Ink, Pen, Scene, Shape,
    tiles::{self, Tile},
};

pub struct WelcomeScene;

impl Scene for WelcomeScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("welcome", 0), &draw_backdrop);
        let letters = "PLAY".chars().map(Tile::Found);
        let command: Vec<Tile> = [Tile::Symbol('/')].into_iter().chain(letters).collect();
        tiles::draw(pen, &command, footer::TILES);
    }
}

fn draw_backdrop(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.fill(&Shape::circle((500.0, 420.0), 380.0), Ink::Dusk);
    art::moon_and_stars().draw(pen);
    footer::draw_band(pen);
    whole_figure(Mood::Happy).draw(pen);
}
