//! The artwork of the ghost's six body parts.

use super::art::{self, Art, Mood};
use crate::canvas::{Ink, Path, Shape};

/// A body part of the ghost. Left and right are as the viewer sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    LeftLeg,
    RightLeg,
    LeftArm,
    RightArm,
    Body,
    Head,
}

impl Part {
    /// All the parts in the order in which they fade, which is also the drawing order, back to
    /// front.
    pub const ALL: [Self; 6] =
        [Self::LeftLeg, Self::RightLeg, Self::LeftArm, Self::RightArm, Self::Body, Self::Head];

    /// Returns the part's artwork, in its place in the full-size figure. `mood` sets the face and
    /// how the arms are held.
    pub fn art(self, mood: Mood) -> Art {
        let (left_lift, right_lift) = match mood {
            Mood::Happy => (-0.3, 0.42),
            Mood::Cheering => (0.42, 0.42),
            _ => (-0.3, -0.3),
        };
        match self {
            Self::LeftLeg => leg(),
            Self::RightLeg => leg().mirrored(),
            Self::LeftArm => arm(left_lift),
            Self::RightArm => arm(right_lift).mirrored(),
            Self::Body => body(),
            Self::Head => art::head(mood),
        }
    }
}

pub fn whole_figure(mood: Mood) -> Art {
    Part::ALL.iter().fold(Art::default(), |figure, part| figure.and(part.art(mood)))
}

/// Returns the left leg, in a striped sock.
pub fn leg() -> Art {
    let shin = Path::from((440.0, 620.0)).line((440.0, 748.0)).stroked(62.0);
    let foot = Path::from((440.0, 752.0)).line((392.0, 756.0)).stroked(62.0);
    let band = |top: f32| Shape::rectangle((409.0, top), (471.0, top + 14.0));
    Art::default()
        .outlined(shin.union(foot), Ink::Teal)
        .with(band(668.0).union(band(698.0)), Ink::White)
        .with(Shape::sector((392.0, 756.0), 31.0, 1.48, 4.63), Ink::Pink)
}

/// Returns the left arm, raised by `lift` radians above the horizontal.
pub fn arm(lift: f32) -> Art {
    let sleeve = Path::from((400.0, 428.0))
        .curve((320.0, 442.0), (246.0, 424.0))
        .curve((196.0, 418.0), (194.0, 462.0))
        .curve((196.0, 502.0), (250.0, 510.0))
        .curve((330.0, 520.0), (400.0, 500.0));
    let thumb = Path::from((262.0, 440.0)).line((256.0, 410.0)).stroked(34.0);
    let shade = Path::from((204.0, 488.0))
        .curve((218.0, 506.0), (250.0, 510.0))
        .curve((330.0, 520.0), (400.0, 500.0))
        .line((400.0, 482.0))
        .curve((300.0, 510.0), (204.0, 488.0));
    let arm = Art::default()
        .outlined(sleeve.filled().union(thumb), Ink::White)
        .with(shade.filled(), Ink::Mist);
    arm.mapped(|shape| shape.rotated((400.0, 470.0), lift))
}

/// Returns the body: a sheet with a wavy hem and a bow tie.
fn body() -> Art {
    let sheet = Path::from((396.0, 360.0))
        .curve((350.0, 470.0), (328.0, 620.0))
        .curve((324.0, 660.0), (358.0, 656.0))
        .curve((378.0, 652.0), (394.0, 636.0))
        .curve((408.0, 626.0), (424.0, 644.0))
        .curve((446.0, 668.0), (476.0, 646.0))
        .curve((500.0, 626.0), (524.0, 646.0))
        .curve((554.0, 668.0), (576.0, 644.0))
        .curve((592.0, 626.0), (606.0, 636.0))
        .curve((622.0, 652.0), (642.0, 656.0))
        .curve((676.0, 660.0), (672.0, 620.0))
        .curve((650.0, 470.0), (604.0, 360.0));
    let shade = Path::from((396.0, 360.0))
        .line((380.0, 402.0))
        .curve((500.0, 452.0), (598.0, 418.0))
        .curve((636.0, 530.0), (642.0, 656.0))
        .curve((676.0, 660.0), (672.0, 620.0))
        .curve((650.0, 470.0), (604.0, 360.0));
    let wing =
        |tip: f32| Shape::polygon([(500.0, 448.0), (tip, 428.0), (tip, 472.0)]).expanded(7.0);
    Art::default()
        .outlined(sheet.filled(), Ink::White)
        .with(shade.filled(), Ink::Mist)
        .outlined(wing(454.0).union(wing(546.0)), Ink::Gold)
        .outlined(Shape::circle((500.0, 449.0), 11.0), Ink::Gold)
        .with(
            Shape::circle((500.0, 520.0), 10.0).union(Shape::circle((500.0, 568.0), 10.0)),
            Ink::Violet,
        )
}
