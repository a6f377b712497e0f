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
use crate::engine::board::{Cage, Cell, Kind, Puzzle, Rules};
use crate::engine::generate::Level;
use crate::language::{Text, text};

const HOW_LEVELS_FEEL: [Text; 5] =
    [text!(NewEasyFeel), text!(NewMediumFeel), text!(NewHardFeel), text!(NewExpertFeel), text!(NewMasterFeel)];

const HOW_KILLERS_FEEL: [Text; 5] = [
    text!(NewEasyKillerFeel),
    text!(NewMediumKillerFeel),
    text!(NewHardKillerFeel),
    text!(NewExpertFeel),
    text!(NewMasterFeel),
];

/// In the order in which they are offered.
pub(crate) const KINDS: [Kind; Kind::ALL.len()] =
    [Kind::Classic, Kind::Killer, Kind::Four, Kind::Six, Kind::Jigsaw, Kind::Diagonal, Kind::Windoku];

pub(crate) fn dialog(session: &Session) -> Html {
    let chosen = session.settings().kind;
    let statistics = LevelStatistics::by_level(session.library().results(), Some(chosen));
    let best = |level| {
        statistics.iter().find(|it| it.level == Some(level))?.best.map(|time| text!(NewBestTime { time: time.into() }))
    };
    let feelings = if chosen == Kind::Killer { HOW_KILLERS_FEEL } else { HOW_LEVELS_FEEL };
    html! {
        <>
            { daily::today_card(session) }
            <div class="kinds" role="group" aria-label={text!(NewKinds)}>
                for kind in KINDS {
                    <Button label={words::kind(kind)} kind={ButtonKind::Toggle(kind == chosen)} action={NewMessage::Choose(kind)}>
                        <Preview puzzle={Puzzle::empty(sample(kind))} />
                    </Button>
                }
            </div>
            <div class="choices levels">
                for (&level, feel) in Level::ALL.iter().zip(feelings).filter(|(level, _)| chosen.levels().contains(level)) {
                    <Button action={NewMessage::Generate(chosen, level)}>
                        <span class="meter" data-level={level.name()} />
                        <span class="feel"><b>{ words::level(level) }</b>{ " " }<small>{ feel }</small></span>
                        <small>{ best(level) }</small>
                    </Button>
                }
            </div>
            <div class="choices">
                { entry(Icon::PICTURE, text!(NewFromPicture), OpenMessage::Pick(Picker::Picture)) }
                { entry(Icon::PENCIL, text!(TypeInPuzzle), EditorMessage::TypeKind(chosen)) }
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
    const CAGES: &[u8] = b"AABBCDDEEFFBGCHIIEJKKGLHMNNJOPPLLMQQROSSTUUQVRWXXTYZZVaWbccYddeafbgghhieffjjkkiie";
    let cage = |label: &u8| Cage { cells: Cell::all().filter(|it| CAGES[it.index()] == *label).collect(), sum: 0 };
    match kind {
        Kind::Jigsaw => Rules::with_regions(JIGSAW).unwrap_or_default(),
        // The picture shows no sums.
        Kind::Killer => {
            let labels = CAGES.iter().enumerate().filter(|&(at, label)| !CAGES[..at].contains(label));
            Rules::classic().with_only_cages(labels.map(|(_, label)| cage(label)).collect())
        }
        _ => kind.rules().unwrap_or_default(),
    }
}
