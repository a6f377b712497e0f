//! With every candidate shown, one digit changes twenty cells, which takes a slow device more than a frame.
//! So the digit's own cell is drawn first, by itself, and the rest of the page in the next frame.

use std::cell::RefCell;
use std::rc::Rc;

use yew::html::Scope;

use super::cell::CellView;
use crate::model::{Action, Activity, Event, Model, Write};

/// A line to the cell under the cursor, past the render of the page.
#[derive(Clone, Default)]
pub(super) struct HeadStart(Rc<RefCell<Cells>>);

#[derive(Default)]
struct Cells {
    cursor: Option<Scope<CellView>>,
    /// The cell that is ahead of the rest.
    ahead: Option<Scope<CellView>>,
}

/// There is only one, so it is never a reason to redraw a cell.
impl PartialEq for HeadStart {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl HeadStart {
    pub(super) fn suits(event: &Event, model: &Model) -> bool {
        let key = matches!(event, Event::Player(Action::Write(Write::Keyboard(_) | Write::Keypad(_) | Write::Zero)));
        key && model.settings.candidates && matches!(model.activity, Activity::Playing)
    }

    pub(super) fn follow(&self, cursor: &Scope<CellView>) {
        self.0.borrow_mut().cursor = Some(cursor.clone());
    }

    pub(super) fn begin(&self, model: &Model) {
        let mut cells = self.0.borrow_mut();
        cells.ahead = cells.cursor.clone();
        let scene = model.scene().cells[model.selection.cursor.index()];
        cells.ahead.iter().for_each(|cell| cell.send_message(Some(scene)));
    }

    /// Whether a cell was ahead, in which case the page must now catch up.
    pub(super) fn end(&self) -> bool {
        let ahead = self.0.borrow_mut().ahead.take();
        ahead.map(|cell| cell.send_message(None)).is_some()
    }
}
