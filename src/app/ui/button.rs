//! The controls that send an action.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons::Icon;
use super::use_send;
use crate::app::shell::Message;
use crate::language::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    pub(crate) action: Message,
    #[prop_or_default]
    pub(crate) label: Text,
    #[prop_or_default]
    pub(crate) icon: Option<Icon>,
    /// What it is called, where the label alone would not say.
    #[prop_or_default]
    pub(crate) name: Text,
    #[prop_or_default]
    pub(crate) class: &'static str,
    /// The model ignores what cannot be done. A truly disabled button would drop the keyboard's focus.
    #[prop_or(true)]
    pub(crate) enabled: bool,
    #[prop_or_default]
    pub(crate) kind: ButtonKind,
    #[prop_or_default]
    pub(crate) children: Html,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ButtonKind {
    #[default]
    Plain,
    Toggle(bool),
    Switch(bool),
    /// One of a list, and whether it is the current one.
    Item(bool),
    /// It folds and unfolds what follows it. While that is folded, it is the current one if any of that is.
    Fold {
        unfolded: bool,
        current: bool,
    },
    OpensDialog,
    /// It turns a page, and goes on while Enter is held.
    Repeats,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let ButtonProps { action, label, icon, name, class, enabled, kind, children } = props;
    let (action, enabled, send) = (action.clone(), *enabled, use_send());
    let state = |of: fn(bool) -> ButtonKind| {
        [(true, "true"), (false, "false")].into_iter().find(|it| of(it.0) == *kind).map(|it| it.1)
    };
    let fold = if let ButtonKind::Fold { unfolded, current } = *kind { Some((unfolded, current)) } else { None };
    html! {
        <button type="button" class={*class} aria-label={name} title={name}
            role={state(ButtonKind::Switch).map(|_| "switch")}
            aria-checked={state(ButtonKind::Switch)}
            aria-pressed={state(ButtonKind::Toggle)}
            aria-current={state(ButtonKind::Item).or(fold.filter(|it| it.1).map(|_| "true"))}
            aria-expanded={fold.map(|it| if it.0 { "true" } else { "false" })}
            aria-haspopup={(*kind == ButtonKind::OpensDialog).then_some("dialog")}
            data-repeats={(*kind == ButtonKind::Repeats).then_some("")}
            aria-disabled={(!enabled).then_some("true")}
            onclick={move |_| if enabled { send.emit(action.clone()) }}>
            { icon.map(Icon::draw) }
            if !label.is_empty() {
                <span class="label">{ label }</span>
            }
            { children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub(crate) legend: Text,
    /// Each with its label, and whether it is the chosen one.
    pub(crate) options: Vec<(Text, bool, Message)>,
}

/// One of several, as native radio buttons.
#[component]
pub(crate) fn RadioGroup(ChoiceProps { legend, options }: &ChoiceProps) -> Html {
    let send = use_send();
    html! {
        <fieldset>
            <legend>{ legend }</legend>
            <div class="segments">
                for (label, checked, action) in options.clone() {
                    <label>
                        <input type="radio" name={legend} {checked} onclick={send.reform(move |_| action.clone())} />
                        { label }
                    </label>
                }
            </div>
        </fieldset>
    }
}

/// One of several, where radio buttons would take too much room.
#[component]
pub(crate) fn Dropdown(ChoiceProps { legend, options }: &ChoiceProps) -> Html {
    let (send, actions) = (use_send(), options.clone());
    let onchange = move |event: Event| {
        // A select has a `value` just as an input has.
        let index = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>();
        index.ok().and_then(|index| actions.get(index)).into_iter().for_each(|option| send.emit(option.2.clone()));
    };
    html! {
        <label class="field">
            { legend }
            <select {onchange}>
                for (index, (label, selected, _)) in options.iter().enumerate() {
                    // Once the player has touched an option, only a new element takes `selected` from the page.
                    <option key={2 * index + usize::from(*selected)} value={index.to_string()} selected={*selected}>{ label }</option>
                }
            </select>
        </label>
    }
}
