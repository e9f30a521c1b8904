//! Solved spots, prepared in the background so that the next is ready when the player is.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use drill_core::{DifficultyLevel, Street, short_seed};
use drill_spots::{SpotRequest, generate_spot};

use crate::exercise::Exercise;
use crate::{Error, lock};

/// Solves that callers may wait on at once, besides the one in the background.
const MOST_SOLVES: usize = 2;

type Kind = (Street, DifficultyLevel);

pub(crate) struct Prepared {
    /// `None` for a spot that has been ordered and is not yet solved.
    shelf: Arc<Mutex<HashMap<Kind, Option<Exercise>>>>,
    /// The worker ends when this is dropped.
    orders: Sender<Kind>,
    solving: Mutex<usize>,
}

fn deal((street, difficulty): Kind, seed: u64) -> Result<Exercise, Error> {
    generate_spot(&SpotRequest::new(difficulty).street(street).seed(seed))
        .map(Exercise::from)
        .map_err(Error::invalid)
}

impl Prepared {
    pub(crate) fn start() -> Self {
        let shelf = Arc::new(Mutex::new(HashMap::new()));
        let (orders, received) = mpsc::channel();
        let workers_shelf = Arc::clone(&shelf);
        thread::spawn(move || {
            for kind in received {
                _ = match deal(kind, short_seed()) {
                    Ok(exercise) => lock(&workers_shelf).insert(kind, Some(exercise)),
                    Err(_) => lock(&workers_shelf).remove(&kind),
                };
            }
        });
        Self { shelf, orders, solving: Mutex::new(0) }
    }

    /// Whether a spot of this kind can be had at once. If it cannot, one is ordered.
    pub(crate) fn is_ready(&self, kind: Kind) -> bool {
        let order = || self.orders.send(kind).ok().and(None);
        kind.0 == Street::Flop || lock(&self.shelf).entry(kind).or_insert_with(order).is_some()
    }

    /// The spot of a seed, or else a prepared one, or else one solved now.
    pub(crate) fn take(&self, kind: Kind, seed: Option<u64>) -> Result<Exercise, Error> {
        if kind.0 == Street::Flop {
            return deal(kind, seed.unwrap_or_else(short_seed));
        }
        if seed.is_none()
            && let Some(exercise) = lock(&self.shelf).get_mut(&kind).and_then(Option::take)
        {
            _ = self.orders.send(kind);
            return Ok(exercise);
        }
        match &mut *lock(&self.solving) {
            MOST_SOLVES.. => return Err(Error::Busy),
            solving => *solving += 1,
        }
        let exercise = deal(kind, seed.unwrap_or_else(short_seed));
        *lock(&self.solving) -= 1;
        exercise
    }
}
