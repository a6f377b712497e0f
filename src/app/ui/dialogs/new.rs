use yew::prelude::*;

use super::parts::entry;
use crate::app::model::page::Badge;
use crate::app::model::{Action, Dialog, Editing, Open, Picker, STARTERS};
use crate::app::ui::button::Button;
use crate::app::ui::header::badge;
use crate::app::ui::icons::Icon;
use crate::app::ui::preview::Preview;
use crate::engine::board::Grid;
use crate::engine::generate::Level;

const WHAT_LEVELS_TAKE: [&str; 5] = [
    "Scanning rows, columns and boxes",
    "Counting what fits in a cell",
    "Pairs, triples, fish and wings",
    "Rectangles and short chains",
    "Long chains and forcing nets",
];

pub(super) fn new_puzzle(starters: &[Grid]) -> Html {
    html! {
        <>
            <div class="levels">
                for (&level, takes) in Level::ALL.iter().zip(WHAT_LEVELS_TAKE) {
                    <Button action={Action::Open(Open::Generate(level))}>{ badge(Badge::Level(level)) }<small>{ takes }</small></Button>
                }
            </div>
            <div class="entries">
                { entry(Icon::CALENDAR, "Daily puzzle", Action::Open(Open::Daily)) }
                { entry(Icon::STAR, "Calendar and streak", Action::Show(Dialog::Daily(None))) }
                { entry(Icon::HINT, "Practise a technique", Action::Show(Dialog::Practice)) }
                { entry(Icon::PICTURE, "From a picture", Action::Open(Open::Pick(Picker::Picture))) }
                { entry(Icon::PENCIL, "Type in a puzzle", Action::Editing(Editing::Type)) }
            </div>
            <h3>{ "Starter boards" }</h3>
            <div class="boards starters">
                for (index, (starter, &givens)) in STARTERS.iter().zip(starters).enumerate() {
                    <Button label={starter.name().to_string()} action={Action::Open(Open::Starter(index))}>
                        <Preview {givens} />
                        <small>{ starter.level.name() }</small>
                    </Button>
                }
            </div>
        </>
    }
}
