//! Pictures of probability that are drawn from data and words, and know no game.

mod area;
mod bayes_table;
mod cheer;
mod die;
mod icon_array;
mod joint_grid;
mod state_diagram;
mod tree;

pub use area::{Patch, Strip, area_picture};
pub use bayes_table::{BayesTable, BayesWords, Possibility};
pub use cheer::cheer;
pub use die::{dice_alike, numbered_die, pipped_die};
pub use icon_array::{IconShape, Icons, icon_array};
pub use joint_grid::{GridCell, GridHeadings, GridStages, GridWords, JointGrid};
pub use state_diagram::{
    Arrow, ArrowLook, Orientation, RingDiagram, State, StateDiagram, Tapped, choosing_arrows, narrow_characters,
};
pub use tree::{Branch, Emphasis, Node};
