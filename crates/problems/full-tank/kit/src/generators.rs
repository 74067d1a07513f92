//! Maps and trips.

use full_tank::{Map, Trip};
use kit::Role::{Beyond, Easy, Hard, Limit};
use kit::text::{lines, spaced};
use kit::{Generator, Random, ReferenceAnswer};

pub const ALL: &[Generator] = &[
    Generator::new("parallel-roads", Easy, |rng| anywhere(rng, 9, 10)),
    Generator::new("tight-tanks", Easy, |rng| anywhere(rng, 20, 25)),
    // A search that goes on after the goal visits every state of every trip here.
    Generator::new("full-range", Easy, |rng| anywhere(rng, 100, 100)).challenge(),
    Generator::new("detours-for-fuel", Easy, detours_for_fuel),
    Generator::new("one-long-road", Easy, one_long_road),
    solved("random-roads", random_roads, "629b6d199d0f03c9"),
    solved("long-trips", long_trips, "cc2043daa828d6ea"),
    solved("dear-last-leg", expensive_last_leg, "b151ae208f2f9b5a"),
    solved("waves", |rng| waves(rng, false), "32511b69903e23e0"),
    solved("waves-and-bargains", |rng| waves(rng, true), "aa00d453a62cb2ea"),
    solved("ever-cheaper", ever_cheaper, "0edbda5aa7d75002"),
    solved("long-haul", long_haul, "8f6b7d84bc0ec994"),
    Generator::new("dear-fuel", Beyond, expensive_fuel),
    Generator::new("huge-tanks", Beyond, huge_tanks),
    Generator::new("longest-highway", Limit, longest_highway),
];

type Road = (u32, u32, u32);

/// A family on which the usual method can take seconds.
const fn solved(
    name: &'static str,
    write: fn(&mut Random) -> Vec<String>,
    digest: &'static str,
) -> Generator {
    let how = "Dijkstra's algorithm over (city, fuel), by textbook.cpp";
    Generator::new(name, Hard, write)
        .challenge()
        .answered_by(ReferenceAnswer::Stored { digest, how })
}

pub fn case(Map { prices, roads }: &Map, trips: &[Trip]) -> String {
    let sizes = format!("{} {}\n{}\n", prices.len(), roads.len(), spaced(prices));
    let roads = lines(roads.iter().map(|(a, b, length)| format!("{a} {b} {length}")));
    let trip = |trip: &Trip| format!("{} {} {}", trip.capacity, trip.start, trip.goal);
    format!("{sizes}{roads}{}\n{}", trips.len(), lines(trips.iter().map(trip)))
}

/// A value within `limit`, from `low` to `high` if the plan lets it be.
fn value(rng: &mut Random, limit: &str, low: u32, high: u32) -> u32 {
    rng.near(limit, low as usize..=high as usize)
        .clamp(*rng.limit(limit).start(), *rng.limit(limit).end()) as u32
}

fn road_among(rng: &mut Random, low: usize, high: usize, longest: u32) -> Road {
    let [a, b] = [(); 2].map(|()| rng.range(low..=high) as u32);
    (a, b, value(rng, "length", 1, longest))
}

fn any_trip(rng: &mut Random, cities: usize, largest: u32) -> Trip {
    let capacity = value(rng, "capacity", 1, largest);
    Trip { capacity, start: rng.range(0..=cities - 1), goal: rng.range(0..=cities - 1) }
}

/// The `first` roads as far as the plan has room, and then as many `more` as it wants.
fn roads(
    rng: &mut Random,
    mut first: Vec<Road>,
    more: impl FnMut(&mut Random) -> Road,
) -> Vec<Road> {
    let (least, greatest) = rng.limit::<usize>("roads").into_inner();
    first.truncate(greatest);
    first.extend(rng.list(least.saturating_sub(first.len())..=greatest - first.len(), more));
    rng.shuffle(&mut first);
    first
}

/// A few trips of any kind, first and last. Between them, many trips would take the textbook method
/// seconds, so those others go nowhere. Their tanks are tiny, since some right programs do not stop
/// at the goal.
fn with_few_trips(rng: &mut Random, map: &Map, trip: impl Fn(&mut Random) -> Trip) -> Vec<String> {
    let mut trips = rng.many("trips", trip);
    for trip in trips.iter_mut().skip(4).rev().skip(4) {
        (trip.goal, trip.capacity) = (trip.start, 1);
    }
    vec![case(map, &trips)]
}

