//! Numbers for states of any kind, from a hash table.

use std::collections::HashMap;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

use super::numbering::Numbering;

/// A hash table numbers the states: see [`Search::hashed`](crate::Search::hashed).
#[derive(Debug)]
pub struct Hashed<S> {
    /// The states by their numbers. A search mostly meets recent ones again, which are close by.
    states: Vec<S>,
    /// A state's number is under its 32-bit hash or, if that was taken, the next key that was free.
    /// So the table stays small however large a state is.
    numbers: HashMap<u32, u32, BuildHasherDefault<Spread>>,
    seed: u64,
}

impl<S: Eq + Hash> Hashed<S> {
    pub(super) fn new() -> Self {
        // A random seed keeps anybody from preparing states that collide.
        Self {
            states: Vec::new(),
            numbers: HashMap::default(),
            seed: RandomState::new().hash_one(0),
        }
    }

    #[inline]
    fn first_key(&self, state: &S) -> u32 {
        let mut mixer = Mixer(self.seed);
        state.hash(&mut mixer);
        mixer.mix(0) as u32
    }
}

impl<S: Clone + Eq + Hash> Numbering<S> for Hashed<S> {
    const GROWS: bool = true;
    type Ticket = u32;

    #[inline]
    fn find(&self, state: S) -> Option<usize> {
        let mut key = self.first_key(&state);
        loop {
            let number = *self.numbers.get(&key)? as usize;
            if self.states[number] == state {
                return Some(number);
            }
            key = key.wrapping_add(1);
        }
    }

    #[inline]
    fn assign(&mut self, state: &S) -> usize {
        let fresh = u32::try_from(self.states.len()).expect("there are fewer than 2^32 states");
        let mut key = self.first_key(state);
        loop {
            let number = *self.numbers.entry(key).or_insert(fresh);
            if number == fresh {
                self.states.push(state.clone());
            } else if self.states[number as usize] != *state {
                key = key.wrapping_add(1);
                continue;
            }
            return number as usize;
        }
    }

    #[inline]
    fn ticket(&mut self, state: S, number: usize) -> u32 {
        // Equal states may still differ, in a field that `Eq` ignores.
        self.states[number] = state;
        number as u32
    }

    #[inline]
    fn redeem(&self, ticket: u32) -> (S, usize) {
        (self.states[ticket as usize].clone(), ticket as usize)
    }
}

/// A hash that takes one multiplication for every eight bytes.
struct Mixer(u64);

impl Mixer {
    #[inline]
    fn mix(&self, word: u64) -> u64 {
        // The multiplier is 2⁶⁴ over the golden ratio. Folding lets high bits reach the low ones.
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = self.mix(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// The table's keys are hashes already, so they are only repeated to fill a word.
#[derive(Default)]
struct Spread(u64);

impl Hasher for Spread {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let key = bytes.iter().rfold(0, |key, &byte| key << 8 | u64::from(byte));
        self.0 = key << 32 | key;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
