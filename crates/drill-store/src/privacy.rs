//! Keeps the database from the machine's other users. On Windows, a user's own folders already do.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;

/// Makes a folder that is missing, for its owner alone.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Takes every right to the database and its logs from all but their owner. SQLite gives a new log the database's rights.
pub(super) fn restrict(database: &Path) {
    #[cfg(unix)]
    for suffix in ["", "-wal", "-shm"] {
        let mut path = database.as_os_str().to_owned();
        path.push(suffix);
        // A log may be missing, and some file systems have no rights to set.
        _ = std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    #[cfg(not(unix))]
    let _ = database;
}