/// Any roads, loops and repeats included. Some trips go nowhere, and some cannot be made.
fn anywhere(rng: &mut Random, highest_price: u32, longest: u32) -> Vec<String> {
    let prices = rng.many("cities", |rng| value(rng, "price", 1, highest_price));
    let cities = prices.len();
    let roads = rng.many("roads", |rng| road_among(rng, 0, cities - 1, longest));
    with_few_trips(rng, &Map { prices, roads }, |rng| any_trip(rng, cities, longest))
}

/// A tree with few cheap cities, so that the best route turns off to them and comes back.
fn detours_for_fuel(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| {
        if rng.chance(75) { value(rng, "price", 30, 100) } else { value(rng, "price", 1, 2) }
    });
    let cities = prices.len();
    let branch = |city: u32| (city - rng.range(1..=city.min(3)), city, value(rng, "length", 1, 12));
    let tree = (1..cities as u32).map(branch).collect();
    let roads = roads(rng, tree, |rng| {
        let (a, b, _) = road_among(rng, 0, cities - 1, 1);
        (a, b, value(rng, "length", 90, 100))
    });
    with_few_trips(rng, &Map { prices, roads }, |rng| any_trip(rng, cities, 60))
}

/// All the cities in a row, far apart and expensive, crossed from end to end: the greatest answer.
fn one_long_road(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| value(rng, "price", 97, 100));
    let last = prices.len() - 1;
    let leg = |rng: &mut Random, city: usize| {
        (city as u32, last.min(city + 1) as u32, value(rng, "length", 97, 100))
    };
    let row = (0..last).map(|city| leg(rng, city)).collect();
    let roads = roads(rng, row, |rng| {
        let city = rng.range(0..=last);
        leg(rng, city)
    });
    with_few_trips(rng, &Map { prices, roads }, |rng| {
        let (start, goal) = rng.pick(&[(0, last), (last, 0)]);
        Trip { capacity: value(rng, "capacity", 100, 100), start, goal }
    })
}

fn random_roads(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| rng.within("price"));
    let roads = rng.many("roads", |rng| road_among(rng, 0, prices.len() - 1, 100));
    let trips = rng.many("trips", |rng| any_trip(rng, prices.len(), 100));
    vec![case(&Map { prices, roads }, &trips)]
}

/// Short roads between nearby cities, crossed from end to end with a large tank.
fn long_trips(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| rng.within("price"));
    let last = prices.len() - 1;
    let roads = rng.many("roads", |rng| {
        let city = rng.range(0..=last);
        (city as u32, last.min(city + rng.range(1..=12)) as u32, value(rng, "length", 1, 30))
    });
    let trips = rng.many("trips", |rng| Trip {
        capacity: value(rng, "capacity", 70, 100),
        start: rng.range(0..=last / 20),
        goal: last - rng.range(0..=last / 20),
    });
    vec![case(&Map { prices, roads }, &trips)]
}

/// The goal lies beyond an expensive desert, so every state of a dense region is cheaper than the answer.
/// Cheap fuel is rare there, so that a search keeps finding better prices late.
fn expensive_last_leg(rng: &mut Random) -> Vec<String> {
    let mut prices = rng.many("cities", |rng| {
        100 - (0..8).fold(99, |discount, _| discount * rng.range(50..=100) / 100)
    });
    let (last, edge) =
        (prices.len() - 1, prices.len() - 1 - prices.len().div_ceil(50).min(prices.len() - 1));
    prices[edge + 1..].fill(100);
    let desert = (edge..last).map(|city| (city as u32, city as u32 + 1, 100)).collect();
    let roads = roads(rng, desert, |rng| road_among(rng, 0, edge, 10));
    let trip = |rng: &mut Random| Trip { capacity: 100, start: rng.range(0..=edge), goal: last };
    vec![case(&Map { prices, roads }, &rng.many("trips", trip))]
}

/// Each city of a cheap chain brings a little more fuel than the one before to a dense, expensive core,
/// all of which then has lower costs to pass on. The goal lies beyond a desert. With `bargains`, a
/// row of slightly cheaper cities leads there, and the whole core races for each of them in turn.
fn waves(rng: &mut Random, bargains: bool) -> Vec<String> {
    let mut prices = rng.many("cities", |_| 100);
    let last = prices.len() - 1;
    let (chain, tail) = (last / 20, if bargains { last / 4 } else { last / 100 });
    let edge = last - tail;
    prices[..chain].fill(if bargains { 2 } else { 1 });
    prices[edge + 1..].fill(if bargains { 99 } else { 100 });
    let [chain_end, first_of_tail] = [chain, edge].map(|city| city as u32);
    let mut first: Vec<_> = (1..chain_end).map(|city| (city - 1, city, 60)).collect();
    let door = |city: u32| if bargains { 99 - 2 * city } else { 85 - city };
    first.extend((0..chain_end).map(|city| (city, chain_end, door(city))));
    let leg = if bargains { 1 } else { 100 };
    first.extend((first_of_tail..last as u32).map(|city| (city, city + 1, leg)));
    let roads = roads(rng, first, |rng| road_among(rng, chain, edge, 1));
    let trip = |rng: &mut Random| Trip {
        capacity: rng.range(99..=100),
        start: rng.range(0..=chain / 16),
        goal: last - rng.range(0..=tail / 4),
    };
    vec![case(&Map { prices, roads }, &rng.many("trips", trip))]
}

