//! Builds the greeting that a server gets when it adds the bot.

use crate::{
    games::{ANOTHER_GAME, pictures::welcome::WelcomeScene},
    i18n::{Locale, say},
    page::{Button, Page, Picture},
};

/// The button that opens a lobby, as `/play` does.
const PLAY: Button = Button { label: "button-play", ..ANOTHER_GAME };

pub fn greeting(locale: Locale) -> Page {
    let mut page = Page::from(say!(locale, "greeting"));
    page.add_line(format!("-# {}", say!(locale, "greeting-admins")));
    page.buttons.push(PLAY);
    let scene = Box::new(WelcomeScene);
    page.picture = Some(Picture { alt_text: say!(locale, "greeting-alt"), scene });
    page
}
