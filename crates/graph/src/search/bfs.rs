//! Breadth-first search.

use super::{Numbering, Search};
use crate::Observer;

impl<S: Clone, N: Numbering<S>, O: Observer<S>> Search<S, N, u32, O> {
    /// Breadth-first search (BFS): finds the goal that is the fewest moves from any start.
    ///
    /// - **Use it** when all moves cost the same, and the states that are no further than the goal
    ///   fit in memory.
    /// - **You guarantee** that it can end: a goal is in reach, the states run out, or there is a
    ///   [limit](Self::within).
    /// - **It costs** O(states + moves) time and O(states) memory.
    ///
    /// ```
    /// // How far is each of seven houses in a street from the nearer of two wells?
    /// let next_door = |house: usize| [house.max(1) - 1, house.min(5) + 1];
    /// let mut search = graph::Search::new(7);
    /// search.bfs([0, 4], next_door, |_| false);
    /// let distances: Vec<_> = (0..7).filter_map(|house| search.cost_to(house)).collect();
    /// assert_eq!(distances, [0, 1, 2, 1, 0, 1, 2]);
    /// ```
    pub fn bfs<M: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S) -> M,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<(S, u32)> {
        // The queue, in two parts: the states that are `steps` from a start, and one more.
        let (mut layer, mut next_layer) = (self.begin(starts), Vec::new());
        let mut steps = 0;
        while !layer.is_empty() {
            for state in &layer {
                self.visit(state);
                if is_goal(state.clone()) {
                    return Some((state.clone(), steps));
                }
                if steps < self.limit {
                    moves(state.clone()).into_iter().for_each(|next| {
                        if self.reach(&next, steps + 1, Some(state)).is_some() {
                            next_layer.push(next);
                        }
                    });
                }
            }
            layer.clear();
            (layer, next_layer, steps) = (next_layer, layer, steps + 1);
        }
        None
    }
}
