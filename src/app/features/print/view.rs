use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Booklet, Contents, MOST_PUZZLES, PageLayout, PrintMessage, Source};
use crate::app::features::new::KINDS;
use crate::app::saves::Title;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::ui::{Button, Dropdown, Icon, RadioGroup, entry, switch, use_send};
use crate::app::words;
use crate::language::{Text, text};

const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

pub(crate) fn dialog(Booklet { contents, layout, puzzles }: &Booklet, session: &Session) -> Html {
    let arrange = |layout| Message::from(PrintMessage::Arrange(layout));
    let per_page =
        |per_page| (Text::verbatim(per_page), layout.per_page == per_page, arrange(PageLayout { per_page, ..*layout }));
    html! {
        <div class="printing">
            if contents.source != Source::Collection {
                <div class="choices">{ entry(Icon::PRINT, text!(PrintThisPuzzle), PrintMessage::ThisPuzzle) }</div>
            }
            <h3>{ text!(PrintBookletHeading) }</h3>
            <div class="fields">{ contents_fields(contents, session) }</div>
            <RadioGroup legend={text!(PrintPerPage)} options={PER_PAGE.map(per_page).to_vec()} />
            <div class="choices">
                { switch(text!(PrintWithAnswers), layout.has_answers, |has_answers| arrange(PageLayout { has_answers, ..*layout })) }
                { switch(text!(PrintWithCodes), layout.has_codes, |has_codes| arrange(PageLayout { has_codes, ..*layout })) }
            </div>
            <Button class="primary" icon={Icon::PRINT} action={PrintMessage::Print}
                label={if puzzles.is_some() { text!(PrintAgain) } else { text!(PrintBooklet) }} />
            if puzzles.is_some() && contents.source != Source::Collection {
                <Button label={text!(PrintOtherPuzzles)} action={PrintMessage::OtherPuzzles} />
            }
        </div>
    }
}

fn contents_fields(contents: &Contents, session: &Session) -> Html {
    let choose = |contents| Message::from(PrintMessage::Choose(contents));
    let source = |(label, source): (Text, Source)| {
        // Only a collection has a count of its own to suggest.
        let chosen = match source {
            Source::New(_) => Contents { source, ..contents.clone() },
            Source::Collection => Contents::of(source, contents.level, session),
        };
        (label, source == contents.source, choose(chosen))
    };
    let list = session.profile.collection();
    let listed = list.map(|boards| (Title::of_file(boards.name()).text(), Source::Collection));
    let sources = KINDS.iter().map(|&kind| (words::kind(kind), Source::New(kind))).chain(listed);
    let (with_count, with_first) = (contents.clone(), contents.clone());
    html! {
        <>
            <Dropdown legend={text!(PrintSource)} options={sources.map(source).collect::<Vec<_>>()} />
            if let Source::New(kind) = contents.source {
                <Dropdown legend={text!(PrintLevel)} options={kind.levels().iter().map(|&level| {
                    (words::level(level), level == contents.level_of(kind), choose(Contents { level, ..contents.clone() }))
                }).collect::<Vec<_>>()} />
            } else {
                <NumberField label={text!(PrintFirst)} value={contents.first.clone()} most={list.map_or(1, |boards| boards.len())}
                    action={move |first| choose(Contents { first, ..with_first.clone() })} />
            }
            <NumberField label={text!(PrintCount)} value={contents.count.clone()} most={MOST_PUZZLES}
                action={move |count| choose(Contents { count, ..with_count.clone() })} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NumberFieldProps {
    label: Text,
    value: String,
    most: usize,
    action: Callback<String, Message>,
}

#[component]
fn NumberField(NumberFieldProps { label, value, most, action }: &NumberFieldProps) -> Html {
    let action = action.clone();
    let oninput = use_send()
        .reform(move |event: InputEvent| action.emit(event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <label class="field">{ label }<input type="number" min="1" max={most.to_string()} value={value.clone()} {oninput} /></label>
    }
}
