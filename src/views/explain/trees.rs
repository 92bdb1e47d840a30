//! Picks the part of a union-find forest that fits on screen. What does not fit is folded into
//! counts, so every cell of a tree that is shown is accounted for.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::forest::peel;
use crate::views::excerpt::square;

const LEVELS: usize = 5;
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
    /// Other cells below it that are left out.
    hidden: u32,
}

/// Always shows `anchor` and its root, then nearby cells while the leaves fit in `columns`.
pub fn around(parent: &[u32], cols: usize, anchor: usize, columns: usize) -> Vec<TreeNode> {
    if parent.is_empty() {
        return Vec::new();
    }
    let mut nodes = spine(parent, anchor);
    let (row, col) = (anchor / cols, anchor % cols);
    let distance = |cell: usize| (cell / cols).abs_diff(row).max((cell % cols).abs_diff(col));
    let ring = |radius| {
        let cells = square(anchor, NEARBY_SIDE, parent.len() / cols, cols);
        cells.filter(move |&cell| distance(cell) == radius)
    };
    let mut nearby: Vec<usize> = (0..NEARBY_SIDE).flat_map(ring).collect();

    // The root's child on the anchor's chain is either shown already or inside the fold.
    let chain_top = ancestors(parent, anchor).take_while(|&cell| cell != nodes[0].cell).last();
    nearby.retain(|&cell| Some(cell) != chain_top && nodes.iter().all(|node| node.cell != cell));

    let mut leaves = 1;
    // Nearest first, starting over after each addition, as that may give a nearer cell its parent.
    while let Some((at, level, is_new_leaf)) = nearby.iter().enumerate().find_map(|(at, &cell)| {
        let above = parent[cell] as usize;
        let level =
            if above == cell { 0 } else { nodes.iter().find(|node| node.cell == above)?.level + 1 };
        let is_new_leaf =
            level == 0 || nodes.iter().any(|node| node.level == level && node.above == above);
        (level < LEVELS && (leaves < columns || !is_new_leaf)).then_some((at, level, is_new_leaf))
    }) {
        let cell = nearby.remove(at);
        leaves += usize::from(is_new_leaf);
        nodes.push(TreeNode { cell, above: parent[cell] as usize, level, skipped: 0, hidden: 0 });
    }
    count_hidden(parent, &mut nodes);
    nodes.sort_unstable_by_key(|node| node.cell);
    nodes
}

fn ancestors(parent: &[u32], cell: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(cell), |&at| Some(parent[at] as usize).filter(|&above| above != at))
}

/// The chain from the root down to `anchor`. If it is too long, its upper part is folded.
fn spine(parent: &[u32], anchor: usize) -> Vec<TreeNode> {
    let (depth, root) = ancestors(parent, anchor).enumerate().last().unwrap_or((0, anchor));
    let shown = depth.min(LEVELS - 1);
    let mut nodes = vec![TreeNode { cell: root, above: root, level: 0, skipped: 0, hidden: 0 }];
    for (cell, level) in ancestors(parent, anchor).zip((1..=shown).rev()) {
        let (above, skipped) =
            if level == 1 { (root, depth - shown) } else { (parent[cell] as usize, 0) };
        nodes.push(TreeNode { cell, above, level, skipped: skipped as u32, hidden: 0 });
    }
    nodes
}

fn count_hidden(parent: &[u32], nodes: &mut [TreeNode]) {
    let (_, size) = peel(parent);
    for at in 0..nodes.len() {
        let children = nodes.iter().filter(|node| node.level > 0 && node.above == nodes[at].cell);
        let shown_below: u32 = children.map(|child| size[child.cell] + child.skipped).sum();
        nodes[at].hidden = size[nodes[at].cell] - 1 - shown_below;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::flow::Flow;
    use crate::engine::union_find::roots;
    use crate::generate::{Recipe, Shape, puzzle};

    #[test]
    fn every_cell_of_a_shown_tree_is_drawn_or_counted() {
        for shape in [Shape::Terrain, Shape::Random, Shape::Snake, Shape::Spiral] {
            let flow = Flow::new(&puzzle(&Recipe::new(shape, 17, 20)).unwrap());
            let roots = roots(&flow);
            for anchor in (0..340).step_by(7) {
                let nodes = around(&flow.next, 20, anchor, 12);
                let is_shown = |cell: usize| nodes.iter().any(|node| node.cell == cell);
                let is_leaf = |cell| nodes.iter().all(|node| node.level == 0 || node.above != cell);
                assert!(is_shown(anchor) && nodes.iter().all(|node| is_shown(node.above)));
                assert!(nodes.iter().all(|node| node.level < LEVELS));
                assert!(nodes.iter().filter(|node| is_leaf(node.cell)).count() <= 12);
                let accounted: u32 = nodes.iter().map(|node| 1 + node.skipped + node.hidden).sum();
                let in_shown_trees = roots.iter().filter(|&&root| is_shown(root as usize)).count();
                assert_eq!(accounted as usize, in_shown_trees, "{shape:?} at {anchor}");
            }
        }
    }
}
