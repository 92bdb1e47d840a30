//! Picks the part of a union-find forest that is worth drawing. Each node knows the size of its
//! tree, so whatever is left out can be counted.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::forest::peel;
use crate::views::excerpt::square;

const MOST_NODES: usize = 100;
/// Cells each way that may join the anchor in the picture.
const NEARBY_SIDE: usize = 15;

#[derive(Debug, Serialize, Tsify)]
pub struct TreeNode {
    cell: usize,
    /// The node that it hangs from in the picture; a root's is itself.
    above: usize,
    level: usize,
    /// Cells of the chain between it and `above` that are left out.
    skipped: u32,
    /// The cells below it, and itself.
    size: u32,
}

/// The way from the root down to `anchor`, then the cells nearest to it. A node comes after the one
/// that it hangs from, so any start of the list can be drawn alone.
pub fn around(parent: &[u32], cols: usize, anchor: usize, levels: usize) -> Vec<TreeNode> {
    if parent.is_empty() {
        return Vec::new();
    }
    let mut nodes = spine(parent, anchor, levels);
    let (row, col) = (anchor / cols, anchor % cols);
    let side = if parent.len() <= MOST_NODES { MOST_NODES } else { NEARBY_SIDE };
    let distance = |cell: usize| (cell / cols).abs_diff(row).max((cell % cols).abs_diff(col));
    let ring = |radius| {
        square(anchor, side, parent.len() / cols, cols)
            .filter(move |&cell| distance(cell) == radius)
    };
    let mut nearby: Vec<usize> = (0..side).flat_map(ring).collect();

    // The root's child on the anchor's chain is either shown already or inside the fold.
    let chain_top = ancestors(parent, anchor).take_while(|&cell| cell != nodes[0].cell).last();
    nearby.retain(|&cell| Some(cell) != chain_top && nodes.iter().all(|node| node.cell != cell));

    // Nearest first, starting over after each addition, as that may give a nearer cell its parent.
    while let Some((at, level)) = nearby.iter().enumerate().find_map(|(at, &cell)| {
        let above = parent[cell] as usize;
        let level =
            if above == cell { 0 } else { nodes.iter().find(|node| node.cell == above)?.level + 1 };
        (level < levels && nodes.len() < MOST_NODES).then_some((at, level))
    }) {
        let cell = nearby.remove(at);
        nodes.push(TreeNode { cell, above: parent[cell] as usize, level, skipped: 0, size: 0 });
    }
    let (_, sizes) = peel(parent);
    nodes.iter_mut().for_each(|node| node.size = sizes[node.cell]);
    nodes
}

fn ancestors(parent: &[u32], cell: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(cell), |&at| Some(parent[at] as usize).filter(|&above| above != at))
}

/// The chain from the root down to `anchor`. If it is too long, its upper part is folded.
fn spine(parent: &[u32], anchor: usize, levels: usize) -> Vec<TreeNode> {
    let (depth, root) = ancestors(parent, anchor).enumerate().last().unwrap_or((0, anchor));
    let shown = depth.min(levels - 1);
    let mut nodes = vec![TreeNode { cell: root, above: root, level: 0, skipped: 0, size: 0 }];
    let chain: Vec<_> = ancestors(parent, anchor).take(shown).collect();
    for (&cell, level) in chain.iter().rev().zip(1..) {
        let (above, skipped) =
            if level == 1 { (root, depth - shown) } else { (parent[cell] as usize, 0) };
        nodes.push(TreeNode { cell, above, level, skipped: skipped as u32, size: 0 });
    }
    nodes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::flow::Flow;
    use crate::generate::{Recipe, Shape, puzzle};

    #[test]
    fn each_node_follows_its_parent_and_knows_what_is_below_and_above_it() {
        for shape in [Shape::Terrain, Shape::Random, Shape::Snake, Shape::Spiral] {
            let parent = Flow::new(&puzzle(&Recipe::new(shape, 17, 20)).unwrap()).next;
            for anchor in (0..340).step_by(7) {
                let nodes = around(&parent, 20, anchor, 5);
                assert!(nodes[..5].iter().any(|node| node.cell == anchor));
                for (at, node) in nodes.iter().enumerate() {
                    let above = nodes[..=at].iter().find(|other| other.cell == node.above).unwrap();
                    assert!(node.level < 5 && above.level == node.level.saturating_sub(1));
                    let links = ancestors(&parent, node.cell).position(|cell| cell == node.above);
                    assert_eq!(links, Some(node.skipped as usize + node.level.min(1)));
                    let passes = |&cell: &usize| ancestors(&parent, cell).any(|it| it == node.cell);
                    assert_eq!(node.size as usize, (0..340).filter(passes).count());
                }
            }
        }
    }

    #[test]
    fn a_small_forest_is_whole_whatever_its_shape() {
        for cols in [1, 7, 84] {
            let parent: Vec<u32> = (0..84).map(|cell| cell - cell % 4).collect();
            assert_eq!(around(&parent, cols, 0, 5).len(), 84);
        }
    }
}
