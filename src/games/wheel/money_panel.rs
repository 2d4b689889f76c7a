//! The panels in the wheel's picture that show each side's money.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Step, Wedge, Wheel};
use crate::{
    canvas::{Area, FittedText, Ink, Pen, TextPlacement, font},
    games::{BoardContext, ScoringUnit, Side, moves::RecordedMove},
    i18n::say,
};

const MAX_PANELS: usize = 5;
const MAX_PANEL_HEIGHT: f32 = 150.0;
const MARGIN: f32 = 16.0;

/// The panel that shows one side's name and money.
#[derive(Default)]
pub struct MoneyPanel {
    name: String,
    /// The side's money in this round.
    money: String,
    /// The side's winnings from finished rounds. It is empty in a solo game.
    bank: String,
    /// A label with its background and foreground colours. It shows the side's latest spin, that it
    /// is locked out of a toss-up, or that it won.
    tag: Option<(String, (Ink, Ink))>,
    /// Whether the panel is highlighted: for the side to move, or for the winner once the round
    /// ends.
    is_highlighted: bool,
}

/// Draws the panels in a column that is centred in `area`.
pub fn draw(pen: &mut dyn Pen, panels: &[MoneyPanel], area: Area) {
    let pitch = (area.height / panels.len().max(1) as f32).min(MAX_PANEL_HEIGHT);
    let top = area.centre().1 - pitch * panels.len() as f32 / 2.0;
    for (place, panel) in panels.iter().enumerate() {
        panel.draw(pen, Area { y: top + place as f32 * pitch, height: pitch - 6.0, ..area });
    }
}

impl MoneyPanel {
    /// Builds the panels, in the order of play. If there are too many sides, the side to move, the
    /// side that just spun and the leaders are kept, and a last panel counts the rest.
    pub fn all(wheel: &Wheel, context: &BoardContext) -> Vec<Self> {
        let locale = context.locale;
        let banks = banked_totals(wheel, context);
        let bank_of = |side| banks.get(&side).copied().unwrap_or(0);
        let prize = wheel.prize(context.sides);
        let winner = prize.map(|(winner, _)| winner);
        let is_highlighted =
            |side| Some(side) == if wheel.is_over() { winner } else { context.to_move };
        let money_of = |side| match prize {
            Some((winner, prize)) if winner == side => i64::from(prize),
            _ if wheel.is_over() => 0,
            _ => i64::from(wheel.earnings(side, context.sides)),
        };
        let spin = spin_to_show(wheel)
            .map(|RecordedMove(spinner, wedge)| (context.sides.side_of(spinner), wedge));
        let spun_by = |side| spin.filter(|&(spinner, _)| spinner == side).map(|(_, wedge)| wedge);

        let mut sides = context.seats.clone();
        sides.extend(banks.keys().filter(|side| !context.seats.contains(side)));
        let mut shown: Vec<(usize, Side)> = sides.into_iter().enumerate().collect();
        shown.sort_by_cached_key(|&(_, side)| {
            Reverse((is_highlighted(side), spun_by(side).is_some(), bank_of(side) + money_of(side)))
        });
        let left_out =
            if shown.len() > MAX_PANELS { shown.drain(MAX_PANELS - 1..).count() } else { 0 };
        shown.sort();

        let locked_out = wheel.locked_out();
        let money = |amount: i64| say!(locale, "money", amount = amount);
        let panel = |(_, side): (usize, Side)| Self {
            name: side.picture_name(context.names, locale),
            money: money(money_of(side)),
            bank: match wheel.soloist {
                Some(_) => String::new(),
                None => say!(locale, "wheel-bank", money = money(bank_of(side))),
            },
            tag: match spun_by(side) {
                Some(wedge) => Some((wedge.name(locale), wedge.inks())),
                None if side.player().is_some_and(|it| locked_out.contains(&it)) => {
                    Some((say!(locale, "toss-up-out"), (Ink::Pink, Ink::Deep)))
                }
                None => (winner == Some(side))
                    .then(|| (say!(locale, "wheel-winner"), (Ink::Gold, Ink::Deep))),
            },
            is_highlighted: is_highlighted(side),
        };
        let mut panels: Vec<Self> = shown.into_iter().map(panel).collect();
        if left_out > 0 {
            let name = say!(locale, "more-players", count = left_out);
            panels.push(Self { name, ..Self::default() });
        }
        panels
    }

