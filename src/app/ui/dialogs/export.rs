use yew::prelude::*;

use super::parts::{entry, icon_button};
use crate::app::model::{Action, Dialog, Export, Extent};
use crate::app::ui::button::Choice;
use crate::app::ui::icons::Icon;
use crate::engine::formats::Form;

pub(super) fn export(extent: Extent, forms: &[(Form, &'static str)]) -> Html {
    let option = |label, option| (label, extent == option, Action::Show(Dialog::Export(option)));
    html! {
        <>
            <Choice legend="What" options={vec![option("The puzzle", Extent::Puzzle), option("My position", Extent::Position)]} />
            <ul class="records forms">
                for (form, name, purpose) in forms.iter().map(|&(form, purpose)| (form, form.name(), purpose)) {
                    <li>
                        <p>{ name }<small>{ purpose }</small></p>
                        { icon_button(Icon::COPY, format!("Copy: {name}"), Action::Export(Export::Copy(form, extent))) }
                        { icon_button(Icon::DOWNLOAD, format!("Download: {name}"), Action::Export(Export::Download(form, extent))) }
                    </li>
                }
            </ul>
            <div class="entries">
                { entry(Icon::PRINT, "Print", Action::Export(Export::Print)) }
                { entry(Icon::LINK, "Copy link", Action::Export(Export::Link(extent))) }
                { entry(Icon::SHARE, "Share link", Action::Export(Export::Share(extent))) }
            </div>
        </>
    }
}
