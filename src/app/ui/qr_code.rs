use std::fmt::Write;

use qrcode::{Color, EcLevel};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::language::Text;

/// The blank modules that a scanner needs on each side.
const MARGIN: usize = 4;

/// A worker makes it and the page only draws it, so the encoder is no part of the first download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct QrCode {
    /// In modules, with the margin.
    width: usize,
    path: String,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub(crate) fn of(text: &str) -> Option<Self> {
        // The least correction gives the largest modules, which matter more on a screen or a clean page.
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let mut path = String::new();
        for (y, row) in (MARGIN..).zip(code.to_colors().chunks(code.width())) {
            let mut x = MARGIN;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { width: code.width() + 2 * MARGIN, path })
    }

    pub(crate) fn draw(&self, name: Text) -> Html {
        html! {
            <svg class="qr-code" viewBox={format!("0 0 {0} {0}", self.width)} role="img" aria-label={name}>
                <path d={self.path.clone()} />
            </svg>
        }
    }
}
