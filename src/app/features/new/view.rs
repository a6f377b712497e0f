use yew::prelude::*;

use super::{NewMessage, preview};
use crate::app::features::daily;
use crate::app::features::editor::EditorMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::statistics::LevelStatistics;
use crate::app::session::{STARTERS, Session};
use crate::app::shell::{Dialog, Picker};
use crate::app::ui::{Button, Icon, Preview, entry};
use crate::engine::generate::Level;

const HOW_LEVELS_FEEL: [&str; 5] = [
    "Scanning is enough",
    "A little more looking",
    "You will want notes",
    "Needs advanced patterns",
    "Needs long chains",
];

pub(crate) fn dialog(session: &Session) -> Html {
    let statistics = LevelStatistics::by_level(session.library().results());
    let best = |level| statistics.iter().find(|it| it.level == Some(level))?.best.map(|time| format!("Best {time}"));
    html! {
        <>
            { daily::today_card(session) }
            <div class="choices levels">
                for (&level, feel) in Level::ALL.iter().zip(HOW_LEVELS_FEEL) {
                    <Button action={NewMessage::Generate(level)}>
                        <span class="meter" />
                        <span class="feel"><b>{ level.name() }</b>{ " " }<small>{ feel }</small></span>
                        <small>{ best(level) }</small>
                    </Button>
                }
            </div>
            <div class="choices">
                { entry(Icon::PICTURE, "From a picture", OpenMessage::Pick(Picker::Picture)) }
                { entry(Icon::PENCIL, "Type in a puzzle", EditorMessage::Type) }
                { entry(Icon::HINT, "Practise a technique", Dialog::Practice) }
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
