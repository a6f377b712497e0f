//! Any bytes give boards or a short reason, and never a panic.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(reading) = nonet::read(bytes) {
        assert!(reading.boards().iter().all(|board| board.puzzle().rules().is_classic()));
    }
    let sentences = match nonet::read_any(bytes) {
        Ok(reading) => {
            assert!(!reading.boards().is_empty());
            for position in reading.boards().iter().map(nonet::Board::position) {
                let (givens, entries) = (position.givens().to_string(), position.entries().to_string());
                assert!(givens.chars().zip(entries.chars()).all(|(given, entry)| given == '0' || entry == '0'));
                assert!(position.puzzle().to_string().parse() == Ok(position.puzzle()));
            }
            reading.remarks()
        }
        Err(error) => vec![error.to_string()],
    };
    for sentence in sentences {
        assert!(sentence.ends_with('.') && sentence.chars().count() < 250 && !sentence.contains('\n'), "{sentence}");
    }
});
