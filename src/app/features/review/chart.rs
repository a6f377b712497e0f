//! Cells filled against the clock. The line is stretched to fit, and the marks are placed by percentages, so that they
//! keep their shapes.

use std::rc::Rc;

use yew::prelude::*;

use super::ReviewMessage;
use super::analysis::{ChartMark, ChartPoint, Review};
use crate::app::shell::Message;
use crate::app::ui::{percent, place_in, use_send};
use crate::language::{Text, text};

static MARKS: [(ChartMark, &str, Text, &str); 2] = [
    (ChartMark::Mistake, "mistake", text!(ReviewKeyWrong), "m-4-4 8 8m0-8-8 8"),
    (ChartMark::Hint, "hint", text!(ReviewKeyHint), "m0-5 5 5-5 5-5-5z"),
];

#[derive(PartialEq, Properties)]
pub(super) struct ChartProps {
    pub(super) review: Rc<Review>,
    pub(super) here: ChartPoint,
}

/// A tap takes the replay to that time. The slider does the same for the keyboard.
#[component]
pub(super) fn ChartView(ChartProps { review, here }: &ChartProps) -> Html {
    let (chart, replay) = (&review.chart, review.clone());
    let onclick = use_send().reform(move |event: MouseEvent| {
        let (x, _) = place_in(&event.target_unchecked_into(), &event);
        let reached = replay.frames.partition_point(|frame| i32::from(frame.point.x) <= x);
        Message::Review(ReviewMessage::Frame(reached.saturating_sub(1)))
    });
    let used = || MARKS.iter().filter(|(mark, ..)| chart.marks.iter().any(|it| it.1 == *mark));
    html! {
        <div class="chart">
            <svg role="img" aria-label={&chart.description} {onclick}>
                for &(from, to) in &chart.stalls {
                    <rect class="stall" x={percent(from)} width={percent(to.saturating_sub(from))} height="100%" />
                }
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="area" d={format!("{}V1000z", chart.line)} />
                    <path class="line" d={chart.line.clone()} />
                </svg>
                <text x="4" y="13">{ &chart.top }</text>
                <line x1={percent(here.x)} x2={percent(here.x)} y2="100%" />
                <circle cx={percent(here.x)} cy={percent(here.y)} r="4" />
                for &(mark, class, _, d) in used() {
                    for (at, _) in chart.marks.iter().filter(|it| it.1 == mark) {
                        <svg x={percent(at.x)} y={percent(at.y)}><path {class} {d} /></svg>
                    }
                }
            </svg>
            <div class="key-to-chart" aria-hidden="true">
                for &(_, class, ref name, d) in used() {
                    <span><svg viewBox="-6 -6 12 12"><path {class} {d} /></svg>{ name }</span>
                }
                if !chart.stalls.is_empty() {
                    <span><svg><rect class="stall" width="12" height="12" /></svg>{ text!(ReviewKeyStuck) }</span>
                }
                <span class="end">{ &chart.end }</span>
            </div>
        </div>
    }
}
