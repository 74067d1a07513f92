//! What the problems' kits share.
//!
//! A problem's `kit/` is a crate that exports one [`Kit`]. With the hosts in the problem's manifest
//! ([`Problem`]), it can do three things:
//!
//! - **Write an input.** A [`Plan`] picks a host and narrows its limits, a [`Generator`] picks the
//!   shape, and [`Dice`] pick the rest. So format, size and hardness are separate choices.
//! - **Say what is in an input.** A [`Survey`] tells whether a host could give it.
//! - **Judge an output**, against a [`Truth`] that does not come from the program judged.

pub mod chart;
mod check;
mod dice;
mod generator;
mod host;
mod judges;
mod manifest;
mod parts;
mod plan;
mod survey;
pub mod text;
mod truth;
mod wording;

#[doc(hidden)]
pub use include_dir;

pub use check::{Checker, check, compare};
pub use dice::{Dice, List};
pub use generator::{Generator, Input, Role, Witness};
pub use host::{CASES, Format, Host, Limits};
pub use judges::{JUDGES, Judge};
pub use manifest::Problem;
pub use parts::{Folder, Kit, Solver, solve};
pub use plan::{Plan, Scale, Size};
pub use survey::Survey;
pub use truth::{Judged, Truth, digest};
