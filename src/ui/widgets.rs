//! The few pieces that the page is built of. Each use of `html!` adds to the wasm, so they are shared widely.

use std::fmt::Write;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::View;
use super::icons::Icon;
use crate::board::Grid;
use crate::model::Action;

/// A plain element with a class, which may be empty.
pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

/// A plain element that holds text.
pub(super) fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, vec![Html::from(text)])
}

/// The names that apply, as a `class` attribute.
pub(super) fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, applies)| *applies).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

/// A button in the making.
pub(super) struct Button(VTag, Vec<Html>);

impl Button {
    pub(super) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.0.add_attribute(name, value.to_owned());
        self
    }

    pub(super) fn class(self, class: &str) -> Self {
        self.with("class", class)
    }

    pub(super) fn icon(mut self, icon: Icon) -> Self {
        self.1.insert(0, icon.draw());
        self
    }

    pub(super) fn child(mut self, child: Html) -> Self {
        self.1.push(child);
        self
    }

    pub(super) fn pressed(self, pressed: bool) -> Self {
        self.with("aria-pressed", if pressed { "true" } else { "false" })
    }

    /// The model ignores what cannot be done. A truly disabled button would drop the keyboard's focus.
    pub(super) fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.with("aria-disabled", "true") }
    }

    pub(super) fn done(mut self) -> Html {
        self.0.add_children(self.1);
        self.0.into()
    }
}

impl View<'_> {
    fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    /// An empty label leaves the button's name to its other children.
    pub(super) fn button(&self, label: &str, action: Action) -> Button {
        let mut button = VTag::new("button");
        button.add_attribute("type", "button");
        button.add_listener(std::rc::Rc::new(yew::html::onclick::Wrapper::new(self.on_click(action))));
        Button(button, if label.is_empty() { Vec::new() } else { vec![text("span", "label", label)] })
    }

    /// A button that shows only its icon.
    pub(super) fn icon_button(&self, icon: Icon, name: &str, action: Action) -> Button {
        self.button("", action).icon(icon).class("bare").with("aria-label", name).with("title", name)
    }

    pub(super) fn switch(&self, label: &str, on: bool, action: Action) -> Html {
        let switch = self.button(label, action).class("switch").with("role", "switch");
        switch.with("aria-checked", if on { "true" } else { "false" }).done()
    }

    /// One of several, as native radio buttons.
    pub(super) fn choice(&self, legend: &'static str, options: Vec<(&str, bool, Action)>) -> Html {
        let option = |(label, checked, action): (&str, bool, Action)| {
            html! { <label><input type="radio" name={legend} {checked} onclick={self.on_click(action)} />{ label }</label> }
        };
        let options = element("div", "segments", options.into_iter().map(option).collect());
        element("fieldset", "", vec![text("legend", "", legend), options])
    }
}

/// A small picture of a board.
pub(super) fn preview(givens: &Grid, entries: &Grid) -> Html {
    // One text element places all its digits, which keeps a page of previews light.
    let digits = |grid: &Grid, class: &'static str| {
        let (mut xs, mut ys, mut digits) = (String::new(), String::new(), String::new());
        for (cell, digit) in grid.digits() {
            let _ = write!(xs, "{} ", 10 * cell.column() + 5).and(write!(ys, "{} ", 10 * cell.row() + 8));
            digits.push(digit.to_char());
        }
        html! { <text {class} x={xs.trim_end().to_owned()} y={ys.trim_end().to_owned()}>{ digits }</text> }
    };
    html! {
        <svg class="preview" viewBox="0 0 90 90" aria-hidden="true">
            <path d="M30 0h30v90H30zM0 30h90v30H0z" />
            { digits(givens, "given") }
            { digits(entries, "player") }
        </svg>
    }
}
