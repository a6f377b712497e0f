use std::rc::Rc;

use yew::prelude::*;

use super::{ExportScope, ShareMessage};
use crate::app::features::handover::HandoverMessage;
use crate::app::shell::{Dialog, Export};
use crate::app::steps::Post;
use crate::app::ui::{Icon, RadioGroup, entry, icon_button};
use crate::engine::board::Grid;
use crate::engine::formats::Form;
use crate::language::text;

pub(crate) fn dialog() -> Html {
    html! {
        <div class="choices">
            { entry(Icon::LINK, text!(ShareCopyLink), ShareMessage::CopyLink(ExportScope::Puzzle)) }
            { entry(Icon::SHARE, text!(ShareMyProgress), ShareMessage::ShareLink(ExportScope::Position)) }
            { entry(Icon::DEVICES, text!(HandoverTitle), HandoverMessage::Offer) }
            { entry(Icon::COPY, text!(OtherFormats), Dialog::Export(ExportScope::Puzzle)) }
        </div>
    }
}

pub(crate) fn export_dialog(scope: ExportScope, export: Option<Export>) -> Html {
    let option = |label, option| (label, scope == option, Dialog::Export(option).into());
    let position = export.map_or(Grid::EMPTY.into(), |export| scope.of(&export.board));
    html! {
        <>
            <RadioGroup legend={text!(ShareScope)} options={vec![option(text!(ShareScopePuzzle), ExportScope::Puzzle), option(text!(ShareScopeProgress), ExportScope::Position)]} />
            <ul class="records forms">
                for form in Form::ALL.into_iter().filter(|form| form.holds(&position.puzzle())) {
                    <li>
                        <p>{ form.name() }<small>{ form.describe(&position) }</small></p>
                        { icon_button(Icon::COPY, text!(ShareCopyForm { format: form.name() }), ShareMessage::Copy(form, scope)) }
                        { icon_button(Icon::DOWNLOAD, text!(ShareDownloadForm { format: form.name() }), ShareMessage::Download(form, scope)) }
                    </li>
                }
            </ul>
            <div class="entries">
                { entry(Icon::PRINT, text!(Print), ShareMessage::Print) }
                { entry(Icon::LINK, text!(ShareCopyLink), ShareMessage::CopyLink(scope)) }
                { entry(Icon::SHARE, text!(ShareSendLink), ShareMessage::ShareLink(scope)) }
            </div>
        </>
    }
}

/// A step or a solution, ready to be copied for a forum or linked to.
pub(crate) fn post_dialog(posts: &Rc<[Post]>, chosen: usize) -> Html {
    let Some(Post { text, link, .. }) = posts.get(chosen) else { return Html::default() };
    let option = |(index, post): (usize, &Post)| {
        (post.label.clone(), index == chosen, Dialog::Post(posts.clone(), index).into())
    };
    html! {
        <>
            if posts.len() > 1 {
                <RadioGroup legend={text!(ShareScope)} options={posts.iter().enumerate().map(option).collect::<Vec<_>>()} />
            }
            <pre class="post" tabindex="0" role="region" aria-label={text!(SharePostLabel)}>{ text }</pre>
            <div class="entries">
                { entry(Icon::COPY, text!(ShareCopyText), ShareMessage::CopyPost(text.clone())) }
                { link.clone().map(|link| entry(Icon::LINK, text!(ShareCopyLink), ShareMessage::CopyPostLink(link))) }
            </div>
        </>
    }
}
