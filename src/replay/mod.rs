//! A run as data for a screen to draw, and as one small page that plays it.
//!
//! A [`Scene`] is a game, a [`Card`] is a diagnostic, and a [`ReplayFrame`] is one moment of a
//! run. The page gets them one at a time, and a [`Recording`] holds a run's. Both draw them with
//! the code in `web/viewer/`, whose `types.d.ts` mirrors these types.

mod card;
mod frame;
mod gesture;
mod html;
mod listing;
mod recording;
mod scene;

pub(crate) use card::Card;
pub(crate) use frame::ReplayFrame;
pub(crate) use gesture::Gesture;
pub(crate) use html::{REPORT_STYLE, Shell, escaped};
pub(crate) use listing::ColouredFile;
pub(crate) use recording::{Audience, Recording, knockouts};
pub(crate) use scene::Scene;
