//! Every solution, by Algorithm X on a [`Position`]. The search can pause and go on later.
//!
//! A primary item has a branch for each of its options. A limited item may take several, so that
//! would find a solution once for each order. It has two branches: with one option, and without it.
//!
//! The two methods differ in the item that they take, and in the helper that gets their subtrees.
//!
//! - [`Method::FewestOptions`] keeps to one front, and so meets the same subproblems again. Where
//!   that front is narrow, it simply follows the [`Sweep`]. A dense subtree goes to the bit sets.
//! - [`Method::Conflicts`] takes the items that failed most. When it has long found no solution, a
//!   subtree goes to clause learning. That refutes it, or leaves the search at a solution in it.

use std::ops::ControlFlow;

use crate::activity::Activity;
use crate::bit_sets::{self, BitSets, Walk};
use crate::board::{Board, CONTENT, Moment};
use crate::cdcl::{Cdcl, Step};
use crate::counter::{Counter, Pause};
use crate::memo::Memo;
use crate::portfolio::{Method, Settings};
use crate::position::{Checkpoint, Position};
use crate::rules::Rules;
use crate::sweep::Sweep;

/// A node that has branches left to try.
#[derive(Clone, Copy)]
struct Fork {
    at: Checkpoint,
    front: Front,
    left: Branches,
}

#[derive(Clone, Copy)]
enum Branches {
    /// The item's options from the place `next` on, apart from one that was tried first.
    Options { item: u32, next: usize, tried: Option<u32> },
    /// All the alternatives to a guess that clause learning made.
    Besides(u32),
    /// The option is ruled out.
    Without(u32),
}

/// The primary items that are not covered. Only [`Method::FewestOptions`] keeps this up to date.
#[derive(Clone, Copy)]
struct Front {
    /// None comes before this place in the sweep's order.
    first: usize,
    count: usize,
    /// A limited item, and a place before which none of its options is open. Both methods keep this.
    limited: (u32, usize),
}

/// The work that the board does, on average.
#[derive(Clone, Copy)]
struct Prices {
    /// To choose an option, and to close one. Both include taking it back.
    step: u64,
    closing: u64,
    /// An option's items, times those of them that need an option.
    overlap: u64,
}

