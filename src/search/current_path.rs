//! The states between a root and one node, as a set, so that path pruning need not walk a long path.

use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::tree::{NodeId, Tree};

/// A path of up to this many nodes is quicker to walk than to hash.
const SHORT: u32 = 64;

#[derive(Default)]
pub(super) struct CurrentPath {
    /// By depth: the node, and its state's hash.
    nodes: Vec<(NodeId, u64)>,
    set: HashTable<(NodeId, u64)>,
    hasher: DefaultHashBuilder,
}

impl CurrentPath {
    /// The most that a node of the path takes here.
    pub const PEAK_BYTES: usize = 80;

    pub fn repeats_an_ancestor<State: Eq + Hash, Action>(
        &mut self,
        tree: &Tree<State, Action>,
        child: NodeId,
    ) -> bool {
        let state = &tree[child].state;
        if tree[child].depth <= SHORT {
            return tree.ancestry(child).skip(1).any(|ancestor| tree[ancestor].state == *state);
        }
        // A depth-first search asks about nodes near each other, so little of the path changes.
        let is_new =
            |&node: &NodeId| self.nodes.get(tree[node].depth as usize).is_none_or(|known| known.0 != node);
        let new: Vec<NodeId> = tree.ancestry(child).skip(1).take_while(is_new).collect();
        while self.nodes.len() > tree[child].depth as usize - new.len() {
            self.pop();
        }
        for node in new.into_iter().rev() {
            let entry = (node, self.hasher.hash_one(&tree[node].state));
            self.nodes.push(entry);
            self.set.insert_unique(entry.1, entry, |entry| entry.1);
        }
        self.set.find(self.hasher.hash_one(state), |&(node, _)| tree[node].state == *state).is_some()
    }

    /// The tree has forgotten all but its first `count` nodes, and will use their numbers again.
    #[inline]
    pub fn forget_from(&mut self, count: usize) {
        while self.nodes.last().is_some_and(|(node, _)| node.index() >= count) {
            self.pop();
        }
    }

    fn pop(&mut self) {
        if let Some(last) = self.nodes.pop()
            && let Ok(entry) = self.set.find_entry(last.1, |&entry| entry == last)
        {
            entry.remove();
        }
    }
}
