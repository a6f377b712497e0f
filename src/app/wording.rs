//! The language that the page speaks just now, and the last step from a [`Text`] to words.

use std::cell::RefCell;

use yew::html::IntoPropValue;
use yew::{AttrValue, Html};

use crate::language::{Catalogue, Language, Text, Wording};

thread_local! {
    /// The page has no words of its own: it installs a catalogue before it draws anything.
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(match cfg!(test) {
        true => Language::ENGLISH.catalogue().clone(),
        false => Catalogue::new(Language::ENGLISH, ""),
    });
}

pub(crate) fn install(catalogue: Catalogue) {
    CATALOGUE.set(catalogue);
}

pub(crate) fn language() -> Language {
    CATALOGUE.with_borrow(Catalogue::language)
}

pub(crate) fn word(text: &Text) -> String {
    with_places(text).words
}

pub(crate) fn with_places(text: &Text) -> Wording {
    CATALOGUE.with_borrow(|catalogue| catalogue.word(text))
}

impl From<&Text> for Html {
    fn from(text: &Text) -> Self {
        word(text).into()
    }
}

impl From<Text> for Html {
    fn from(text: Text) -> Self {
        Self::from(&text)
    }
}

/// Lets a text stand in `html!` as a child or as an attribute. An empty text is no attribute.
macro_rules! into_prop_value {
    ($($text:ty),*) => {$(
        impl IntoPropValue<Html> for $text {
            fn into_prop_value(self) -> Html {
                self.into()
            }
        }

        impl IntoPropValue<Option<AttrValue>> for $text {
            fn into_prop_value(self) -> Option<AttrValue> {
                (!self.is_empty()).then(|| word(&self).into())
            }
        }
    )*};
}

into_prop_value!(Text, &Text);
