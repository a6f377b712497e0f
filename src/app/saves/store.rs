/// Text under keys, as `localStorage` holds it. Other sites on the origin may keep their keys there too.
pub(crate) trait Store {
    /// The keys that begin with the prefix.
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    Full,
    Blocked,
}
