//! Runs statements.

use rusqlite::types::Type;
use rusqlite::{Connection, Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use crate::Error;

/// Keeps a query to the profile whose key is its first parameter.
pub(crate) const PROFILE: &str = "profile = (SELECT id FROM profiles WHERE key = ?1)";

/// A row of `profiles`.
pub(crate) type ProfileId = i64;

pub(crate) fn rows<T, C: FromIterator<T>>(
    connection: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<C, Error> {
    connection
        .prepare_cached(sql)
        .and_then(|mut query| query.query_map(params, read)?.collect())
        .map_err(Error::storage)
}

/// For a query that finds one row at most, or whose rows all serve.
pub(crate) fn last_row<T>(
    connection: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Option<T>, Error> {
    Ok(rows::<_, Vec<_>>(connection, sql, params, read)?.pop())
}

pub(crate) fn run(connection: &Connection, sql: &str, params: impl Params) -> Result<(), Error> {
    connection.prepare_cached(sql).and_then(|mut query| query.execute(params)).map_err(Error::storage)?;
    Ok(())
}

pub(crate) fn parsed<T, E>(
    row: &Row,
    column: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> rusqlite::Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let index = row.as_ref().column_index(column)?;
    parse(row.get_ref(index)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, error.into()))
}

pub(crate) fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    parsed(row, column, |json| serde_json::from_str(json))
}

/// A choice under the name that it has in JSON.
pub(crate) fn name_of(choice: impl Serialize) -> String {
    serde_json::json!(choice).as_str().unwrap_or_default().to_owned()
}

/// Reads what [`name_of`] gives.
pub(crate) fn named<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    parsed(row, column, |name| T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)))
}
