//! The best node known for each state. It holds only node numbers; the states stay in the tree.

use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::tree::{NodeId, Tree};

#[derive(Default)]
pub(super) struct Reached {
    nodes: HashTable<NodeId>,
    hasher: DefaultHashBuilder,
}

impl Reached {
    /// The most that a state takes here: five bytes a bucket, with the old and the new table alive as it grows.
    pub const PEAK_BYTES: usize = 18;

    pub fn get<State: Eq + Hash, Action>(&self, tree: &Tree<State, Action>, state: &State) -> Option<NodeId> {
        self.nodes.find(self.hasher.hash_one(state), |&node| tree[node].state == *state).copied()
    }

    /// Records a node whose state is not here yet.
    pub fn insert<State: Hash, Action>(&mut self, tree: &Tree<State, Action>, node: NodeId) {
        let hash = |&node: &NodeId| self.hasher.hash_one(&tree[node].state);
        if self.nodes.len() == self.nodes.capacity() {
            // Growing reads every state again, so a small table grows in long strides.
            self.nodes
                .reserve(if self.nodes.len() < 1 << 13 { 3 * self.nodes.len() + 3000 } else { 1 }, hash);
        }
        self.nodes.insert_unique(hash(&node), node, hash);
    }

    /// Records a node in place of any other with its state.
    pub fn set<State: Eq + Hash, Action>(&mut self, tree: &Tree<State, Action>, node: NodeId) {
        let state = &tree[node].state;
        match self.nodes.find_mut(self.hasher.hash_one(state), |&other| tree[other].state == *state) {
            Some(known) => *known = node,
            None => self.insert(tree, node),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.iter().copied()
    }
}