    /// Draws the panel, with the name and the tag on the top line, and the money and the bank
    /// below.
    fn draw(&self, pen: &mut dyn Pen, area: Area) {
        let (paper, ink, faint_ink) = if self.is_highlighted {
            (Ink::Mist, Ink::Deep, Ink::Dusk)
        } else {
            (Ink::Dusk, Ink::White, Ink::Mist)
        };
        pen.rounded_rect(area, 20.0, paper);
        let size = (area.height * 0.5).min(62.0).floor();
        let sizes = [size, (size * 0.8).floor()];
        let (left, right) = (area.x + MARGIN, area.x + area.width - MARGIN);
        let (upper, lower) = (area.y + area.height * 0.28, area.y + area.height * 0.74);

        let mut name_width = right - left;
        if let Some((text, (tag_paper, tag_ink))) = &self.tag {
            let size = if font::width(text, size) < name_width / 2.0 { size } else { sizes[1] };
            let width = font::width(text, size) + 24.0;
            let tag = Area::new(right + 8.0 - width, upper - size * 0.47, width, size * 0.94);
            pen.rounded_rect(tag, 14.0, *tag_paper);
            pen.text(text, TextPlacement::centred(tag.centre(), size), *tag_ink);
            name_width -= width;
        }
        let name = FittedText { align: TextPlacement::left, sizes: &sizes, max_width: name_width };
        name.draw(
            pen,
            &self.name,
            (left, if self.money.is_empty() { area.centre().1 } else { upper }),
            ink,
        );

        pen.text(&self.money, TextPlacement::left((left, lower), size), ink);
        let max_width = right - left - font::width(&self.money, size) - MARGIN;
        FittedText { align: TextPlacement::right, sizes: &sizes, max_width }.draw(
            pen,
            &self.bank,
            (right, lower),
            faint_ink,
        );
    }
}

/// Returns the spin to show, with its player: a cash spin whose consonant has still to be called,
/// or a Bankrupt or Lose a Turn that was the latest move.
fn spin_to_show(wheel: &Wheel) -> Option<RecordedMove<Wedge>> {
    let mut moves = wheel.round.moves.iter();
    let latest = if wheel.pending_spin().is_some() {
        moves.rfind(|RecordedMove(_, step)| matches!(step, Step::Spin(_)))
    } else {
        moves.next_back()
    };
    match latest? {
        &RecordedMove(spinner, Step::Spin(wedge)) if !wheel.abandoned => {
            Some(RecordedMove(spinner, wedge))
        }
        _ => None,
    }
}

/// Returns the total winnings of each side that has solved a round, including this round. Banned
/// and kicked players' winnings are left out, and a forgotten player's count only for a team.
fn banked_totals(wheel: &Wheel, context: &BoardContext) -> BTreeMap<Side, i64> {
    let earlier = context.progress.map_or(&[][..], |progress| progress.earlier);
    let mut banks = BTreeMap::new();
    for round in earlier.iter().chain([&wheel.result(context.sides)]) {
        for (player, prize) in round.gains(ScoringUnit::Money) {
            let counts =
                context.names.is_ranked(player) || context.sides.is_forgotten_member(player);
            if prize > 0 && counts {
                *banks.entry(context.sides.side_of(player)).or_default() += prize;
            }
        }
    }
    banks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{MatchLength, MatchProgress, Mode, Sides},
        ids::PlayerId,
        testing::{list_of, with_board_context},
        words::ListKind,
    };

    /// Returns the text of each panel after `moves` in a second round, where player 1 won the
    /// first. The first of `seats` is to move.
    fn panel_texts(moves: &[(u64, Step)], seats: &[u64]) -> Vec<String> {
        let list = list_of(ListKind::Phrases, &["Hah aha"]);
        let mut wheel = Wheel::first_round(Mode::Turns, &list, list.entry(0), PlayerId(1));
        let mut first = wheel.clone();
        first.record(PlayerId(1), Step::Answer { right: true, shown: None });
        let earlier = [first.result(&Sides::default())];
        for (player, step) in moves {
            wheel.record(PlayerId(*player), step.clone());
        }
        let progress = Some(MatchProgress { length: MatchLength::Rounds(3), earlier: &earlier });
        let seats: Vec<PlayerId> = seats.iter().copied().map(PlayerId).collect();
        let all = with_board_context(&seats, |usual| {
            MoneyPanel::all(&wheel, &BoardContext { progress, ..usual })
        });
        let line = |MoneyPanel { name, money, bank, tag, .. }| {
            format!("{name} {money} {bank} {}", tag.map(|(text, _)| text).unwrap_or_default())
        };
        all.into_iter().map(|panel| line(panel).trim().to_owned()).collect()
    }

    #[test]
    fn a_purse_has_its_bank_and_what_its_owner_spun_while_that_matters() {
        let spin = (2, Step::Spin(Wedge::Cash(300)));
        let leader = "P1 $0 Bank $1,000";
        assert_eq!(
            panel_texts(std::slice::from_ref(&spin), &[2, 1]),
            ["P2 $0 Bank $0 $300", leader]
        );
        assert_eq!(
            panel_texts(&[spin, (2, Step::Consonant('H'))], &[2, 1]),
            ["P2 $900 Bank $0", leader]
        );
        let bust = [(2, Step::Spin(Wedge::Bankrupt))];
        assert_eq!(panel_texts(&bust, &[1, 2]), [leader, "P2 $0 Bank $0 BANKRUPT"]);
        let solved = [(1, Step::Answer { right: true, shown: None })];
        assert_eq!(panel_texts(&solved, &[2, 1])[1], "P1 $1,000 Bank $2,000 Winner!");
    }

    #[test]
    fn a_crowd_keeps_the_mover_the_spinner_and_the_leader() {
        let shown = panel_texts(&[(3, Step::Spin(Wedge::LoseATurn))], &[2, 4, 5, 6, 7, 1, 3]);
        let starts: Vec<&str> = shown.iter().map(|line| &line[..2]).collect();
        assert_eq!(starts, ["P2", "P4", "P1", "P3", "3 "]);
    }
}
