//! The player's own preflop charts, which every profile shares.

use super::{Store, rows, run};
use crate::Error;

impl Store {
    pub(crate) fn charts(&self) -> Result<Option<String>, Error> {
        Ok(rows::<_, Vec<_>>(self.connection()?, "SELECT text FROM charts", [], |row| row.get("text"))?.pop())
    }

    pub(crate) fn save_charts(&mut self, text: Option<&str>) -> Result<(), Error> {
        self.write(|connection| match text {
            Some(text) => run(connection, "REPLACE INTO charts (id, text) VALUES (1, ?)", [text]),
            None => run(connection, "DELETE FROM charts", []),
        })
    }
}
