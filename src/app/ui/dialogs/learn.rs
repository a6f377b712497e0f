//! The course, and the drills of every technique.

use yew::prelude::*;

use super::parts::entry;
use crate::app::coach::Subject;
use crate::app::model::page::study::Syllabus;
use crate::app::model::{Action, Dialog, Learn};
use crate::app::saves::Mastery;
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;
use crate::engine::logic::Family;

pub(super) fn course(syllabus: &Syllabus) -> Html {
    let next = syllabus.next();
    let mastered = syllabus.0.iter().filter(|(_, mastery)| *mastery == Mastery::Mastered).count();
    let lead = format!(
        "{mastered} of {} lessons mastered. Get {} drills right in a row to master one. Take them in any order.",
        syllabus.0.len(),
        Mastery::STREAK
    );
    html! {
        <>
            <p class="lead">{ lead }</p>
            <div class="entries">
                if let Some(next) = next {
                    <Button class="primary" icon={Icon::PLAY} label={format!("Next: {}", next.title())}
                        action={Action::Learn(Learn::Subject(next))} />
                }
                { entry(Icon::HELP, "Learn the rules", Action::Learn(Learn::Rules)) }
                { entry(Icon::ROTATE, "Mixed drill", Action::Learn(Learn::Mixed)) }
                { entry(Icon::HINT, "Practise a technique", Action::Show(Dialog::Practice)) }
            </div>
            for part in syllabus.0.chunk_by(|_, (subject, _)| subject.part().is_none()) {
                <h3>{ part.first().and_then(|(subject, _)| subject.part()) }</h3>
                <div class="entries subjects">
                    for &(subject, mastery) in part {
                        { row(subject.title(), mastery, Some(subject) == next, Learn::Subject(subject)) }
                    }
                </div>
            }
        </>
    }
}

pub(super) fn practice(Syllabus(subjects): &Syllabus) -> Html {
    let of = |family| {
        subjects.iter().filter(move |(it, _)| it.technique().family() == family && Subject::of(it.technique()) == *it)
    };
    html! {
        <>
            <p class="lead">{ "Choose one, and find it on a board. Your answer is marked at once." }</p>
            for family in Family::TAUGHT {
                <h3>{ family.name() }</h3>
                <div class="entries subjects">
                    for &(subject, mastery) in of(family) {
                        { row(subject.technique().name(), mastery, false, Learn::Practise(subject)) }
                    }
                </div>
            }
        </>
    }
}

fn row(label: &'static str, mastery: Mastery, is_next: bool, learn: Learn) -> Html {
    let state = match mastery {
        Mastery::Mastered => {
            html! { <small class="mastered">{ Icon::CHECK.draw() }<span class="unseen">{ "Mastered" }</span></small> }
        }
        _ if is_next => html! { <small>{ "Next" }</small> },
        Mastery::Begun(streak) => html! { <small>{ format!("{streak} of {}", Mastery::STREAK) }</small> },
        Mastery::Missed => html! { <small>{ "Again" }</small> },
        Mastery::New => Html::default(),
    };
    html! { <Button {label} kind={ButtonKind::Item(is_next)} action={Action::Learn(learn)}>{ state }</Button> }
}
