//! Sounds, which are made on the spot, and vibration.

use std::cell::OnceCell;

use web_sys::AudioContext;

use super::window;
use crate::app::shell::Cue;

/// In seconds: from one note of a tune to the next, and until a note has died away.
const BEAT: f64 = 0.09;
const RING: f64 = 0.25;
const VOLUME: f32 = 0.12;

/// A browser lets a page start its audio only during a press, so that waits for the first sound.
#[derive(Default)]
pub(super) struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    pub(super) fn play(&self, cue: Cue) -> Option<()> {
        let hertz: &[f32] = match cue {
            Cue::Digit => &[523.0],
            Cue::Completed => &[659.0, 784.0],
            Cue::Clash => &[233.0, 196.0],
            Cue::Win => &[523.0, 659.0, 784.0, 1047.0],
        };
        let audio = self.0.get_or_init(|| AudioContext::new().ok()).as_ref()?;
        // A phone suspends it when the page is left.
        let _ = audio.resume();
        for (beat, &pitch) in (0_u8..).zip(hertz) {
            let start = audio.current_time() + BEAT * f64::from(beat);
            let (note, volume) = (audio.create_oscillator().ok()?, audio.create_gain().ok()?);
            note.frequency().set_value(pitch);
            volume.gain().set_value_at_time(VOLUME, start).ok()?;
            volume.gain().exponential_ramp_to_value_at_time(VOLUME / 100.0, start + RING).ok()?;
            note.connect_with_audio_node(&volume).ok()?.connect_with_audio_node(&audio.destination()).ok()?;
            note.start_with_when(start).ok()?;
            note.stop_with_when(start + RING).ok()?;
        }
        Some(())
    }
}

pub(super) fn vibrate(cue: Cue) -> Option<bool> {
    let millis = match cue {
        Cue::Digit => 8,
        Cue::Completed => 25,
        Cue::Clash => 70,
        Cue::Win => 150,
    };
    // Safari has no vibration.
    let navigator = window()?.navigator();
    js_sys::Reflect::has(&navigator, &"vibrate".into()).ok()?.then(|| navigator.vibrate_with_duration(millis))
}
