//! One step in words, with the legend of its diagram.

use web_sys::Element;
use yew::prelude::*;

use super::list::{Browse, ShownStep};
use super::scene::Symbol;
use crate::app::board::{CandidateMark, Input, arrow_name, mark_name, role_name};
use crate::app::features::lessons::{LessonMessage, LessonPage, Topic};
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, Prose};
use crate::engine::logic::{ArrowKind, Explanation, Rating, Role, Technique};

#[derive(PartialEq, Properties)]
pub(crate) struct StepProps {
    pub(crate) shown: ShownStep,
    /// A title and a text, in place of the step's own.
    #[prop_or_default]
    pub(crate) wording: Option<(&'static str, AttrValue)>,
    /// What there is to say of the hint as a whole.
    #[prop_or_default]
    pub(crate) aside: AttrValue,
    pub(crate) legend: Vec<Symbol>,
    /// In a lesson or a drill, what stands before the technique's name.
    #[prop_or_default]
    pub(crate) lead: Option<AttrValue>,
    /// Whoever reads a list of steps wants ratings and notation at once. A hint keeps them under How it works.
    #[prop_or_default]
    pub(crate) is_listed: bool,
    #[prop_or_default]
    pub(crate) eureka: Option<AttrValue>,
    /// A further button that leads on.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn StepView(props: &StepProps) -> Html {
    let StepProps { shown, wording, aside, legend, lead, is_listed, eureka, children } = props;
    let ShownStep { explanation, link } = shown;
    let frame = link.and_then(|link| explanation.proof.get(link));
    let own_text = || frame.map_or(&explanation.text, |frame| &frame.text).clone().into();
    let (title, text) = wording.clone().unwrap_or_else(|| (explanation.technique.name(), own_text()));
    let reading = use_node_ref();
    use_effect_with((reading.clone(), text.clone()), |(reading, _)| {
        reading.cast::<Element>().iter().for_each(|reading| reading.set_scroll_top(0));
    });
    let (roles, removed) = (role_meanings(explanation), removal_meaning(legend));
    let eureka = eureka.as_ref().map(|eureka| html! { <code class="eureka" title="Eureka notation">{ eureka }</code> });
    let is_rated = explanation.technique != Technique::Search;
    html! {
        <div class="reading" ref={reading}>
            <h2>{ lead.as_ref().map(|lead| format!("{lead}: ")) }{ title }</h2>
            { (*is_listed && is_rated).then(|| rating(explanation.rating)) }
            // Under a long text it would be out of sight.
            if link.is_none() && explanation.proof.len() > 1 {
                <Button class="leads-on" label="Link by link" action={Input::Browse(Browse::Link(Some(0)))} />
            }
            if let Some(next) = link.and_then(|link| explanation.past_the_part(link)) {
                <Button class="leads-on" label="Skip this part" action={Input::Browse(Browse::Link(Some(next)))} />
            }
            { children.clone() }
            <p><Prose text={text.clone()} roles={explanation.diagram.cells.clone()} /></p>
            { eureka.clone().filter(|_| *is_listed && link.is_none()) }
            if !aside.is_empty() && link.is_none() {
                <p class="aside">{ aside }</p>
            }
            <ul class="legend" aria-label="Legend">{ for legend.iter().map(|&symbol| legend_entry(symbol, roles, removed)) }</ul>
            if lead.is_none() {
                <details>
                    <summary>{ "How it works" }</summary>
                    <p>{ &explanation.how_it_works }</p>
                    { eureka.filter(|_| !is_listed) }
                    if is_rated {
                        <small>{ format!("This step is rated {}, on a scale from 1 to 12.", explanation.rating) }</small>
                    }
                    <div class="actions">
                        <Button label="Learn this" icon={Icon::LEARN} action={LessonMessage::Read(Topic::of_step(explanation), LessonPage::Idea)} />
                        <Button label="Options for notes" icon={Icon::PENCIL} kind={ButtonKind::OpensDialog} action={Dialog::Notes} />
                    </div>
                </details>
            }
        </div>
    }
}

/// What the main, the other and the special colour stand for.
fn role_meanings(explanation: &Explanation) -> [&'static str; 3] {
    match explanation.technique {
        Technique::Medusa | Technique::SimpleColouring => ["first colour", "second colour", "the key to it"],
        Technique::SkLoop => ["from a line", "from a box", "the key to it"],
        Technique::MultiSectorLockedSet => ["from a row", "from a column", "from a box"],
        Technique::JuniorExocet => ["in the base", "on the three lines", "in a target"],
        Technique::Tridagon => ["falling diagonal", "rising diagonal", "other candidate"],
        _ if explanation.proof.is_empty() => ["the pattern", "its other half", "the key to it"],
        _ => ["then true", "then false", "where it starts"],
    }
}

/// A colour that is false goes as a whole, and so is drawn as ruled out.
fn removal_meaning(legend: &[Symbol]) -> &'static str {
    let has = |role| legend.contains(&Symbol::CandidateMark(CandidateMark::Role(role)));
    match legend.contains(&Symbol::Arrow(ArrowKind::Twins)) && has(Role::Main) != has(Role::Other) {
        true => "the other colour, ruled out",
        false => "ruled out",
    }
}

pub(crate) fn rating(rating: Rating) -> Html {
    html! { <span class="rating" title="Its rating, on a scale from 1 to 12">{ rating.to_string() }</span> }
}

fn legend_entry(symbol: Symbol, [main, other, special]: [&'static str; 3], removed: &'static str) -> Html {
    let meaning = match symbol {
        Symbol::Placing => "goes here",
        Symbol::House(Role::Main) => "where to look",
        Symbol::House(_) => "what bears on it",
        Symbol::Cells(Role::Main) => main,
        Symbol::Cells(Role::Other) => other,
        Symbol::Cells(_) => special,
        Symbol::CandidateMark(CandidateMark::Removed) => removed,
        Symbol::CandidateMark(CandidateMark::RemovedEarlier) => "ruled out just before",
        Symbol::CandidateMark(CandidateMark::Role(Role::Main)) => main,
        Symbol::CandidateMark(CandidateMark::Role(Role::Other)) => other,
        Symbol::CandidateMark(CandidateMark::Role(_)) => special,
        Symbol::Arrow(ArrowKind::Strong) => "makes true",
        Symbol::Arrow(ArrowKind::Weak) => "makes false",
        Symbol::Arrow(ArrowKind::Twins) => "opposite colours",
        Symbol::Arrow(ArrowKind::Leap) => "leads on to",
        Symbol::Number => "in this order",
    };
    let (class, sample) = match symbol {
        Symbol::Placing => (classes!("placing"), "#"),
        Symbol::House(role) => (classes!(format!("{}-house", role_name(role))), ""),
        Symbol::Cells(role) => (classes!(format!("{}-cells", role_name(role))), ""),
        Symbol::CandidateMark(mark) => (classes!(mark_name(mark)), "#"),
        Symbol::Arrow(kind) => (classes!("arrow", arrow_name(kind)), ""),
        Symbol::Number => (classes!("number"), "#1"),
    };
    html! { <li><i {class} aria-hidden="true">{ sample }</i>{ meaning }</li> }
}
