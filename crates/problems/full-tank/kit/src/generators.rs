//! Maps and trips.

use full_tank::{Map, Trip};
use kit::Role::{Beyond, Easy, Hard, Limit};
use kit::text::{lines, spaced};
use kit::{Dice, Generator, Witness};

pub const ALL: &[Generator] = &[
    Generator::new("parallel-roads", Easy, |dice| anywhere(dice, 9, 10)),
    Generator::new("tight-tanks", Easy, |dice| anywhere(dice, 20, 25)),
    Generator::new("full-range", Easy, |dice| anywhere(dice, 100, 100)),
    Generator::new("detours-for-fuel", Easy, detours_for_fuel),
    Generator::new("one-long-road", Easy, one_long_road),
    solved("random-roads", random_roads, "629b6d199d0f03c9"),
    solved("long-trips", long_trips, "cc2043daa828d6ea"),
    solved("dear-last-leg", dear_last_leg, "b151ae208f2f9b5a"),
    solved("waves", |dice| waves(dice, false), "32511b69903e23e0"),
    solved("waves-and-bargains", |dice| waves(dice, true), "aa00d453a62cb2ea"),
    solved("ever-cheaper", ever_cheaper, "0edbda5aa7d75002"),
    solved("long-haul", long_haul, "8f6b7d84bc0ec994"),
    Generator::new("dear-fuel", Beyond, dear_fuel),
    Generator::new("huge-tanks", Beyond, huge_tanks),
    Generator::new("longest-highway", Limit, longest_highway),
];

type Road = (u32, u32, u32);

/// A family on which the textbook solution takes seconds.
const fn solved(
    name: &'static str,
    write: fn(&mut Dice) -> Vec<String>,
    digest: &'static str,
) -> Generator {
    let how = "Dijkstra's algorithm over (city, fuel), by the C++ program in kit/mistakes";
    Generator::new(name, Hard, write).answered_by(Witness::Stored { digest, how })
}

pub fn case(Map { prices, roads }: &Map, trips: &[Trip]) -> String {
    let sizes = format!("{} {}\n{}\n", prices.len(), roads.len(), spaced(prices));
    let roads = lines(roads.iter().map(|(a, b, length)| format!("{a} {b} {length}")));
    let trip = |trip: &Trip| format!("{} {} {}", trip.capacity, trip.start, trip.goal);
    format!("{sizes}{roads}{}\n{}", trips.len(), lines(trips.iter().map(trip)))
}

/// A value within `limit`, from `low` to `high` if the plan lets it be.
fn value(dice: &mut Dice, limit: &str, low: u32, high: u32) -> u32 {
    dice.near(limit, low as usize..=high as usize)
        .clamp(*dice.limit(limit).start(), *dice.limit(limit).end()) as u32
}

fn road_among(dice: &mut Dice, low: usize, high: usize, longest: u32) -> Road {
    let [a, b] = [(); 2].map(|()| dice.range(low..=high) as u32);
    (a, b, value(dice, "length", 1, longest))
}

fn any_trip(dice: &mut Dice, cities: usize, largest: u32) -> Trip {
    let capacity = value(dice, "capacity", 1, largest);
    Trip { capacity, start: dice.range(0..=cities - 1), goal: dice.range(0..=cities - 1) }
}

/// The `first` roads as far as the plan has room, and then as many `more` as it wants.
fn roads(dice: &mut Dice, mut first: Vec<Road>, more: impl FnMut(&mut Dice) -> Road) -> Vec<Road> {
    let (least, greatest) = dice.limit::<usize>("roads").into_inner();
    first.truncate(greatest);
    first.extend(dice.list(least.saturating_sub(first.len())..=greatest - first.len(), more));
    dice.shuffle(&mut first);
    first
}

/// A few trips of any kind, first and last. Between them, many trips would take the textbook method
/// seconds, so those others go nowhere.
fn with_few_trips(dice: &mut Dice, map: &Map, trip: impl Fn(&mut Dice) -> Trip) -> Vec<String> {
    let mut trips = dice.many("trips", trip);
    for trip in trips.iter_mut().skip(4).rev().skip(4) {
        trip.goal = trip.start;
    }
    vec![case(map, &trips)]
}

