//! The artwork of the poltergeist: the ghost's six parts with horns, rags and a grin.

use crate::{
    canvas::{Ink, Path, Shape},
    games::pictures::{
        art::{Art, Mood},
        figure::{self, Part},
    },
};

/// Returns the artwork of one of the poltergeist's parts. `mood` affects only the head.
pub fn part_art(part: Part, mood: Mood) -> Art {
    let sickly = |art: Art| {
        art.recoloured(|ink| match ink {
            Ink::White => Ink::Teal,
            Ink::Teal => Ink::Violet,
            Ink::Mist => Ink::Sky,
            other => other,
        })
    };
    match part {
        Part::LeftLeg => sickly(figure::leg()),
        Part::RightLeg => sickly(figure::leg()).mirrored(),
        Part::LeftArm => sickly(figure::arm(0.36)),
        Part::RightArm => sickly(figure::arm(0.14)).mirrored(),
        Part::Body => rags(),
        Part::Head => head(mood),
    }
}

/// Returns the poltergeist's body: a torn sheet with a patch and a chain.
fn rags() -> Art {
    let hem = [
        (376.0, 618.0),
        (404.0, 668.0),
        (448.0, 612.0),
        (496.0, 684.0),
        (546.0, 610.0),
        (590.0, 664.0),
        (624.0, 616.0),
        (690.0, 672.0),
    ];
    let left = Path::from((396.0, 360.0)).curve((352.0, 500.0), (310.0, 672.0));
    let sheet = hem.into_iter().fold(left, Path::line).curve((648.0, 500.0), (604.0, 360.0));
    let patch = Art::default().outlined(Shape::rectangle((-26.0, -22.0), (26.0, 22.0)), Ink::Pink);
    let mut rags = Art::default().outlined(sheet.filled(), Ink::Teal);
    for step in -3..=3_i8 {
        let across = f32::from(step) * 36.0;
        let link = Art::default()
            .outlined(Shape::ellipse((0.0, 0.0), 20.0, 13.0), Ink::Gold)
            .with(Shape::ellipse((0.0, 0.0), 11.0, 4.0), Ink::Deep);
        rags = rags
            .and(link.placed((500.0 + across, 486.0 - across * across / 260.0), -across / 150.0));
    }
    rags.and(patch.placed((574.0, 556.0), 0.25))
}

fn head(mood: Mood) -> Art {
    let horn = || {
        let horn = Path::from((356.0, 170.0))
            .curve((316.0, 110.0), (346.0, 22.0))
            .curve((376.0, 92.0), (446.0, 108.0));
        Art::default().outlined(horn.filled(), Ink::Pink)
    };
    let dome = Shape::ellipse((500.0, 246.0), 192.0, 158.0);
    let is_caught = mood == Mood::Cheering;
    let eyes = if is_caught {
        dizzy_eye().and(dizzy_eye().mirrored())
    } else {
        // The pupils are not mirrored, so that both eyes look to the same side.
        let pupil = |x: f32| Shape::ellipse((x + 12.0, 228.0), 13.0, 22.0);
        sly_eye().and(sly_eye().mirrored()).with(pupil(424.0).union(pupil(576.0)), Ink::Deep)
    };
    horn().and(horn().mirrored()).outlined(dome, Ink::Teal).and(eyes).and(grin(mood))
}

/// Returns the left eye and its brow, without the pupil.
fn sly_eye() -> Art {
    let eye = Path::from((378.0, 184.0))
        .line((468.0, 220.0))
        .curve((460.0, 260.0), (422.0, 260.0))
        .curve((366.0, 254.0), (378.0, 184.0));
    let brow = Path::from((366.0, 172.0)).line((472.0, 216.0));
    Art::default().outlined(eye.filled(), Ink::Gold).with(brow.stroked(15.0), Ink::Deep)
}

fn dizzy_eye() -> Art {
    let squint = Path::from((396.0, 194.0)).line((456.0, 224.0)).line((396.0, 252.0));
    Art::default().with(squint.stroked(15.0), Ink::Deep)
}

/// Returns the poltergeist's grin, which is wider for the moods that follow more misses.
fn grin(mood: Mood) -> Art {
    let (half, depth) = match mood {
        Mood::Happy | Mood::Cheering => (78.0, 52.0),
        Mood::Unsure => (88.0, 58.0),
        Mood::Uneasy => (98.0, 66.0),
        Mood::Worried => (108.0, 74.0),
        Mood::Scared => (118.0, 82.0),
        Mood::Tearful => (128.0, 90.0),
    };
    let (left, right, bottom) = (500.0 - half, 500.0 + half, 294.0 + depth);
    let mouth = Path::from((left, 286.0))
        .curve((500.0, 310.0), (right, 286.0))
        .curve((right - 14.0, bottom), (500.0, bottom))
        .curve((left + 14.0, bottom), (left, 286.0));
    let fang = |x: f32| Shape::polygon([(x - 14.0, 295.0), (x + 14.0, 295.0), (x, 326.0)]);
    let tongue = Path::from((502.0, bottom - 8.0)).line((506.0, bottom + 12.0)).stroked(50.0);
    Art::default()
        .with(mouth.filled().expanded(4.0), Ink::Deep)
        .with(fang(500.0 - half * 0.56).union(fang(500.0 + half * 0.56)), Ink::White)
        .outlined(tongue, Ink::Pink)
}
