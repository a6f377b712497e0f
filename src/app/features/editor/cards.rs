//! The editor's card: for typing, for choosing the rules, for painting regions, or for making cages.

use yew::prelude::*;

use super::EditorMessage;
use super::caging::NextCage;
use super::layout::RuleChange;
use super::rules::Activity;
use super::state::Editor;
use super::typing::Regrouping;
use crate::app::saves::DraftKind;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Button, ButtonKind, Icon, paragraph};
use crate::app::words;
use crate::engine::board::{Grid, Kind, RulesError};
use crate::language::{Text, text};

impl Editor {
    pub(super) fn card(&self) -> Html {
        match self.activity() {
            Activity::Typing => self.typing_card(),
            Activity::ChoosingRules => self.rules_card(),
            Activity::Painting(_) => self.painting_card(),
            Activity::Caging(next) => self.caging_card(next),
        }
    }

    fn typing_card(&self) -> Html {
        html! {
            <div class="card inline editor" key="editor">
                <div>
                    if let Some(remark) = self.photo().and_then(|photo| photo.remark) {
                        <p><strong>{ remark }</strong></p>
                    }
                    { self.doubts().map(paragraph) }
                    if let Some(fault) = self.fault_in_rules() {
                        <p>{ fault }</p>
                    } else if self.unique_as().is_some() {
                        <p>{ self.verdict() }</p>
                    } else if self.is_begun() {
                        { paragraph(self.verdict().then(text!(EditorGivenCount { number: self.givens().filled().len() }))) }
                    } else {
                        <p>
                            { text!(EditorMovesOn) }{ " " }
                            <span class="with-keys">{ text!(EditorSkipByKeys) }</span>
                            <span class="with-touch">{ text!(EditorSkipByTouch) }</span>
                        </p>
                    }
                    if self.id().kind == DraftKind::Picture && self.position().entries != Grid::EMPTY {
                        <div class="regrouping">
                            <Button label={text!(EditorAllGivens)} action={EditorMessage::Regroup(Regrouping::AllGivens)} />
                            <Button label={text!(EditorSwap)} action={EditorMessage::Regroup(Regrouping::Swap)} />
                        </div>
                    }
                </div>
                <div class="actions">
                    if let Some(kind) = self.unique_as() {
                        <Button class="primary play-as" label={text!(PlayAsKind { kind: words::kind(kind) })} action={EditorMessage::PlayAs(kind)} />
                        <Button label={text!(EditorPlay)} action={EditorMessage::Play} />
                    } else {
                        <Button class="primary" label={text!(EditorPlay)} action={EditorMessage::Play} />
                    }
                    if let Some(photo) = self.photo() {
                        <Button class="corners" label={text!(EditorCorners)} name={text!(EditorMoveCorners)} icon={Icon::CORNERS}
                            kind={ButtonKind::OpensDialog} action={Dialog::Corners(photo)} />
                    }
                    <Button label={text!(Cancel)} action={Message::CloseStage} />
                </div>
            </div>
        }
    }

    fn rules_card(&self) -> Html {
        let layout = self.typing().layout();
        let choice = |label: Text, is_on: bool, change: RuleChange| {
            html! {
                <Button {label} kind={ButtonKind::Toggle(is_on)} enabled={layout.changed(change).is_some()}
                    action={EditorMessage::ChangeRules(change)} />
            }
        };
        let switch =
            |kind, is_on: bool, change: fn(bool) -> RuleChange| choice(words::kind(kind), is_on, change(!is_on));
        let size = |size: usize| choice(words::size(size), size == layout.base.size(), RuleChange::Size(size));
        html! {
            <div class="card rule-choices" key="rules">
                <div class="segments" role="group" aria-label={text!(EditorSize)}>{ for (4..=9).map(size) }</div>
                <div class="segments">
                    { switch(Kind::Killer, layout.base.has_cages(), RuleChange::Killer) }
                    { switch(Kind::Diagonal, layout.base.has_diagonals(), RuleChange::Diagonals) }
                    { switch(Kind::Windoku, layout.base.has_windows(), RuleChange::Windows) }
                    { switch(Kind::Jigsaw, layout.is_jigsaw(), RuleChange::Jigsaw) }
                </div>
                <div class="outcome">
                    <p>{ self.fault_in_rules().unwrap_or_else(|| words::extra_rules(&self.position().rules)) }</p>
                    if layout.is_jigsaw() {
                        <Button label={text!(EditorPaint)} action={EditorMessage::Begin(Activity::PAINTING)} />
                    }
                    { done() }
                </div>
            </div>
        }
    }

    fn caging_card(&self, next: NextCage) -> Html {
        let state = match next {
            NextCage::Tens(number) => html! { <strong>{ text!(EditorSumSoFar { number }) }</strong> },
            // It needs the whole card, and goes with the next tap or key.
            NextCage::Refused(why) => {
                let cure =
                    if matches!(why, RulesError::CageOverlap { .. }) { text!(EditorOverlapCure) } else { Text::EMPTY };
                return html! { <p class="card refused" key="refused">{ why.text().then(cure) }</p> };
            }
            NextCage::Unbegun if self.has_cages() => {
                html! { <><strong>{ self.running_total() }</strong>{ " " }{ self.fault_in_rules().unwrap_or_else(|| self.verdict()) }</> }
            }
            NextCage::Unbegun => {
                html! { <>{ text!(EditorHowToCage) }{ " " }<span class="with-keys">{ text!(EditorCageByKeys) }</span></> }
            }
        };
        html! {
            <div class="card inline editor" key="caging">
                <p>{ state }</p>
                <div class="actions">
                    <Button class="primary" label={text!(EditorPlay)} action={EditorMessage::Play} />
                    <Button label={text!(Cancel)} action={Message::CloseStage} />
                </div>
            </div>
        }
    }

    fn painting_card(&self) -> Html {
        let fault = self.fault_in_rules().filter(|_| !self.typing().layout().is_blank());
        html! {
            <div class="card inline editor" key="painting">
                if let Some(fault) = fault {
                    <p>{ fault }</p>
                } else if self.typing().layout().painted.is_some_and(|map| map != Grid::EMPTY) {
                    <p>{ words::extra_rules(&self.position().rules) }</p>
                } else {
                    <p>{ text!(EditorHowToPaint) }{ " " }<span class="with-keys">{ text!(EditorPaintByKeys) }</span></p>
                }
                <div class="actions">{ done() }</div>
            </div>
        }
    }
}

fn done() -> Html {
    html! { <Button class="primary" label={text!(EditorDone)} action={EditorMessage::Begin(Activity::Typing)} /> }
}
