//! Line icons on a 24 by 24 grid, each a single path.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const NEW: Self = Self("M12 5v14M5 12h14");
    pub(crate) const OPEN: Self = Self("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");
    pub(crate) const GAMES: Self = Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");
    pub(crate) const LEARN: Self = Self("M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13");
    pub(crate) const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub(crate) const UNDO: Self = Self("M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4");
    pub(crate) const REDO: Self = Self("m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4");
    pub(crate) const ERASE: Self = Self("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
    pub(crate) const PENCIL: Self = Self("m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
    pub(crate) const HINT: Self = Self("M9 17v-2a6.2 6.2 0 1 1 6 0v2zM10 21h4");
    pub(crate) const FINISH: Self = Self("M5 21V4h14l-3 4.5 3 4.5H5");
    pub(crate) const PAUSE: Self = Self("M9 6v12M15 6v12");
    pub(crate) const PLAY: Self = Self("M8 5v14l11-7z");
    pub(crate) const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub(crate) const BACK: Self = Self("m15 5-7 7 7 7");
    pub(crate) const FORWARD: Self = Self("m9 5 7 7-7 7");
    pub(crate) const CHECK: Self = Self("m4 13 5 5L20 6");
    pub(crate) const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5");
    pub(crate) const PIN: Self = Self("M6 3h12v18l-6-5-6 5z");
    pub(crate) const ROTATE: Self = Self("M20 4v5h-5M19.5 9A8 8 0 1 0 20 14");
    pub(crate) const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub(crate) const DOWNLOAD: Self = Self("M12 4v11M7 11l5 5 5-5M4 20h16");
    pub(crate) const COPY: Self = Self("M9 9h11v11H9zM15 5V4H4v11h1");
    pub(crate) const LINK: Self = Self("M10 7H7a5 5 0 0 0 0 10h3M14 7h3a5 5 0 0 1 0 10h-3M8 12h8");
    pub(crate) const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
    pub(crate) const DEVICES: Self = Self("M12 17H4V5h16v2M2 20h10M15 10h7v11h-7z");
    pub(crate) const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub(crate) const CHART: Self = Self("M6 20v-7M12 20V5M18 20V10");
    pub(crate) const TREND: Self = Self("M4 4v16h16M8 15l4-5 3 3 5-7");
    pub(crate) const SETTINGS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub(crate) const HELP: Self = Self("M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3M12 19v.5");
    pub(crate) const CAMERA: Self = Self("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0");
    pub(crate) const PICTURE: Self = Self("M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.5");
    pub(crate) const CORNERS: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub(crate) const SKIP: Self = Self("M4 12h15M13 6l6 6-6 6");
    pub(crate) const ZOOM: Self = Self("M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m10.5 4.5L20 20M10 7v6m-3-3h6");
    pub(crate) const LIGHT: Self =
        Self("M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1");
    pub(crate) const TWO: Self = Self("M4 4h16v16H4zM9 8a1 1 0 1 0 .01 0M15 14a1 1 0 1 0 .01 0");
    pub(crate) const STRONG: Self = Self("M4 4h4v4H4zM16 4h4v4h-4zM16 16h4v4h-4zM8 6h8M18 8v8");
    pub(crate) const DROP: Self = Self("M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z");
    pub(crate) const GLOBE: Self = Self("M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    pub(crate) const JOIN: Self = Self("M6 15a3 3 0 1 0 .01 0M18 3a3 3 0 1 0 .01 0M8.5 15.5l7-7");

    pub(crate) fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
