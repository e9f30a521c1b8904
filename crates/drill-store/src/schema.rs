//! Opens the database, refuses one that is not safe to write, and brings an older one up to date.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::{Grounds, Store, charts, new_hands, privacy, profiles};

const FILE: &str = "progress.sqlite3";
/// "PDRL", which marks a database as ours.
const APPLICATION_ID: i64 = 0x5044_524c;
/// The schema's version is the number of these that have run. Add to the end, and never edit one.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
    include_str!("migrations/7.sql"),
    include_str!("migrations/8.sql"),
];
/// Under an earlier schema, deleted rows stayed in the file.
const FIRST_TO_OVERWRITE: usize = 6;
/// How long to wait for another program's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_millis(10);
const DAMAGED: &str = "it is damaged, or not a database";

fn version(connection: &Connection, newest: usize) -> Result<usize, Box<dyn Error>> {
    // One statement sees all three at one moment, even while another process makes the database.
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) AS objects
               FROM pragma_application_id, pragma_user_version";
    let (owner, version, objects): (i64, u32, i64) = connection.query_row(sql, [], |row| {
        Ok((row.get("application_id")?, row.get("user_version")?, row.get("objects")?))
    })?;
    let is_blank = owner == 0 && version == 0 && objects == 0;
    if owner != APPLICATION_ID && !is_blank {
        return Err("it belongs to another program".into());
    }
    if version as usize > newest {
        return Err(format!(
            "a newer release wrote it (schema {version}; this one reads up to {newest}), so upgrade drill"
        )
        .into());
    }
    Ok(version as usize)
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Box<dyn Error>> {
    if version(connection, migrations.len())? == migrations.len() {
        return Ok(());
    }
    // The version is read again under the write lock, in case another process has just migrated.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pending = &migrations[version(&transaction, migrations.len())?..];
    if !pending.is_empty() {
        pending.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        new_hands::fill_in_the_facts(&transaction)?;
        profiles::rebuild_all(&transaction)?;
        charts::migrate(&transaction)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    }
    Ok(transaction.commit()?)
}

/// A write-ahead log lets two processes share the file. SQLite does not wait for a lock to switch it on.
fn use_log(connection: &Connection) -> rusqlite::Result<()> {
    let mut waited = Duration::ZERO;
    loop {
        match connection.execute_batch("PRAGMA journal_mode = WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && waited < LOCK_TIMEOUT =>
            {
                thread::sleep(RETRY_AFTER);
                waited += RETRY_AFTER;
            }
            outcome => return outcome,
        }
    }
}

impl Store {
    /// Opens `progress.sqlite3` in this folder, making both where they are missing. A file that cannot be used is left
    /// as it is.
    pub fn open(folder: &Path) -> Result<Self, crate::Error> {
        let path = folder.join(FILE);
        match open(&path) {
            Ok(connection) => Ok(Self::on(path, connection, Grounds::default())),
            Err(cause) => Err(crate::Error::Unusable { path, cause }),
        }
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }
}

/// It takes the write lock only to make or migrate the database.
fn open(path: &Path) -> Result<Connection, String> {
    connect(path).map_err(|error| match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "it is locked by another program; close that and try again".to_owned()
        }
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => format!("{DAMAGED} ({error})"),
        _ => error.to_string(),
    })
}

fn connect(path: &Path) -> Result<Connection, Box<dyn Error>> {
    path.parent().map(privacy::make_folder).transpose()?;
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err("it is read-only".into());
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    let check: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get("quick_check"))?;
    if check != "ok" {
        return Err(format!("{DAMAGED} ({})", check.replace('\n', " ")).into());
    }
    let before = version(&connection, MIGRATIONS.len())?;
    privacy::restrict(path);
    // A full sync keeps an answer through a power cut, and on macOS only `fullfsync` reaches the disk.
    connection
        .execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")?;
    migrate(&mut connection, MIGRATIONS)?;
    if (1..FIRST_TO_OVERWRITE).contains(&before) {
        // It needs room for a copy. Without that, old free pages are overwritten only as they are used again.
        _ = connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    }
    connection.busy_timeout(Duration::ZERO)?;
    use_log(&connection)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    // SQLite refuses a checkpoint on a log that this connection has never read.
    version(&connection, MIGRATIONS.len())?;
    Ok(connection)
}

#[test]
fn a_migration_keeps_the_data_and_a_failed_one_changes_nothing() {
    let mut connection = Connection::open_in_memory().unwrap();
    migrate(&mut connection, MIGRATIONS).unwrap();
    connection.execute("INSERT INTO profiles VALUES (1, 'a', 'A')", []).unwrap();
    let next = [MIGRATIONS, &["ALTER TABLE profiles ADD colour TEXT DEFAULT 'red'"]].concat();
    assert!(migrate(&mut connection, &[&next[..], &["NONSENSE"]].concat()).is_err());
    assert_eq!(version(&connection, 9).unwrap(), MIGRATIONS.len());
    migrate(&mut connection, &next).unwrap();
    assert_eq!(
        connection.query_row("SELECT name || colour FROM profiles", [], |row| row.get(0)),
        Ok("Ared".to_owned())
    );
}
