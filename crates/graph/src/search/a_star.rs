//! A*, after Hart, Nilsson and Raphael.

use super::frontier::Frontier;
use super::{Numbering, Search};
use crate::cost::plus;
use crate::{Cost, Observer};

impl<S: Clone, N: Numbering<S>, C: Cost, O: Observer<S>> Search<S, N, C, O> {
    /// A*: finds the cheapest goal by always taking up the state with the least cost plus
    /// `heuristic`, which is a guess at the cost that is left.
    ///
    /// - **Use it** when you can bound the cost left from below, and the states fit in memory.
    ///   Where they do not, use [IDA*](crate::InPlace::ida_star).
    /// - **You guarantee** that no move costs less than 0, and that the heuristic is *admissible*:
    ///   a function of the state, between 0 and the true cost from there to a goal.
    /// - **It costs** O(moves · log moves) time at worst if the heuristic is also *consistent*: it
    ///   never falls by more than a move costs. Otherwise the answer is still right, but a state
    ///   may be taken up again at a lower cost.
    ///
    /// ```
    /// // An endless plane, with a wall in the way.
    /// let moves = |(x, y): (i32, i32)| {
    ///     let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
    ///     around.into_iter().filter(|&(x, y)| x != 5 || y.abs() > 2).map(|to| (to, 1))
    /// };
    /// let manhattan = |(x, y): (i32, i32)| x.abs_diff(9) + y.abs_diff(0);
    /// let found = graph::Search::hashed().a_star([(0, 0)], moves, manhattan, |at| at == (9, 0));
    /// assert_eq!(found, Some(((9, 0), 15)));
    /// ```
    ///
    /// # Panics
    ///
    /// If a cost or the heuristic is negative, or a sum is too large for its [type](Cost).
    pub fn a_star<M: IntoIterator<Item = (S, C)>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S) -> M,
        mut heuristic: impl FnMut(S) -> C,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<(S, C)> {
        let mut frontier = Frontier::new();
        let mut offer = |search: &mut Self, frontier: &mut Frontier<_, C>, state: S, reached| {
            let (cost, number) = reached;
            // No route through this state costs less than `total`.
            let total = plus(cost, heuristic(state.clone()));
            if total <= search.limit {
                frontier.push(total, search.numbering.ticket(state, number), cost);
            }
        };
        for start in self.begin(starts) {
            let number = self.numbering.assign(&start);
            offer(self, &mut frontier, start, (C::ZERO, number));
        }
        while let Some((ticket, cost)) = frontier.pop() {
            let (state, number) = self.numbering.redeem(ticket);
            if self.costs[number] != cost.mirrored() {
                continue; // A cheaper way to it turned up while it waited.
            }
            self.visit(&state);
            if is_goal(state.clone()) {
                return Some((state, cost));
            }
            moves(state.clone()).into_iter().for_each(|(next, step)| {
                if let Some(reached) = self.relax(&state, cost, &next, step) {
                    offer(self, &mut frontier, next, reached);
                }
            });
        }
        None
    }
}
