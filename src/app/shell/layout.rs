//! How a stage wants the page laid out. The styles read it from the root's attributes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageLayout {
    pub(crate) kind: LayoutKind,
    /// Whether the panel needs the room of the caption, and of a full-size keypad.
    pub(crate) large_panel: bool,
    pub(crate) keypad: KeypadPlace,
    /// Whether a step is drawn, so that other notes should fade.
    pub(crate) shows_step: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LayoutKind {
    Play,
    /// The board is full.
    Over,
    Hint,
    Solution,
    Editor,
    /// The editor, beside a picture.
    Photo,
    Lesson,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeypadPlace {
    Shown,
    IfRoom,
    Hidden,
}

impl PageLayout {
    pub(crate) fn with_small_panel(kind: LayoutKind) -> Self {
        Self { kind, large_panel: false, keypad: KeypadPlace::Shown, shows_step: false }
    }

    pub(crate) fn with_large_panel(kind: LayoutKind, keypad: KeypadPlace, shows_step: bool) -> Self {
        Self { kind, large_panel: true, keypad, shows_step }
    }
}

impl LayoutKind {
    pub(super) fn attribute(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Over => "over",
            Self::Hint => "hint",
            Self::Solution => "solution",
            Self::Editor => "editor",
            Self::Photo => "photo",
            Self::Lesson => "lesson",
            Self::Review => "review",
        }
    }
}

impl KeypadPlace {
    pub(super) fn attribute(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::IfRoom => "if-room",
            Self::Hidden => "hidden",
        }
    }
}
