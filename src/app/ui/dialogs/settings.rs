use yew::prelude::*;

use crate::app::model::Action;
use crate::app::saves::{Mistakes, Settings, Theme};
use crate::app::ui::button::{Button, ButtonKind, Choice};

type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

const SWITCHES: [Switch; 5] = [
    ("Digit first: pick a key, then tap cells", |it| &mut it.digit_first),
    ("Possible values of the selected cell", |it| &mut it.possible_values),
    ("Automatic candidates in all cells", |it| &mut it.candidates),
    ("A colour for each digit", |it| &mut it.digit_colours),
    ("Show the clock", |it| &mut it.clock),
];

pub(super) fn settings(now: Settings) -> Html {
    let option = |label, settings| (label, settings == now, Action::Settings(settings));
    let theme = |label, theme| option(label, Settings { theme, ..now });
    let mistakes = |label, mistakes| option(label, Settings { mistakes, ..now });
    let themes = vec![
        theme("System", Theme::System),
        theme("Light", Theme::Light),
        theme("Dark", Theme::Dark),
        theme("High contrast", Theme::Contrast),
    ];
    let shown = vec![
        mistakes("Never", Mistakes::Never),
        mistakes("Clashes", Mistakes::Clashes),
        mistakes("Against the solution", Mistakes::Solution),
    ];
    let switch = |(label, setting): Switch| {
        let mut toggled = now;
        let on = *setting(&mut toggled);
        *setting(&mut toggled) = !on;
        html! { <Button class="switch" {label} kind={ButtonKind::Switch(on)} action={Action::Settings(toggled)} /> }
    };
    html! {
        <>
            <Choice legend="Theme" options={themes} />
            <Choice legend="Show mistakes" options={shown} />
            <div class="switches">{ for SWITCHES.map(switch) }</div>
        </>
    }
}
