//! Showing steps of reasoning, on the board and beside it. Hints, solutions, lessons and reviews all do.

mod controls;
mod lines;
mod list;
mod list_view;
mod post;
mod scene;
mod step_view;
mod summary;

pub(crate) use controls::{controls, list_switch, step_buttons};
#[cfg(test)]
pub(crate) use lines::LineKind;
pub(crate) use lines::StepLine;
pub(crate) use list::{Browse, ShownStep, StepList};
pub(crate) use list_view::StepListView;
pub(crate) use post::{Post, post_of_solution, post_of_step};
#[cfg(test)]
pub(crate) use scene::Symbol;
pub(crate) use scene::{draw_diagram, draw_step, legend, mark_candidate, thin_out_notes};
pub(crate) use step_view::StepView;
pub(crate) use summary::StepSummary;