/// Any roads, loops and repeats included. Some trips go nowhere, and some cannot be made.
fn anywhere(dice: &mut Dice, dearest: u32, longest: u32) -> Vec<String> {
    let prices = dice.many("cities", |dice| value(dice, "price", 1, dearest));
    let cities = prices.len();
    let roads = dice.many("roads", |dice| road_among(dice, 0, cities - 1, longest));
    with_few_trips(dice, &Map { prices, roads }, |dice| any_trip(dice, cities, longest))
}

/// A tree with few cheap cities, so that the best route turns off to them and comes back.
fn detours_for_fuel(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| {
        if dice.chance(75) { value(dice, "price", 30, 100) } else { value(dice, "price", 1, 2) }
    });
    let cities = prices.len();
    let branch =
        |city: u32| (city - dice.range(1..=city.min(3)), city, value(dice, "length", 1, 12));
    let tree = (1..cities as u32).map(branch).collect();
    let roads = roads(dice, tree, |dice| {
        let (a, b, _) = road_among(dice, 0, cities - 1, 1);
        (a, b, value(dice, "length", 90, 100))
    });
    with_few_trips(dice, &Map { prices, roads }, |dice| any_trip(dice, cities, 60))
}

/// All the cities in a row, far apart and dear, crossed from end to end: the greatest answer.
fn one_long_road(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| value(dice, "price", 97, 100));
    let last = prices.len() - 1;
    let leg = |dice: &mut Dice, city: usize| {
        (city as u32, last.min(city + 1) as u32, value(dice, "length", 97, 100))
    };
    let row = (0..last).map(|city| leg(dice, city)).collect();
    let roads = roads(dice, row, |dice| {
        let city = dice.range(0..=last);
        leg(dice, city)
    });
    with_few_trips(dice, &Map { prices, roads }, |dice| {
        let (start, goal) = dice.pick(&[(0, last), (last, 0)]);
        Trip { capacity: value(dice, "capacity", 100, 100), start, goal }
    })
}

fn random_roads(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| dice.within("price"));
    let roads = dice.many("roads", |dice| road_among(dice, 0, prices.len() - 1, 100));
    let trips = dice.many("trips", |dice| any_trip(dice, prices.len(), 100));
    vec![case(&Map { prices, roads }, &trips)]
}

/// Short roads between nearby cities, crossed from end to end with a large tank.
fn long_trips(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| dice.within("price"));
    let last = prices.len() - 1;
    let roads = dice.many("roads", |dice| {
        let city = dice.range(0..=last);
        (city as u32, last.min(city + dice.range(1..=12)) as u32, value(dice, "length", 1, 30))
    });
    let trips = dice.many("trips", |dice| Trip {
        capacity: value(dice, "capacity", 70, 100),
        start: dice.range(0..=last / 20),
        goal: last - dice.range(0..=last / 20),
    });
    vec![case(&Map { prices, roads }, &trips)]
}

/// The goal lies beyond a dear desert, so every state of a dense region is cheaper than the answer.
/// Cheap fuel is rare there, so that a search keeps finding better prices late.
fn dear_last_leg(dice: &mut Dice) -> Vec<String> {
    let mut prices = dice.many("cities", |dice| {
        100 - (0..8).fold(99, |discount, _| discount * dice.range(50..=100) / 100)
    });
    let (last, edge) =
        (prices.len() - 1, prices.len() - 1 - prices.len().div_ceil(50).min(prices.len() - 1));
    prices[edge + 1..].fill(100);
    let desert = (edge..last).map(|city| (city as u32, city as u32 + 1, 100)).collect();
    let roads = roads(dice, desert, |dice| road_among(dice, 0, edge, 10));
    let trip = |dice: &mut Dice| Trip { capacity: 100, start: dice.range(0..=edge), goal: last };
    vec![case(&Map { prices, roads }, &dice.many("trips", trip))]
}

/// Each city of a cheap chain brings a little more fuel than the one before to a dense, dear core,
/// all of which then has better news to pass on. The goal lies beyond a desert. With `bargains`, a
/// row of slightly cheaper cities leads there, and the whole core races for each of them in turn.
fn waves(dice: &mut Dice, bargains: bool) -> Vec<String> {
    let mut prices = dice.many("cities", |_| 100);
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
    let roads = roads(dice, first, |dice| road_among(dice, chain, edge, 1));
    let trip = |dice: &mut Dice| Trip {
        capacity: dice.range(99..=100),
        start: dice.range(0..=chain / 16),
        goal: last - dice.range(0..=tail / 4),
    };
    vec![case(&Map { prices, roads }, &dice.many("trips", trip))]
}

