//! The picture of the greeting: the ghost waving above the tiles of the command that starts a game.

use super::{
    art::{self, Mood},
    figure::whole_figure,
};
use crate::canvas::{
    Area, Ink, Pen, Scene, Shape,
    tiles::{self, Tile},
};

const TILES: Area = Area::new(24.0, 818.0, 952.0, 166.0);

pub struct WelcomeScene;

impl Scene for WelcomeScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("welcome", 0), &draw_backdrop);
        let letters = "PLAY".chars().map(Tile::Found);
        let command: Vec<Tile> = [Tile::Symbol('/')].into_iter().chain(letters).collect();
        tiles::draw(pen, &command, TILES);
    }
}

fn draw_backdrop(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.fill(&Shape::circle((500.0, 420.0), 380.0), Ink::Dusk);
    art::moon_and_stars().draw(pen);
    pen.rounded_rect(Area::new(0.0, 804.0, 1000.0, 196.0), 0.0, Ink::Deep);
    whole_figure(Mood::Happy).draw(pen);
}
