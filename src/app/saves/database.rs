//! What is asked of IndexedDB, and what it answers. It holds text under the same keys as `localStorage`.

/// A key, and its value unless it was removed.
pub(crate) type KeyChange = (String, Option<String>);

/// Requests are carried out in the order in which they are made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DatabaseRequest {
    /// Tells whether there is a database, and reads the journal that format version 2 kept in it.
    Open,
    DropJournal,
    /// All values whose keys begin with one of these prefixes.
    Read(Vec<String>),
    /// The first `count` values under the prefix whose keys come after `after`.
    ReadPage {
        prefix: &'static str,
        after: String,
        count: u32,
    },
    /// Makes all the changes or none. They are on the disk when it is answered, and other tabs are told of them.
    Write(Vec<KeyChange>),
    /// The boards of a long collection.
    ReadBoards,
    WriteBoards(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DatabaseReply {
    Opened {
        journal: Vec<String>,
    },
    /// There is no database, or it could not be read.
    Unreachable,
    Read {
        prefixes: Vec<String>,
        values: Vec<(String, String)>,
    },
    Page(Vec<(String, String)>),
    Written,
    WriteFailed,
    /// What another tab has written.
    WrittenElsewhere(Vec<KeyChange>),
    Boards(String),
    BoardsRefused,
}
