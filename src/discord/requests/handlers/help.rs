//! Handles `/help`, which shows the basics on one page and has buttons for the other pages.

use super::{Call, HandlerResult};
use crate::{
    discord::requests::{answer::Answer, incoming::Trigger},
    i18n::{Locale, say},
    page::{Button, Colour, Page},
    settings::WebUrl,
    words::builtin,
};

pub const BASICS: Button = Button::new("help-basics", "button-help-basics", Colour::Grey);
/// The buttons for the other help pages. Each button's `command` is also the id of its page's text.
pub const OTHER_PAGES: [Button; 6] = [
    Button::new("help-night", "button-help-night", Colour::Grey),
    Button::new("help-modes", "button-help-modes", Colour::Grey),
    Button::new("help-daily", "button-help-daily", Colour::Grey),
    LISTS,
    Button::new("help-class", "button-help-class", Colour::Grey),
    Button::new("help-admins", "button-help-admins", Colour::Grey),
];
/// The button for the page about lists, which ends with the credits of the built-in ones.
const LISTS: Button = Button::new("help-word-lists", "button-help-lists", Colour::Grey);

/// Responds with a help page and the privacy and support links. `shown` is the page's own button,
/// and `sections` holds the message ids of its text.
pub async fn show(call: Call, shown: Button, sections: Vec<&str>) -> HandlerResult {
    let locale = call.caller.locale;
    let mut page = page(locale, shown, &sections);
    if shown == LISTS {
        let notices = builtin::CREDITS.lines().filter(|line| !line.is_empty());
        page.add_lines(notices.map(|line| format!("-# {line}")));
    }
    let links =
        [("help-privacy", &call.bot.privacy_page), ("help-support", &call.bot.support_page)];
    for (label, address) in links {
        if let Some(WebUrl(url)) = address {
            page.add_line(format!("-# [{}](<{url}>)", say!(locale, label)));
        }
    }
    let is_pressed = matches!(call.trigger, Trigger::Press(_));
    Ok(if is_pressed { Answer::Replacement(page) } else { Answer::Page(page) })
}

/// Builds a help page from the message ids in `sections`, with a button for every page but `shown`.
pub fn page(locale: Locale, shown: Button, sections: &[&str]) -> Page {
    let mut page = Page::default();
    page.add_lines(sections.iter().map(|id| say!(locale, id)));
    page.buttons =
        [BASICS].into_iter().chain(OTHER_PAGES).filter(|&button| button != shown).collect();
    page
}
