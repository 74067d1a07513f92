//! Dijkstra's algorithm.

use std::collections::BinaryHeap;

use super::waiting::Waiting;
use super::{Numbering, Search};
use crate::{Cost, Observer};

impl<S: Clone, N: Numbering<S>, C: Cost, O: Observer<S>> Search<S, N, C, O> {
    /// Dijkstra's algorithm: finds the cheapest goal by always taking up the cheapest state.
    ///
    /// - **Use it** when moves differ in cost and you have no heuristic, or want every state's cost.
    /// - **You guarantee** that no move costs less than 0.
    /// - **It costs** O(moves · log moves) time and O(states + moves) memory.
    ///
    /// ```
    /// let roads = [(0, 1, 7), (0, 2, 2), (2, 1, 3)];
    /// let map = graph::Adjacency::two_way_weighted(3, roads.into_iter());
    /// let mut search = graph::Search::new(3).with_paths();
    /// assert_eq!(search.dijkstra([0], |town| map.moves(town), |town| town == 1), Some((1, 5_u64)));
    /// assert_eq!(search.path_to(1), Some(vec![0, 2, 1]));
    /// ```
    ///
    /// # Panics
    ///
    /// If a cost is negative, or a sum is too large for its [type](Cost).
    pub fn dijkstra<M: IntoIterator<Item = (S, C)>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S) -> M,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<(S, C)> {
        let starts = self.begin(starts).into_iter();
        let mut heap: BinaryHeap<_> = starts.map(|item| Waiting { key: C::ZERO, item }).collect();
        while let Some(Waiting { key: cost, item: state }) = heap.pop() {
            if self.cost_to(state.clone()) != Some(cost) {
                continue; // A cheaper way to it turned up while it waited.
            }
            self.visit(&state);
            if is_goal(state.clone()) {
                return Some((state, cost));
            }
            moves(state.clone()).into_iter().for_each(|(next, step)| {
                if let Some((cost, _)) = self.relax(&state, cost, &next, step) {
                    heap.push(Waiting { key: cost, item: next });
                }
            });
        }
        None
    }
}
