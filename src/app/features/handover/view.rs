use yew::prelude::*;

use super::{GameLink, HandoverMessage, OfferedLink};
use crate::app::session::Session;
use crate::app::ui::{Icon, entry};
use crate::language::text;

pub(crate) fn dialog(offered: &OfferedLink, session: &Session) -> Html {
    html! {
        <div class="handover">
            <p>{ text!(HandoverLead { name: session.saved().name().text() }) }</p>
            if let Some(GameLink { fragment, code }) = offered {
                { code.as_ref().map(|code| code.draw(text!(HandoverCode))) }
                <div class="entries">
                    { entry(Icon::LINK, text!(ShareCopyLink), HandoverMessage::Copy(fragment.clone())) }
                    { entry(Icon::SHARE, text!(ShareSendLink), HandoverMessage::Send(fragment.clone())) }
                </div>
            }
        </div>
    }
}
