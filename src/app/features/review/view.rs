//! The card of a review: its replay and moments, a moment to try again, and the step that was there.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ReviewMessage;
use super::analysis::{MomentKind, ReviewFindings, Spoilers};
use super::chart::ChartView;
use super::state::{Answer, Marking, OpenReview, ReviewView};
use crate::app::board::{Input, Scene};
use crate::app::shell::{Dialog, Message};
use crate::app::steps::{Browse, StepList, StepView, controls, legend};
use crate::app::ui::{Button, ButtonKind, Icon, Prose, close_button, use_send};
use crate::engine::board::Candidate;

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
                <Button class="bare" icon={Icon::BACK} name="Previous move" kind={ButtonKind::Repeats} enabled={index > 0}
                    action={go(index.saturating_sub(1))} />
                <Slider {index} {last} />
                <Button class="bare" icon={Icon::FORWARD} name="Next move" kind={ButtonKind::Repeats} enabled={index < last}
                    action={go(index + 1)} />
                { close() }
            </div>
            <div class="reading" tabindex="0">
                <p class="frame" aria-live="polite">{ &frame.text }</p>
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
            aria-label="Replay" aria-valuetext={format!("{index} of {last}")} />
    }
}

fn findings(open: &OpenReview) -> Html {
    let aside = |text: &'static str| html! { <p class="aside">{ text }</p> };
    match &open.review.findings {
        ReviewFindings::Withheld => html! {
            <>
                <Button label="Show mistakes and moments" action={Message::Review(ReviewMessage::Game(open.game, Spoilers::Wanted))} />
                { aside("This game is not over. Seeing its mistakes counts as a hint, and so does each step that you look at.") }
            </>
        },
        ReviewFindings::Unjudged => aside("This board has no solution, or several, so its digits are not judged."),
        ReviewFindings::Judged { moments, .. } if moments.is_empty() => aside("Nothing stands out to try again."),
        ReviewFindings::Judged { moments, .. } => html! {
            <ul class="moments" aria-label="Moments to try again">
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
                <Button class="primary" label="Show the step" action={Message::Review(ReviewMessage::ShowStep)} />
                if index + 1 < open.moments().len() {
                    <Button label="Next" name="Next moment" action={Message::Review(ReviewMessage::Moment(index + 1))} />
                }
                <Button class="bare" icon={Icon::PENCIL} name="Options for notes" kind={ButtonKind::OpensDialog} action={Dialog::Notes} />
                { close() }
            </div>
            <div class="reading">
                if let Some(answer) = answer {
                    { marking(answer) }
                } else {
                    <h2>{ &moment.title }</h2>
                    <p><Prose text={format!("{} {}", moment.text, moment.task)} /></p>
                }
            </div>
        </div>
    }
}

fn marking(Answer { digit: Candidate { cell, digit }, marking }: Answer) -> Html {
    let (class, title, why) = match marking {
        Marking::Right => ("found", "Right", "follows from this board."),
        Marking::Leap => {
            ("", "Right, but a leap", "is true, but no easy step leads to it yet. Can you find a surer one?")
        }
        Marking::Clash => ("missed", "Not that one", "clashes: its row, column or box has one already."),
        Marking::Wrong => ("missed", "Not that one", "leaves the puzzle without a solution."),
    };
    html! { <><h2 {class}>{ title }</h2><p><Prose text={format!("The {digit} in {cell} {why}")} /></p></> }
}

fn steps(open: &OpenReview, moment: usize, list: &StepList, scene: &Scene) -> Html {
    let Some(shown) = list.shown.clone() else { return Html::default() };
    let count = list.steps.len();
    let aside =
        if count > 1 { format!("Step {} of {count} to the next digit.", list.index + 1) } else { String::new() };
    let go = |to| Input::Browse(Browse::Step(to));
    let buttons = html! {
        <>
            { to_moments(open) }
            if count > 1 {
                <Button class="bare" icon={Icon::BACK} name="Previous step" enabled={list.index > 0} action={go(list.index.saturating_sub(1))} />
                <Button class="bare" icon={Icon::FORWARD} name="Next step" enabled={!list.is_at_last()} action={go(list.index + 1)} />
            }
            <Button class="takes-focus" label="Try again" action={ReviewMessage::Moment(moment)} />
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
    html! { <Button class="bare" icon={Icon::LIST} name="All moments" action={Message::Review(ReviewMessage::Frame(open.frame()))} /> }
}

fn close() -> Html {
    close_button("Close the review", Message::CloseStage)
}
