//! # Eppstein's sidetrack heaps
//!
//! The textbook solution extends walks one edge at a time, so it can queue K · edges of them.
//! [`ShortestWalks`] goes from one whole walk to the next:
//!
//! - One run of Dijkstra's algorithm backwards from the goal gives each vertex a shortest way there.
//! - Any other edge is a *sidetrack*, and adds a fixed delay to every walk that takes it. A walk is
//!   just its list of sidetracks, since between them it follows the shortest ways.
//! - The sidetracks along each vertex's way are kept in a heap. A vertex shares all but O(log n) of
//!   its heap with the next vertex on the way.
//! - So each walk leads to five later ones at most: add the least sidetrack that is still ahead, or
//!   swap the last sidetrack for one of the four below it in its heap.
//!
//! That takes O(m log m + K log K) time, however many edges the walks have.
//!
//! **Worst case:** a large sparse graph (`sparse`). Each walk then needs another vertex's heap,
//! which is not in the cache.

use graph::{Adjacency, ShortestWalks};
use io::{Reader, Result, Writer};

use crate::parse;

/// Reads the task and prints its answer.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let mut task = parse(input)?;
    let edges = std::mem::take(&mut task.edges);
    let pairs = edges.iter().map(|&(from, to, length)| (from as usize, (to, length)));
    let graph = Adjacency::new(task.vertices, pairs);
    drop(edges);
    task.print(output, ShortestWalks::new(&graph, task.start, task.goal))
}
