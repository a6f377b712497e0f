//! One step in words, with the legend of its diagram.

use web_sys::Element;
use yew::prelude::*;

use super::list::{Browse, ShownStep};
use super::scene::Symbol;
use crate::app::board::{CandidateMark, Input, arrow_name, mark_name, role_name};
use crate::app::features::lessons::{LessonMessage, LessonPage, Topic};
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, paragraph};
use crate::engine::logic::{ArrowKind, Explanation, Rating, Role, Technique};
use crate::language::{Text, text};

#[derive(PartialEq, Properties)]
pub(crate) struct StepProps {
    pub(crate) shown: ShownStep,
    /// A title and a text, in place of the step's own.
    #[prop_or_default]
    pub(crate) wording: Option<(Text, Text)>,
    /// What there is to say of the hint as a whole.
    #[prop_or_default]
    pub(crate) aside: Text,
    pub(crate) legend: Vec<Symbol>,
    /// In a lesson or a drill, what stands before the technique's name.
    #[prop_or_default]
    pub(crate) lead: Option<Text>,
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
    let own_text = || frame.map_or(&explanation.text, |frame| &frame.text).clone();
    let (title, text) = wording.clone().unwrap_or_else(|| (explanation.technique.name(), own_text()));
    let title = match lead.clone() {
        Some(lead) => text!(StepTitleWithLead { lead, technique: title }),
        None => title,
    };
    let reading = use_node_ref();
    use_effect_with((reading.clone(), text.clone()), |(reading, _)| {
        reading.cast::<Element>().iter().for_each(|reading| reading.set_scroll_top(0));
    });
    let (roles, removed) = (role_meanings(explanation), removal_meaning(legend));
    let eureka =
        eureka.as_ref().map(|eureka| html! { <code class="eureka" title={text!(StepEureka)}>{ eureka }</code> });
    let is_rated = explanation.technique != Technique::Search;
    html! {
        <div class="reading" ref={reading}>
            <h2>{ title }</h2>
            { (*is_listed && is_rated).then(|| rating(explanation.rating)) }
            // Under a long text it would be out of sight.
            if link.is_none() && explanation.proof.len() > 1 {
                <Button class="leads-on" label={text!(StepLinkByLink)} action={Input::Browse(Browse::Link(Some(0)))} />
            }
            if let Some(next) = link.and_then(|link| explanation.past_the_part(link)) {
                <Button class="leads-on" label={text!(StepSkipPart)} action={Input::Browse(Browse::Link(Some(next)))} />
            }
            { children.clone() }
            { paragraph(text) }
            { eureka.clone().filter(|_| *is_listed && link.is_none()) }
            if !aside.is_empty() && link.is_none() {
                <p class="aside">{ aside }</p>
            }
            <ul class="legend" aria-label={text!(StepLegend)}>{ for legend.iter().map(|&symbol| legend_entry(symbol, roles.clone(), removed.clone())) }</ul>
            if lead.is_none() {
                <details>
                    <summary>{ text!(StepHowItWorks) }</summary>
                    <p>{ &explanation.how_it_works }</p>
                    { eureka.filter(|_| !is_listed) }
                    if is_rated {
                        <small>{ text!(StepRated { rating: explanation.rating.into() }) }</small>
                    }
                    <div class="actions">
                        <Button label={text!(StepLearnThis)} icon={Icon::LEARN} action={LessonMessage::Read(Topic::of_step(explanation), LessonPage::Idea)} />
                        <Button label={text!(OptionsForNotes)} icon={Icon::PENCIL} kind={ButtonKind::OpensDialog} action={Dialog::Notes} />
                    </div>
                </details>
            }
        </div>
    }
}

/// What the main, the other and the special colour stand for.
fn role_meanings(explanation: &Explanation) -> [Text; 3] {
    match explanation.technique {
        Technique::Medusa | Technique::SimpleColouring => {
            [text!(LegendFirstColour), text!(LegendSecondColour), text!(LegendKey)]
        }
        Technique::SkLoop => [text!(LegendFromLine), text!(LegendFromBox), text!(LegendKey)],
        Technique::MultiSectorLockedSet => [text!(LegendFromRow), text!(LegendFromColumn), text!(LegendFromBox)],
        Technique::JuniorExocet => [text!(LegendInBase), text!(LegendOnThreeLines), text!(LegendInTarget)],
        Technique::Tridagon => [text!(LegendFallingDiagonal), text!(LegendRisingDiagonal), text!(LegendOtherCandidate)],
        Technique::RuleOf45 | Technique::SplitCage | Technique::InniesAndOuties | Technique::InnieOutieDifference => {
            [text!(LegendPattern), text!(LegendCountedCages), text!(LegendLeftOver)]
        }
        Technique::CageConflict => [text!(LegendTheCage), text!(LegendWouldBeEmptied), text!(LegendKey)],
        Technique::CageLastCell
        | Technique::SingleCombination
        | Technique::CageCombinations
        | Technique::CageArrangements => [text!(LegendTheCage), text!(LegendOtherHalf), text!(LegendKey)],
        _ if explanation.proof.is_empty() => [text!(LegendPattern), text!(LegendOtherHalf), text!(LegendKey)],
        _ => [text!(LegendThenTrue), text!(LegendThenFalse), text!(LegendStart)],
    }
}

/// A colour that is false goes as a whole, and so is drawn as ruled out.
fn removal_meaning(legend: &[Symbol]) -> Text {
    let has = |role| legend.contains(&Symbol::CandidateMark(CandidateMark::Role(role)));
    match legend.contains(&Symbol::Arrow(ArrowKind::Twins)) && has(Role::Main) != has(Role::Other) {
        true => text!(LegendFalseColour),
        false => text!(LegendRuledOut),
    }
}

pub(crate) fn rating(rating: Rating) -> Html {
    html! { <span class="rating" title={text!(StepRatingTip)}>{ Text::from(rating) }</span> }
}

fn legend_entry(symbol: Symbol, [main, other, special]: [Text; 3], removed: Text) -> Html {
    let meaning = match symbol {
        Symbol::Placing => text!(LegendGoesHere),
        Symbol::House(Role::Main) => text!(LegendWhereToLook),
        Symbol::House(_) => text!(LegendInvolved),
        Symbol::Cells(Role::Plain) => text!(LegendCages),
        Symbol::Cells(Role::Main) => main,
        Symbol::Cells(Role::Other) => other,
        Symbol::Cells(_) => special,
        Symbol::CandidateMark(CandidateMark::Removed) => removed,
        Symbol::CandidateMark(CandidateMark::RemovedEarlier) => text!(LegendRuledOutEarlier),
        Symbol::CandidateMark(CandidateMark::Role(Role::Main)) => main,
        Symbol::CandidateMark(CandidateMark::Role(Role::Other)) => other,
        Symbol::CandidateMark(CandidateMark::Role(_)) => special,
        Symbol::Arrow(ArrowKind::Strong) => text!(LegendMakesTrue),
        Symbol::Arrow(ArrowKind::Weak) => text!(LegendMakesFalse),
        Symbol::Arrow(ArrowKind::Twins) => text!(LegendOppositeColours),
        Symbol::Arrow(ArrowKind::Leap) => text!(LegendLeadsTo),
        Symbol::Number => text!(LegendOrder),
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
