//! The card of a review: its replay and moments, a moment to try again, and the step that was there.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ReviewMessage;
use super::analysis::{MomentKind, ReviewFindings, Spoilers};
use super::chart::ChartView;
use super::state::{Answer, Marking, OpenReview, ReviewView};
use crate::app::board::{Input, Scene};
use crate::app::game::BoardState;
use crate::app::shell::{Dialog, Message};
use crate::app::steps::{Browse, StepList, StepView, controls, legend};
use crate::app::ui::{Button, ButtonKind, Icon, Prose, close_button, use_send};
use crate::app::words;
use crate::engine::board::Candidate;
use crate::language::{Text, text};

pub(super) fn card(open: &OpenReview, scene: &Scene) -> Html {
    match &open.view {
        &ReviewView::Replay(frame) => replay(open, frame),
        &ReviewView::Retry(_, answer) => retry(open, answer),
        ReviewView::Steps(moment, list) => steps(open, *moment, list, scene),
    }
}

fn replay(open: &OpenReview, index: usize) -> Html {
    let (review, last) = (&open.review, open.last_frame());
    let Some(frame) = review.frames.get(index) else { return Html::default() };
    let go = |to| Message::Review(ReviewMessage::Frame(to));
    html! {
        // Its opening is announced in a sentence; the whole card would be too much to hear.
        <div class="card guide review" key="replay" aria-live="off">
            <div class="controls">
                <Button class="bare" icon={Icon::BACK} name={text!(ReviewPreviousMove)} kind={ButtonKind::Repeats}
                    enabled={index > 0}
                    action={go(index.saturating_sub(1))} />
                <Slider {index} {last} />
                <Button class="bare" icon={Icon::FORWARD} name={text!(ReviewNextMove)} kind={ButtonKind::Repeats}
                    enabled={index < last}
                    action={go(index + 1)} />
                { close() }
            </div>
            <div class="reading" tabindex="0">
                <p class="frame" aria-live="polite">{ frame.caption(index) }</p>
                <ChartView review={review.clone()} here={frame.point} />
                <p class="summary">{ &review.summary }</p>
                { findings(open) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    index: usize,
    last: usize,
}

#[component]
fn Slider(&SliderProps { index, last }: &SliderProps) -> Html {
    let oninput = use_send().reform(|event: InputEvent| {
        Message::Review(ReviewMessage::Frame(
            event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0),
        ))
    });
    // Yew sets a value before the maximum, so the browser would cut it to 100.
    let slider = use_node_ref();
    use_effect_with((slider.clone(), index, last), |(slider, index, _)| {
        slider.cast::<HtmlInputElement>().iter().for_each(|slider| slider.set_value(&index.to_string()));
    });
    html! {
        <input type="range" class="takes-focus" ref={slider} min="0" max={last.to_string()} {oninput}
            aria-label={text!(ReviewSlider)} aria-valuetext={text!(PlaceAmong { number: index, total_number: last })} />
    }
}

fn findings(open: &OpenReview) -> Html {
    let aside = |text: Text| html! { <p class="aside">{ text }</p> };
    match &open.review.findings {
        ReviewFindings::Withheld => html! {
            <>
                <Button label={text!(ReviewShowFindings)}
                    action={Message::Review(ReviewMessage::Game(open.game, Spoilers::Wanted))} />
                { aside(text!(ReviewFindingsCost)) }
            </>
        },
        ReviewFindings::Unjudged => aside(text!(ReviewUnjudged)),
        ReviewFindings::Judged { moments, .. } if moments.is_empty() => aside(text!(ReviewNoMoments)),
        ReviewFindings::Judged { moments, .. } => html! {
            <ul class="moments" aria-label={text!(ReviewMoments)}>
                for (index, moment) in moments.iter().enumerate() {
                    <li>
                        <Button class={look(moment.kind).0} icon={look(moment.kind).1} label={moment.title.clone()}
                            action={Message::Review(ReviewMessage::Moment(index))}>
                            <small>{ &moment.text }</small>
                            { Icon::FORWARD.draw() }
                        </Button>
                    </li>
                }
            </ul>
        },
    }
}

fn look(kind: MomentKind) -> (&'static str, Icon) {
    match kind {
        MomentKind::Stall(_) => ("stalled", Icon::PAUSE),
        MomentKind::Mistake => ("mistaken", Icon::CLOSE),
        MomentKind::Leap => ("leapt", Icon::SKIP),
    }
}

fn retry(open: &OpenReview, answer: Option<Answer>) -> Html {
    let Some((index, moment)) = open.moment() else { return Html::default() };
    html! {
        <div class="card guide review" key="retry">
            <div class="controls">
                { to_moments(open) }
                <Button class="primary" label={text!(ReviewShowStep)} action={Message::Review(ReviewMessage::ShowStep)} />
                if index + 1 < open.moments().len() {
                    <Button label={text!(Next)} name={text!(ReviewNextMoment)}
                        action={Message::Review(ReviewMessage::Moment(index + 1))} />
                }
                <Button class="bare" icon={Icon::PENCIL} name={text!(OptionsForNotes)} kind={ButtonKind::OpensDialog}
                    action={Dialog::Notes} />
                { close() }
            </div>
            <div class="reading">
                if let Some(answer) = answer {
                    { marking(answer, &open.board()) }
                } else {
                    <h2>{ &moment.title }</h2>
                    <p><Prose text={moment.text.clone().then(moment.task.clone())} /></p>
                }
            </div>
        </div>
    }
}

fn marking(Answer { digit: Candidate { cell, digit }, marking }: Answer, board: &BoardState) -> Html {
    let (class, title, text) = match marking {
        Marking::Right => ("found", text!(ReviewRightTitle), text!(ReviewRight { digit, cell })),
        Marking::Leap => ("", text!(ReviewUnprovenTitle), text!(ReviewUnproven { digit, cell })),
        Marking::Clash => ("missed", text!(ReviewWrongTitle), words::clash(Candidate::new(cell, digit), board)),
        Marking::Wrong => ("missed", text!(ReviewWrongTitle), text!(ReviewWrong { digit, cell })),
    };
    html! { <><h2 {class}>{ title }</h2><p><Prose {text} /></p></> }
}

fn steps(open: &OpenReview, moment: usize, list: &StepList, scene: &Scene) -> Html {
    let Some(shown) = list.shown.clone() else { return Html::default() };
    let count = list.steps.len();
    let aside =
        if count > 1 { text!(ReviewStepPlace { number: list.index + 1, total_number: count }) } else { Text::EMPTY };
    let go = |to| Input::Browse(Browse::Step(to));
    let buttons = html! {
        <>
            { to_moments(open) }
            if count > 1 {
                <Button class="bare" icon={Icon::BACK} name={text!(PreviousStep)} enabled={list.index > 0}
                    action={go(list.index.saturating_sub(1))} />
                <Button class="bare" icon={Icon::FORWARD} name={text!(NextStep)} enabled={!list.is_at_last()}
                    action={go(list.index + 1)} />
            }
            <Button class="takes-focus" label={text!(ReviewTryAgain)} action={ReviewMessage::Moment(moment)} />
        </>
    };
    html! {
        <div class="card guide review" key="steps-of-review">
            { controls(Some(&shown), buttons, close()) }
            <StepView {shown} {aside} legend={legend(scene)} />
        </div>
    }
}

fn to_moments(open: &OpenReview) -> Html {
    html! { <Button class="bare" icon={Icon::LIST} name={text!(ReviewAllMoments)} action={Message::Review(ReviewMessage::Frame(open.frame()))} /> }
}

fn close() -> Html {
    close_button(text!(ReviewClose), Message::CloseStage)
}