/// A dense, dear core, and then a long row of cities, each a little cheaper than the last. Hundreds
/// of places to buy fuel are nearly as good as each other, and the best keeps changing.
fn ever_cheaper(dice: &mut Dice) -> Vec<String> {
    let mut prices = dice.many("cities", |dice| dice.range(97..=100));
    let last = prices.len() - 1;
    let edge = last * 2 / 5;
    for (city, price) in prices.iter_mut().enumerate().skip(edge + 1) {
        *price = 99 - (40 * (city - edge) / (last - edge)) as u32;
    }
    let row = (0..last as u32).map(|city| (city, city + 1, 1)).collect();
    let roads = roads(dice, row, |dice| road_among(dice, 0, edge, 2));
    let trip = |dice: &mut Dice| Trip { capacity: 100, start: dice.range(0..=edge), goal: last };
    vec![case(&Map { prices, roads }, &dice.many("trips", trip))]
}

/// A dense core, and then a row of roads that each take nearly a tank, past prices that rise and
/// fall. Hill climbing on the fast solution's time led to this shape.
fn long_haul(dice: &mut Dice) -> Vec<String> {
    let mut prices = dice.many("cities", |dice| dice.range(97..=100));
    let last = prices.len() - 1;
    let edge = last * 2 / 5;
    prices[edge / 2..edge * 3 / 4].fill(43);
    for (city, price) in prices.iter_mut().enumerate().skip(edge + 1) {
        *price = 35 + ((city - edge) % 260).abs_diff(130) as u32 / 2;
    }
    let leg = |city: usize| (city as u32, city as u32 + 1, if city < edge { 1 } else { 95 });
    let roads = roads(dice, (0..last).map(leg).collect(), |dice| road_among(dice, 0, edge, 75));
    let trip = |dice: &mut Dice| Trip { capacity: 99, start: dice.range(0..=edge / 8), goal: last };
    vec![case(&Map { prices, roads }, &dice.many("trips", trip))]
}

/// Costs that do not fit 16 bits.
fn dear_fuel(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| dice.range(1..=10_000));
    let roads = dice.many("roads", |dice| road_among(dice, 0, prices.len() - 1, 40));
    let trips = dice.many("trips", |dice| any_trip(dice, prices.len(), 100));
    vec![case(&Map { prices, roads }, &trips)]
}

/// Cities in a row. Each unit of the way is paid at the cheapest city within a tankful before it.
fn huge_tanks(dice: &mut Dice) -> Vec<String> {
    let prices = dice.many("cities", |dice| dice.range(1..=10_000));
    let capacity = dice.range(101..=1000);
    let legs = (1..prices.len() as u32).map(|city| (city - 1, city, dice.range(1..=capacity)));
    let roads: Vec<_> = legs.collect();
    let mut way: Vec<u32> = Vec::new();
    for &(city, _, length) in &roads {
        way.push(prices[city as usize]);
        way.resize(way.len() + length as usize - 1, u32::MAX);
    }
    let within_a_tankful = |at: usize| &way[(at + 1).saturating_sub(capacity as usize)..=at];
    let paid = (0..way.len()).filter_map(|at| within_a_tankful(at).iter().min());
    dice.plant(paid.sum::<u32>());
    let trip = Trip { capacity, start: 0, goal: prices.len() - 1 };
    vec![case(&Map { prices, roads }, &[trip])]
}

/// The most cities and roads, and a cost far beyond 32 bits. Every usable road takes a whole tank.
fn longest_highway(dice: &mut Dice) -> Vec<String> {
    let prices = dice.list(100_000..=100_000, |dice| dice.range(9000..=10_000));
    dice.plant(prices[..99_999].iter().map(|&price| 100 * u64::from(price)).sum::<u64>());
    let road = |index: u32| (index % 99_999, index % 99_999 + 1, 100 + index / 99_999 * 9000);
    let roads = (0..1_000_000).map(road).collect();
    vec![case(&Map { prices, roads }, &[Trip { capacity: 100, start: 0, goal: 99_999 }])]
}
