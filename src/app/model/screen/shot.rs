use std::rc::Rc;

use crate::app::jobs::picture::{Image, Outline};
use crate::app::model::FileHandle;

/// A photo or a screenshot that the player has opened. It lasts only while something on the screen can lead to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shot {
    pub(crate) file: FileHandle,
    pub(crate) whole: Rc<Image>,
    pub(crate) outline: Outline,
    /// The board alone, if one was found.
    pub(crate) straightened: Option<Rc<Image>>,
    /// Whether the player has turned that board by 180 degrees.
    pub(crate) rotated: bool,
}
