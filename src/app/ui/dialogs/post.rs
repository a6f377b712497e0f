//! A step or a solution, ready to be copied for a forum or linked to.

use yew::prelude::*;

use super::parts::entry;
use crate::app::model::{Action, Dialog, Excerpt, Export, Post};
use crate::app::ui::button::Choice;
use crate::app::ui::icons::Icon;

pub(super) fn sheet(post: Option<&Post>) -> Html {
    let Some(&Post { excerpt, has_choice, ref text, ref link }) = post else {
        return html! { <p>{ "The game has moved on, so these steps are closed." }</p> };
    };
    let option = |label, option| (label, excerpt == option, Action::Show(Dialog::Post(option)));
    html! {
        <>
            if has_choice {
                <Choice legend="What" options={vec![option("This step", Excerpt::Step), option("The whole way", Excerpt::Way)]} />
            }
            <pre class="post" tabindex="0" role="region" aria-label="The text for a forum">{ text }</pre>
            <div class="entries">
                { entry(Icon::COPY, "Copy text", Action::Export(Export::PostText(excerpt))) }
                if link.is_some() {
                    { entry(Icon::LINK, "Copy link", Action::Export(Export::PostLink(excerpt))) }
                }
            </div>
        </>
    }
}
