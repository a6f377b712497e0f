use yew::prelude::*;

use super::{NewMessage, preview};
use crate::app::features::daily;
use crate::app::features::editor::EditorMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::statistics::LevelStatistics;
use crate::app::session::{STARTERS, Session};
use crate::app::shell::{Dialog, Picker};
use crate::app::ui::{Button, ButtonKind, Icon, Preview, entry};
use crate::app::words;
use crate::engine::board::{Kind, Puzzle, Rules};
use crate::engine::generate::Level;
use crate::language::{Text, text};

const HOW_LEVELS_FEEL: [Text; 5] =
    [text!(NewEasyFeel), text!(NewMediumFeel), text!(NewHardFeel), text!(NewExpertFeel), text!(NewMasterFeel)];

pub(crate) fn dialog(session: &Session) -> Html {
    let chosen = session.settings().kind;
    let statistics = LevelStatistics::by_level(session.library().results(), Some(chosen));
    let best = |level| {
        statistics.iter().find(|it| it.level == Some(level))?.best.map(|time| text!(NewBestTime { time: time.into() }))
    };
    html! {
        <>
            { daily::today_card(session) }
            <div class="kinds" role="group" aria-label={text!(NewKinds)}>
                for &kind in Kind::ALL {
                    <Button label={words::kind(kind)} kind={ButtonKind::Toggle(kind == chosen)} action={NewMessage::Choose(kind)}>
                        <Preview puzzle={Puzzle::empty(sample(kind))} />
                    </Button>
                }
            </div>
            <div class="choices levels">
                for (&level, feel) in Level::ALL.iter().zip(HOW_LEVELS_FEEL).filter(|(level, _)| chosen.levels().contains(level)) {
                    <Button action={NewMessage::Generate(chosen, level)}>
                        <span class="meter" data-level={level.name()} />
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
                        <Preview puzzle={preview(starter, session)} />
                        <small>{ words::level(starter.level) }</small>
                    </Button>
                }
            </div>
        </>
    }
}

/// The rules that stand for a kind in its picture.
fn sample(kind: Kind) -> Rules {
    const JIGSAW: &[u8] = b"AAABBBBCCAAABBBCCCAADDBBCCCADDDEEECFDDDEEEFFFDGEEEFFFIGGGHHFFIIGGGHHHIIIGGHHHHIII";
    kind.rules().or_else(|| Rules::with_regions(JIGSAW).ok()).unwrap_or_default()
}