/// A dense, expensive core, and then a long row of cities, each a little cheaper than the last. Hundreds
/// of places to buy fuel are nearly as good as each other, and the best keeps changing.
fn ever_cheaper(rng: &mut Random) -> Vec<String> {
    let mut prices = rng.many("cities", |rng| rng.range(97..=100));
    let last = prices.len() - 1;
    let edge = last * 2 / 5;
    for (city, price) in prices.iter_mut().enumerate().skip(edge + 1) {
        *price = 99 - (40 * (city - edge) / (last - edge)) as u32;
    }
    let row = (0..last as u32).map(|city| (city, city + 1, 1)).collect();
    let roads = roads(rng, row, |rng| road_among(rng, 0, edge, 2));
    let trip = |rng: &mut Random| Trip { capacity: 100, start: rng.range(0..=edge), goal: last };
    vec![case(&Map { prices, roads }, &rng.many("trips", trip))]
}

/// A dense core, and then a row of roads that each take nearly a tank, past prices that rise and
/// fall. Hill climbing on the fast solution's time led to this shape.
fn long_haul(rng: &mut Random) -> Vec<String> {
    let mut prices = rng.many("cities", |rng| rng.range(97..=100));
    let last = prices.len() - 1;
    let edge = last * 2 / 5;
    prices[edge / 2..edge * 3 / 4].fill(43);
    for (city, price) in prices.iter_mut().enumerate().skip(edge + 1) {
        *price = 35 + ((city - edge) % 260).abs_diff(130) as u32 / 2;
    }
    let leg = |city: usize| (city as u32, city as u32 + 1, if city < edge { 1 } else { 95 });
    let roads = roads(rng, (0..last).map(leg).collect(), |rng| road_among(rng, 0, edge, 75));
    let trip = |rng: &mut Random| Trip { capacity: 99, start: rng.range(0..=edge / 8), goal: last };
    vec![case(&Map { prices, roads }, &rng.many("trips", trip))]
}

/// Costs that do not fit 16 bits.
fn expensive_fuel(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| rng.range(1..=10_000));
    let roads = rng.many("roads", |rng| road_among(rng, 0, prices.len() - 1, 40));
    let trips = rng.many("trips", |rng| any_trip(rng, prices.len(), 100));
    vec![case(&Map { prices, roads }, &trips)]
}

/// Cities in a row. Each unit of the way is paid at the cheapest city within a tankful before it.
fn huge_tanks(rng: &mut Random) -> Vec<String> {
    let prices = rng.many("cities", |rng| rng.range(1..=10_000));
    let capacity = rng.range(101..=1000);
    let legs = (1..prices.len() as u32).map(|city| (city - 1, city, rng.range(1..=capacity)));
    let roads: Vec<_> = legs.collect();
    let mut way: Vec<u32> = Vec::new();
    for &(city, _, length) in &roads {
        way.push(prices[city as usize]);
        way.resize(way.len() + length as usize - 1, u32::MAX);
    }
    let within_a_tankful = |at: usize| &way[(at + 1).saturating_sub(capacity as usize)..=at];
    let paid = (0..way.len()).filter_map(|at| within_a_tankful(at).iter().min());
    rng.plant(paid.sum::<u32>());
    let trip = Trip { capacity, start: 0, goal: prices.len() - 1 };
    vec![case(&Map { prices, roads }, &[trip])]
}

/// The most cities and roads, and a cost far beyond 32 bits. Every usable road takes a whole tank.
fn longest_highway(rng: &mut Random) -> Vec<String> {
    let prices = rng.list(100_000..=100_000, |rng| rng.range(9000..=10_000));
    rng.plant(prices[..99_999].iter().map(|&price| 100 * u64::from(price)).sum::<u64>());
    let road = |index: u32| (index % 99_999, index % 99_999 + 1, 100 + index / 99_999 * 9000);
    let roads = (0..1_000_000).map(road).collect();
    vec![case(&Map { prices, roads }, &[Trip { capacity: 100, start: 0, goal: 99_999 }])]
}
