use yew::prelude::*;

use super::{NewMessage, preview};
use crate::app::features::daily::DailyMessage;
use crate::app::features::editor::EditorMessage;
use crate::app::features::open::OpenMessage;
use crate::app::saves::Daily;
use crate::app::session::{STARTERS, Session};
use crate::app::shell::{Dialog, Message, Picker};
use crate::app::ui::{Badge, Button, Icon, Preview, entry};
use crate::engine::generate::Level;

const WHAT_LEVELS_TAKE: [&str; 5] = [
    "Scanning rows, columns and boxes",
    "Counting what fits in a cell",
    "Pairs, triples, fish and wings",
    "Rectangles and short chains",
    "Long chains and forcing nets",
];

pub(crate) fn dialog(session: &Session) -> Html {
    let todays = Daily { day: session.now.today, level: Level::Medium };
    html! {
        <>
            <div class="levels">
                for (&level, takes) in Level::ALL.iter().zip(WHAT_LEVELS_TAKE) {
                    <Button action={NewMessage::Generate(level)}>{ Badge::Level(level).draw() }<small>{ takes }</small></Button>
                }
            </div>
            <div class="entries">
                { entry(Icon::CALENDAR, "Daily puzzle", DailyMessage::Open(todays)) }
                { entry(Icon::STAR, "Calendar and streak", Dialog::Calendar(None)) }
                { entry(Icon::HINT, "Practise a technique", Message::Show(Dialog::Practice)) }
                { entry(Icon::PICTURE, "From a picture", OpenMessage::Pick(Picker::Picture)) }
                { entry(Icon::PENCIL, "Type in a puzzle", EditorMessage::Type) }
            </div>
            <h3>{ "Starter boards" }</h3>
            <div class="boards starters">
                for (index, starter) in STARTERS.iter().enumerate() {
                    <Button label={starter.name().to_string()} action={NewMessage::Starter(index)}>
                        <Preview givens={preview(starter, session)} />
                        <small>{ starter.level.name() }</small>
                    </Button>
                }
            </div>
        </>
    }
}
