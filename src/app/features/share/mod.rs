//! Boards on their way out: as a file, a text, a link or a printed page.

#[cfg(test)]
mod tests;
mod view;

pub(crate) use view::{dialog, export_dialog, post_dialog};

use crate::app::features::play;
use crate::app::game::{BoardState, Drawing, position_file};
use crate::app::session::Session;
use crate::app::shell::{Command, Effect, Export, Toast, say};
use crate::app::wording;
use crate::engine::board::Position;
use crate::engine::formats;
use crate::engine::formats::Form;
use crate::language::{Text, text};

/// File systems allow a name about 255 bytes, which a Japanese one reaches at 85 characters, and browsers add to it.
const MOST_STEM_BYTES: usize = 200;

/// How much of a board goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportScope {
    Puzzle,
    Position,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShareMessage {
    /// The board on show, with all its notes and colours.
    Save,
    /// The same for the current game, whatever is on show.
    SaveGame,
    Download(Form, ExportScope),
    Copy(Form, ExportScope),
    CopyLink(ExportScope),
    /// By the system's share sheet, or else as a link to paste.
    ShareLink(ExportScope),
    Print,
    CopyPost(String),
    CopyPostLink(String),

    Copied(bool),
    LinkNotCopied(String),
    /// There was no share sheet, so the link was copied.
    CopiedInstead,
}

impl ExportScope {
    fn of(self, board: &BoardState) -> Position {
        match self {
            Self::Puzzle => board.puzzle().into(),
            Self::Position => board.position(),
        }
    }
}

/// `export` is what the stage gives.
pub(crate) fn update(export: Option<Export>, message: ShareMessage, session: &Session) -> Vec<Command> {
    let export = if message == ShareMessage::SaveGame { Export::of_game(session) } else { export };
    let effect = match (message, export) {
        (ShareMessage::Copied(true), _) => return vec![say(text!(ShareCopied))],
        (ShareMessage::Copied(false), _) => {
            return vec![Toast::fault(text!(ShareNotCopied)).into()];
        }
        (ShareMessage::LinkNotCopied(link), _) => {
            return vec![Toast::fault(text!(ShareLinkNotCopied { link: Text::verbatim(link) })).into()];
        }
        (ShareMessage::CopiedInstead, _) => {
            return vec![Command::SayToo(Toast::plain(text!(ShareLinkCopied)))];
        }
        (ShareMessage::CopyPost(text), _) => Effect::Copy(text),
        (ShareMessage::CopyPostLink(link), _) => Effect::CopyLink(link),
        (_, None) if session.current.is_paused() => return vec![Command::CloseDialog, play::board_is_hidden().into()],
        (_, None) => return vec![Command::CloseDialog, Toast::plain(text!(ShareRegionsUnfinished)).into()],

        (ShareMessage::Save | ShareMessage::SaveGame, Some(Export { name, board })) => {
            Effect::Download { name: file_name(&name, Form::Numbers), text: position_file::write(&board) }
        }
        (ShareMessage::Download(form, scope), Some(Export { name, board })) => {
            Effect::Download { name: file_name(&name, form), text: formats::write(form, &scope.of(&board)) }
        }
        (ShareMessage::Copy(form, scope), Some(export)) => Effect::Copy(formats::write(form, &scope.of(&export.board))),
        (ShareMessage::CopyLink(scope), Some(export)) => {
            Effect::CopyLink(formats::write_link(&scope.of(&export.board)))
        }
        (ShareMessage::ShareLink(scope), Some(export)) => return share_link(scope, &export.board),
        // An explanation draws on the board.
        (ShareMessage::Print, Some(_)) => {
            return vec![Command::CloseMenu, Command::CloseExplanation, Command::Effect(Effect::Print)];
        }
    };
    vec![Command::CloseMenu, Command::Effect(effect)]
}

fn share_link(scope: ExportScope, board: &BoardState) -> Vec<Command> {
    let sharing = Command::Effect(Effect::ShareLink(formats::write_link(&scope.of(board))));
    let left_behind = [
        (board.drawing() != Drawing::default()).then_some(text!(ShareWithoutDrawing)),
        board.has_struck_combinations().then_some(text!(ShareWithoutCombinations)),
    ];
    let left_behind = left_behind.into_iter().flatten().filter(|_| scope == ExportScope::Position).map(say);
    [Command::CloseMenu, Command::ClearToast, sharing].into_iter().chain(left_behind).collect()
}

/// The browser replaces whatever a file name cannot hold.
fn file_name(name: &Text, form: Form) -> String {
    let name = wording::word(name);
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".sdk")).unwrap_or(&name);
    let stem = (0..=MOST_STEM_BYTES).rev().find_map(|end| stem.get(..end)).unwrap_or(stem);
    // A Russian date ends in a full stop.
    let stem = Some(stem.trim_end_matches(['.', ' '])).filter(|stem| !stem.is_empty()).unwrap_or("nonet");
    format!("{stem}.{}", if form == Form::Sdk { "sdk" } else { "txt" })
}
