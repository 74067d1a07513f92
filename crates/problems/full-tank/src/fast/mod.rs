//! # Two searches that do not count fuel unit by unit
//!
//! The textbook solution takes a city up once for each unit of fuel, and tries all its roads each
//! time. Both searches here handle all of a city's fuel levels at once.
//!
//! - [`a_star`] keeps a city's costs side by side, and drives them along a road with a few vector
//!   instructions. It needs no preparation, and usually takes up few cities, one to three times
//!   each. But a city can be made to come up once for each unit of fuel.
//! - [`stops`] drives at most twice from each city, whatever the map. It needs the distances
//!   between all the cities first.
//!
//! So trips go to A* until it has lost as much time as those distances take, and then to the other
//! search. Both are exact, and the choice affects only the time.
//!
//! A trip is possible exactly when roads no longer than the tank join its ends, since every city
//! sells fuel. So `impossible` needs no search.
//!
//! **Worst case:** a map that first uses up A*'s time, and then has every city drive twice
//! (`waves`, `ever-cheaper`, `long-haul`). Past 4,096 cities, or with a tank of 255 or
//! more, there is no table, and each trip can take O(roads · capacity).

pub mod a_star;
mod cars;
mod distances;
mod nearest;
mod network;
mod profiles;
pub mod stops;

use graph::NodeQueue;
use io::{Reader, Result, Writer};

use crate::{Trip, parse, parse_trip, print};
pub use network::Network;
use stops::Stops;

// A* counts its work in roads driven. These are the steps of vector code that take as long as one.
const TABLE_STEPS_PER_ROAD: u64 = 3000;
const TRIP_STEPS_PER_ROAD: u64 = 80;

/// Reads the map and the trips, and prints their answers.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let (map, trips) = parse(input)?;
    let cities = map.prices.len();
    let mut planner = Planner {
        network: Network::new(map),
        queue: NodeQueue::new(cities),
        stops: None,
        patience: (cities as u64).pow(3) / TABLE_STEPS_PER_ROAD,
    };
    for _ in 0..trips {
        print(output, planner.solve(parse_trip(input, cities)?))?;
    }
    Ok(())
}

struct Planner {
    network: Network,
    queue: NodeQueue,
    stops: Option<Stops>,
    /// How many more roads A* may drive beyond what the other search would have taken.
    patience: u64,
}

impl Planner {
    fn solve(&mut self, trip: Trip) -> Option<u64> {
        let network = &self.network;
        if !network.is_possible(trip) {
            return None;
        }
        let has_choice = Stops::suit(network, trip);
        if !has_choice || self.stops.is_none() {
            let fair = (network.prices.len() as u64).pow(2) / TRIP_STEPS_PER_ROAD;
            let mut allowance = if has_choice { fair + self.patience } else { u64::MAX };
            if let Some(cost) = a_star::solve(network, trip, &mut self.queue, &mut allowance) {
                self.patience = self.patience.min(allowance);
                return Some(cost);
            }
        }
        Some(self.stops.get_or_insert_with(|| Stops::new(network)).solve(trip))
    }
}