impl Prices {
    fn new(rules: &Rules, board: &Board) -> Self {
        let options = rules.options().max(1) as u64;
        let width = |item| board.options_of.get(item).len() as u64;
        let rivals: u64 = (0..rules.items as u32).map(|item| width(item).pow(2)).sum();
        let items = (0..rules.options() as u32).flat_map(|option| board.items_of.get(option));
        let primary = items.filter(|&&item| item < rules.primary as u32).count();
        let needing = (primary + rules.limited_of.total()) as u64;
        let tallied = (board.items_of.total() + rules.limited_of.total()) as u64;
        Self {
            step: 20 + 8 * tallied / options + rivals / 2 / board.open_count().max(1) as u64,
            closing: 6 + 3 * tallied / options,
            overlap: (rules.size() as u64 * needing.div_ceil(options)).div_ceil(options),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Enumeration {
    pub(crate) position: Position,
    pub(crate) counter: Counter,
    settings: Settings,
    prices: Prices,
    forks: Vec<Fork>,
    front: Front,
    sweep: Sweep,
    /// The position is a node that has not been looked at.
    fresh: bool,
    bit_sets: BitSets,
    /// `None` if the method is [`Method::FewestOptions`].
    activity: Option<Activity>,
    /// The failures that may still come before clause learning takes over.
    patience: usize,
    /// That search, and the steps that the board had before it.
    learning: Option<(Cdcl, usize)>,
}

impl Enumeration {
    /// The position must have nothing left to propagate.
    pub(crate) fn new(
        rules: &Rules,
        position: Position,
        (method, sweep): (Method, Sweep),
        lists: bool,
        settings: Settings,
    ) -> Self {
        let board = &position.board;
        let activity = (method == Method::Conflicts).then(|| {
            let mut activity = Activity::new(board);
            activity.items.resize(rules.items + rules.limits.len(), 1.0);
            activity
        });
        Self {
            counter: Counter::new(rules, lists),
            settings,
            prices: Prices::new(rules, board),
            forks: Vec::new(),
            front: Front {
                first: 0,
                count: board.widths().filter(|&w| w < CONTENT).count(),
                limited: (0, 0),
            },
            fresh: true,
            bit_sets: BitSets::new(rules, &sweep.order),
            sweep,
            activity,
            patience: 0,
            learning: None,
            position,
        }
    }

    /// Goes on until the search pauses or the tree ends.
    pub(crate) fn resume(&mut self, rules: &Rules, memo: &mut Memo) -> ControlFlow<Pause> {
        self.resume_bit_sets(rules, memo)?;
        loop {
            self.counter.check_turn()?;
            if self.learning.is_some() {
                self.learn(rules);
            } else if std::mem::take(&mut self.fresh) {
                self.expand(rules, memo)?;
            } else if let Some(fork) = self.forks.pop() {
                self.branch(rules, memo, fork);
            } else {
                return ControlFlow::Continue(());
            }
        }
    }

    fn resume_bit_sets(&mut self, rules: &Rules, memo: &mut Memo) -> ControlFlow<Pause> {
        let (path, counter) = (&mut self.position.path, &mut self.counter);
        let (portable, is_strict) = (self.settings.portable, self.sweep.is_strict);
        self.bit_sets.resume(&mut Walk { rules, path, counter, memo, portable, is_strict })
    }

    /// Looks at a node that has survived propagation.
    fn expand(&mut self, rules: &Rules, memo: &mut Memo) -> ControlFlow<Pause> {
        let open = self.position.board.open_count();
        if open == 0 {
            self.renew_patience(rules);
            return self.counter.solution();
        }
        let (mut needy, mut tightest) = (0, (CONTENT, 0));
        for (item, width) in self.position.needy(rules) {
            (needy, tightest) = (needy + 1, tightest.min((width, item)));
        }
        self.counter.work += 2 * rules.limits.len() as u64;
        if tightest.0 == 1 {
            // The item can spare none of its options.
            let option = self.open_option_of_limited(rules, tightest.1);
            self.step(rules, rules.items as u32 + tightest.1, option, true);
            return ControlFlow::Continue(());
        }
        if let Some(price) = self.counter.price(rules, open, rules.options()) {
            let Position { board, path, .. } = &mut self.position;
            let before = self.counter.count;
            if self.counter.knows((rules, path, memo), (open, price), board.open_words())? {
                if self.counter.count > before {
                    self.renew_patience(rules);
                }
                return ControlFlow::Continue(());
            }
        }

        let item = if let Some(activity) = &mut self.activity {
            if self.patience == 0 && rules.limits.is_empty() {
                let mut search = Cdcl::new(&self.position.board);
                std::mem::swap(&mut search.activity, activity);
                self.counter.work += 4 * (rules.options() + rules.items) as u64;
                self.learning = Some((search, self.position.board.steps.len()));
                return ControlFlow::Continue(());
            }
            self.counter.work += (rules.primary + 2 * rules.limits.len()) as u64;
            most_active(rules, &self.position, activity)
        } else if self.settings.bit_sets
            && bit_sets::suit(open, self.front.count + needy, self.prices.overlap)
        {
            self.bit_sets.begin(&self.position.board);
            self.counter.work += (rules.options() + rules.items + rules.uses.len()) as u64;
            return self.resume_bit_sets(rules, memo);
        } else {
            self.fewest_options(tightest.0)
                .or((needy > 0).then_some(rules.items as u32 + tightest.1))
        };
        self.fork(rules, item);
        ControlFlow::Continue(())
    }

    /// The next item of a strict sweep. Otherwise the first of the narrowest primary items, unless
    /// it is wider than `most`.
    fn fewest_options(&mut self, most: u32) -> Option<u32> {
        let (board, Sweep { order, is_strict }) = (&self.position.board, &self.sweep);
        while order.get(self.front.first).is_some_and(|&item| board.width(item) >= CONTENT) {
            self.front.first += 1;
        }
        if *is_strict {
            return order.get(self.front.first).copied();
        }
        let (mut least, mut best) = (CONTENT.min(most + 1), None);
        for &item in &order[self.front.first..] {
            self.counter.work += 1;
            if board.width(item) < least {
                (least, best) = (board.width(item), Some(item));
                // After propagation no item has fewer than two options.
                if least == 2 {
                    break;
                }
            }
        }
        best
    }

    fn open_option_of_limited(&mut self, rules: &Rules, item: u32) -> u32 {
        let (options, board) = (rules.options_of_limited.get(item), &self.position.board);
        let start = if self.front.limited.0 == item { self.front.limited.1 } else { 0 };
        let passed = options[start..].iter().position(|&option| board.is_open(option));
        let passed = passed.expect("an item that has not failed has the options that it needs");
        self.counter.work += passed as u64;
        self.front.limited = (item, start + passed);
        options[start + passed]
    }

    /// Branches on `item`. If no item needs an option, any open one may be taken or left.
    fn fork(&mut self, rules: &Rules, item: Option<u32>) {
        let (at, front) = (self.position.now(), self.front);
        let option = match item {
            Some(item) if (item as usize) < rules.items => {
                let left = Branches::Options { item, next: 0, tried: None };
                self.forks.push(Fork { at, front, left });
                return;
            }
            Some(item) => self.open_option_of_limited(rules, item - rules.items as u32),
            None => self.position.board.open().next().expect("an option is open"),
        };
        self.forks.push(Fork { at, front, left: Branches::Without(option) });
        self.step(rules, item.unwrap_or(u32::MAX), option, true);
    }

    /// Goes back to `fork` and takes its next branch, if it has one.
    fn branch(&mut self, rules: &Rules, memo: &mut Memo, fork: Fork) {
        self.counter.back_to(fork.at.depth, memo);
        self.position.rewind(rules, fork.at);
        self.front = fork.front;
        let board = &self.position.board;
        let (item, next, tried) = match fork.left {
            Branches::Without(option) => return self.step(rules, u32::MAX, option, false),
            Branches::Options { item, next, tried } => (item, next, tried),
            Branches::Besides(guess) => {
                let items = board.items_of.get(guess).iter().filter(|&&i| i < rules.primary as u32);
                let item = items.min_by_key(|&&item| board.width(item));
                (*item.expect("a guess covers a primary item"), 0, Some(guess))
            }
        };
        let options = board.options_of.get(item);
        let mut places = (next..options.len())
            .filter(|&place| board.is_open(options[place]) && Some(options[place]) != tried);
        let Some(place) = places.next() else { return };
        if let Some(next) = places.next() {
            self.forks.push(Fork { left: Branches::Options { item, next, tried }, ..fork });
        }
        let option = options[place];
        self.step(rules, item, option, true);
    }

    /// Chooses an option or rules it out, and propagates. `item` is the one that is branched on, or
    /// `u32::MAX` for none.
    fn step(&mut self, rules: &Rules, item: u32, option: u32, is_chosen: bool) {
        let before = self.position.now();
        if is_chosen {
            self.counter.nodes += 1;
            self.position.choose(rules, option);
        } else {
            self.position.board.rule_out(option);
        }
        let result = self.position.propagate(rules);
        let now = self.position.board.now();
        self.counter.work += 30
            + std::mem::take(&mut self.position.colours.work)
            + (now.steps - before.moment.steps) as u64 * self.prices.step
            + (now.closed - before.moment.closed) as u64 * self.prices.closing;
        self.fresh = result.is_ok();
        match (result, &mut self.activity) {
            (Ok(()), None) => {
                for &option in &self.position.path.options[before.depth..] {
                    let items = rules.sets_of.get(option).iter();
                    self.front.count -= items.filter(|&&i| i < rules.primary as u32).count();
                }
            }
            (Err(failed), Some(activity)) => {
                activity.bump_item(failed);
                if item != u32::MAX {
                    activity.bump_item(item);
                }
                activity.decay();
                self.patience = self.patience.saturating_sub(1);
            }
            _ => {}
        }
    }

    /// Starting clause learning costs a pass over the options, so a large problem waits longer.
    fn renew_patience(&mut self, rules: &Rules) {
        self.patience = self.settings.patience * (1 + rules.options() / 4096);
    }

    /// Takes one step of clause learning.
    fn learn(&mut self, rules: &Rules) {
        let Some((search, _)) = &mut self.learning else { return };
        let (Position { board, colours, .. }, prices) = (&mut self.position, self.prices);
        let (mut closed, mut work) = (board.closed().len(), 0);
        let step = search.step(board, |board, option| {
            colours.follow(rules, board, option);
            work += 2 * prices.step + (board.closed().len() - closed) as u64 * prices.closing;
            closed = board.closed().len();
        });
        self.counter.work += work + std::mem::take(&mut colours.work);
        self.counter.work += std::mem::take(&mut search.nogoods.work);
        match step {
            Step::Guess => {
                self.counter.nodes += 1;
                self.counter.work += 50 + rules.primary as u64 + prices.step;
            }
            Step::Conflict => self.counter.work += 500,
            Step::Solved | Step::Refuted => {
                let Some((search, start)) = self.learning.take() else { return };
                self.activity = Some(search.activity);
                if let Step::Solved = step {
                    self.adopt(rules, start, &search.guesses);
                }
            }
        }
    }

    /// Makes the steps that clause learning took to a solution this search's own. What it ruled out
    /// on the way is in no solution, so only the alternatives to its `guesses` are left to search.
    fn adopt(&mut self, rules: &Rules, start: usize, guesses: &[Moment]) {
        let Position { board, path, .. } = &mut self.position;
        let mut guesses = guesses.iter().peekable();
        for (step, &option) in board.steps.iter().enumerate().skip(start) {
            if let Some(&moment) = guesses.next_if(|moment| moment.steps == step) {
                let at = Checkpoint { moment, depth: path.options.len() };
                self.forks.push(Fork { at, front: self.front, left: Branches::Besides(option) });
            }
            if board.is_chosen[option as usize] {
                path.push(rules, option);
            }
        }
        self.fresh = true;
        self.patience = 1;
    }
}

/// The item that is most active for its width, of those that need an option.
fn most_active(rules: &Rules, position: &Position, activity: &mut Activity) -> Option<u32> {
    let board = &position.board;
    let primary = activity.best_item(board).map(|item| (item, board.width(item)));
    let limited = position.needy(rules).map(|(item, width)| (rules.items as u32 + item, width));
    let mut best = (0.0, None);
    for (item, width) in primary.filter(|item| item.1 < CONTENT).into_iter().chain(limited) {
        let score = activity.items[item as usize] / width as f32;
        if score > best.0 {
            best = (score, Some(item));
        }
    }
    best.1
}
