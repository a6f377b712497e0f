use yew::prelude::*;

use super::bookmark::SolutionPlace;
use super::job::Approach;
use super::{Solution, SolutionMessage};
use crate::app::board::{Controls, Input, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::features::play;
use crate::app::session::Session;
use crate::app::shell::{JobCall, KeypadPlace, LayoutKind, Message, PageLayout, Panel, Screen};
use crate::app::steps::{Browse, StepLine, StepListView, StepView, controls, legend, list_switch, step_buttons};
use crate::app::ui::{Button, ButtonKind, Icon, close_button};
use crate::engine::board::Rules;
use crate::language::{Text, text};

impl Screen for Solution {
    fn scene(&self, session: &Session) -> Scene {
        Scene::of_steps(&self.from, &self.list, session.settings().all_candidates)
    }

    fn rules(&self, _: &Session) -> Rules {
        self.from.rules.clone()
    }

    fn controls(&self, session: &Session) -> Controls {
        let toolbar =
            Toolbar { can_undo: self.list.index > 0, can_redo: self.list.shown.is_some(), ..Toolbar::of_game(session) };
        Controls { selection: SelectionStyle::Locked, keypad: Keypad::OFF, toolbar }
    }

    fn on_input(&self, input: Input, session: &Session) -> Option<Message> {
        let step = |by: i8| SolutionMessage::Browse(Browse::Step(self.list.index.saturating_add_signed(by.into())));
        Some(Message::Solution(match (self.list.browse_by(input), input) {
            (Some(browse), _) => SolutionMessage::Browse(browse),
            (None, Input::Arrow { rows, columns, .. }) => step((rows + columns).signum()),
            (None, Input::Undo) => step(-1),
            (None, Input::Redo) => step(1),
            (None, Input::Confirm) => SolutionMessage::ToggleAutoplay,
            (None, Input::Tick { is_watched }) => SolutionMessage::Tick { is_watched },
            (None, Input::Escape) => return Some(Message::CloseStage),
            (None, Input::Key(_) | Input::Held(_) | Input::Note(_) | Input::Zero | Input::Delete) => {
                SolutionMessage::StrayKey
            }
            (None, _) => return play::on_game_input(input, session),
        }))
    }

    fn layout(&self, _: &Session) -> PageLayout {
        PageLayout::with_large_panel(LayoutKind::Solution, KeypadPlace::Hidden, true)
    }

    fn panel(&self, _: &Session, scene: &Scene) -> Panel {
        let list = &self.list;
        let below = html! {
            <StepListView lines={StepLine::of_solution(list)} in_view={list.in_view} listing={list.listing}>{ self.bar() }</StepListView>
        };
        Panel { below, is_listing: list.listing, ..self.card(scene).into() }
    }

    fn address(&self) -> Option<String> {
        Some(self.link(SolutionPlace::of(&self.list)))
    }

    fn background_job(&self, session: &Session) -> Option<JobCall> {
        play::analysis_job(session)
    }
}

impl Solution {
    fn card(&self, scene: &Scene) -> Html {
        let list = &self.list;
        let buttons = html! {
            <>
                { step_buttons(list, list.steps.len(), false) }
                <Button class="primary" label={if self.playing.is_some() { text!(SolutionStop) } else { text!(SolutionPlay) }}
                    action={SolutionMessage::ToggleAutoplay} />
                { list_switch(list) }
            </>
        };
        html! {
            <div class="card guide" key="steps">
                { controls(list.shown.as_ref(), buttons, close_button(text!(CloseExplanation), Message::CloseStage)) }
                if let Some(shown) = list.shown.clone() {
                    <StepView {shown} legend={legend(scene)} is_listed=true eureka={list.eureka()}>
                        if let Some(next) = list.past_the_singles() {
                            <Button class="leads-on" label={text!(SolutionSkipSingles)}
                                action={Input::Browse(Browse::Step(next))} />
                        }
                    </StepView>
                } else {
                    <div class="reading">
                        <h2>{ text!(SolutionEnd) }</h2>
                        <p>{ text!(PlayComplete).then(self.summary()) }</p>
                    </div>
                }
            </div>
        }
    }

    fn bar(&self) -> Html {
        let choice = |label: Text, option| {
            html! { <Button {label} kind={ButtonKind::Toggle(self.approach == option)} action={SolutionMessage::ChangeApproach(option)} /> }
        };
        html! {
            <div class="way">
                <small>{ self.summary() }</small>
                <div class="segments" role="group" aria-label={text!(SolutionApproach)}>
                    { choice(text!(SolutionShort), Approach::Short) }
                    { choice(text!(SolutionEasiestFirst), Approach::EasiestFirst) }
                </div>
                <Button label={text!(SolutionHardest)} name={text!(SolutionHardestName)}
                    action={Input::Browse(Browse::Step(self.list.hardest().unwrap_or(0)))} />
                <Button icon={Icon::COPY} name={text!(SolutionCopy)} kind={ButtonKind::OpensDialog}
                    action={SolutionMessage::ShowPost} />
            </div>
        }
    }
}
