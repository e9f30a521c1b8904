//! Folders whose new hands arrive by themselves.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use drill_history::files_at;
use drill_play::lock;
use drill_store::{Import, ImportedHands, ProfileName, Time};
use serde::Serialize;

use super::Trainer;
use crate::{Error, unix_time};

/// In seconds. A file that has changed since then may end in the middle of a hand, so its faults are not told yet.
const SETTLED_AFTER: Time = 120;

/// What has come from a watched folder since the trainer started.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WatchedFolder {
    pub profile: ProfileName,
    pub folder: String,
    pub imported: ImportedHands,
}

/// A file as it now is.
#[derive(PartialEq)]
struct FileState {
    stamp: String,
    is_settled: bool,
}

impl FileState {
    fn of(path: &Path, now: Time) -> io::Result<Self> {
        let file = path.metadata()?;
        let modified = file.modified()?;
        let nanoseconds = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Ok(Self {
            stamp: format!("{} {nanoseconds}", file.len()),
            is_settled: (now - unix_time(modified)).abs() > SETTLED_AFTER,
        })
    }
}

/// A folder that is looked at again and again, with [`Trainer::look`].
pub struct Watch {
    profile: ProfileName,
    folder: PathBuf,
    hero: Option<String>,
    /// Its place among the trainer's watched folders.
    place: usize,
    has_had_a_profile: bool,
    seen: HashMap<PathBuf, FileState>,
}

impl Trainer {
    /// With no `hero`, each hand is that of the history's owner.
    pub fn watch(&self, profile: &ProfileName, folder: &Path, hero: Option<&str>) -> Result<Watch, Error> {
        let refusal = |error| Error::Invalid(format!("cannot watch {}: {error}", folder.display()));
        let folder = folder.read_dir().and_then(|_| folder.canonicalize()).map_err(refusal)?;
        let mut watched = lock(&self.watched);
        watched.push(WatchedFolder {
            profile: profile.clone(),
            folder: folder.display().to_string(),
            imported: ImportedHands::default(),
        });
        Ok(Watch {
            profile: profile.clone(),
            folder,
            hero: hero.map(str::to_owned),
            place: watched.len() - 1,
            has_had_a_profile: false,
            seen: HashMap::new(),
        })
    }

    /// The folders that are watched for a profile.
    pub fn watched_folders(&self, profile: &ProfileName) -> Vec<WatchedFolder> {
        lock(&self.watched).iter().filter(|it| it.profile.key() == profile.key()).cloned().collect()
    }

    fn read_if_new(
        &self,
        watch: &Watch,
        path: &Path,
        state: &FileState,
        now: Time,
    ) -> Result<ImportedHands, Error> {
        let name = path.display().to_string();
        // Another hero gets other hands from the same file.
        let stamp = format!("{} {}", state.stamp, watch.hero.as_deref().unwrap_or_default());
        if lock(&self.store).has_read(&watch.profile, &name, &stamp)? {
            return Ok(ImportedHands::default());
        }
        let file = File::open(path).map_err(|error| Error::Invalid(format!("{name}: {error}")))?;
        let import = Import { name: &name, hero: watch.hero.as_deref(), only_finished: true, now };
        let imported = self.store_hands(&watch.profile, watch.has_had_a_profile, import, file)?;
        let ImportedHands { added, improved, summaries, .. } = imported;
        if !state.is_settled {
            return Ok(ImportedHands { added, improved, summaries, ..ImportedHands::default() });
        }
        // A file with a fault is read again after a restart, when a later release may know it.
        if imported.refused == 0 {
            lock(&self.store).note_as_read(&watch.profile, &name, &stamp)?;
        }
        Ok(ImportedHands { already_there: 0, ..imported })
    }

    /// Stores the finished hands and the summaries that have come since the last look, and starts to review them.
    /// A file that cannot be stored is tried again at the next look.
    pub fn look(&self, watch: &mut Watch, now: Time) -> Result<(), Error> {
        watch.profile = self.current_name(&watch.profile)?;
        watch.has_had_a_profile |= self.check_profile(&watch.profile).is_ok();
        lock(&self.watched)[watch.place].profile = watch.profile.clone();
        let mut failure = None;
        let mut has_news = false;
        // A folder may have no hands yet, and a file may go while it is looked at.
        for path in files_at(&watch.folder).unwrap_or_default() {
            let state = FileState::of(&path, now).ok().filter(|state| watch.seen.get(&path) != Some(state));
            let Some(state) = state else { continue };
            match self.read_if_new(watch, &path, &state, now) {
                Ok(imported) => {
                    has_news |= imported.added + imported.improved + imported.summaries > 0;
                    lock(&self.watched)[watch.place].imported.add(imported);
                    watch.seen.insert(path, state);
                }
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        if has_news {
            self.start_reviews(&watch.profile)?;
        }
        failure.map_or(Ok(()), Err)
    }
}
