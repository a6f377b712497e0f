use yew::prelude::*;

use super::{NewMessage, preview};
use crate::app::features::daily;
use crate::app::features::editor::EditorMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::statistics::LevelStatistics;
use crate::app::session::{STARTERS, Session};
use crate::app::shell::{Dialog, Picker};
use crate::app::ui::{Button, Icon, Preview, entry};
use crate::app::words;
use crate::engine::generate::Level;
use crate::language::{Text, text};

const HOW_LEVELS_FEEL: [Text; 5] =
    [text!(NewEasyFeel), text!(NewMediumFeel), text!(NewHardFeel), text!(NewExpertFeel), text!(NewMasterFeel)];

pub(crate) fn dialog(session: &Session) -> Html {
    let statistics = LevelStatistics::by_level(session.library().results());
    let best = |level| {
        statistics.iter().find(|it| it.level == Some(level))?.best.map(|time| text!(NewBestTime { time: time.into() }))
    };
    html! {
        <>
            { daily::today_card(session) }
            <div class="choices levels">
                for (&level, feel) in Level::ALL.iter().zip(HOW_LEVELS_FEEL) {
                    <Button action={NewMessage::Generate(level)}>
                        <span class="meter" />
                        <span class="feel"><b>{ words::level(level) }</b>{ " " }<small>{ feel }</small></span>
                        <small>{ best(level) }</small>
                    </Button>
                }
            </div>
            <div class="choices">
                { entry(Icon::PICTURE, text!(NewFromPicture), OpenMessage::Pick(Picker::Picture)) }
                { entry(Icon::PENCIL, text!(TypeInPuzzle), EditorMessage::Type) }
                { entry(Icon::HINT, text!(PractiseTechnique), Dialog::Practice) }
            </div>
            <h3>{ text!(NewStarters) }</h3>
            <div class="boards starters">
                for (index, starter) in STARTERS.iter().enumerate() {
                    <Button label={starter.name().text()} action={NewMessage::Starter(index)}>
                        <Preview givens={preview(starter, session)} />
                        <small>{ words::level(starter.level) }</small>
                    </Button>
                }
            </div>
        </>
    }
}
