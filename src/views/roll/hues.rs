//! Gives each cell its basin's hue, so that basins that touch look different.

use crate::engine::simulation::Simulation;

/// These hues are handed out in turn. The others are for a basin that touches all of these.
const USUAL_HUES: u8 = 7;
const HUES: u8 = 12;
/// The palette's neutral colour comes after the hues.
pub const NO_HUE: u8 = HUES;
/// More basins than this are specks, and choosing their hues would slow the loading of the board.
pub const MOST_COLOURED: usize = 100_000;

/// Gives hues by a hash of the root. Two basins that touch may then match, but a gap still parts them.
pub fn by_chance(roots: &[u32]) -> Vec<u8> {
    /// 2³² over the golden ratio, which sends neighbouring numbers far apart.
    const SCATTER: u32 = 0x9E37_79B9;
    let hue_of = |root: u32| {
        let sixteen_bits = root.wrapping_mul(SCATTER) >> 16;
        ((sixteen_bits * u32::from(USUAL_HUES)) >> 16) as u8
    };
    roots.iter().map(|&root| hue_of(root)).collect()
}

/// Colours greedily: each basin takes a hue that no basin along its edges has. The largest has rank
/// 0 and chooses first, as it has the most neighbours to avoid.
pub fn by_neighbours(simulation: &Simulation, rank_at_root: &[u32], basin_count: usize) -> Vec<u8> {
    let borders = Borders::new(simulation, rank_at_root, basin_count);
    let mut hue_of_rank: Vec<u8> = Vec::with_capacity(basin_count);
    for rank in 0..basin_count {
        let mut taken = 0_u16;
        let mut link = borders.first[rank];
        while link != END {
            let border = &borders.links[link as usize];
            taken |= 1 << hue_of_rank[border.larger as usize];
            link = border.next;
        }
        hue_of_rank.push(free_hue(rank, taken));
    }
    let hue_of = |root: u32| hue_of_rank[rank_at_root[root as usize] as usize];
    simulation.roots().iter().map(|&root| hue_of(root)).collect()
}

/// `taken` has a bit for each hue that a neighbour has.
fn free_hue(rank: usize, taken: u16) -> u8 {
    let preferred = (rank % usize::from(USUAL_HUES)) as u8;
    let mut choices = (preferred..USUAL_HUES).chain(0..HUES);
    choices.find(|hue| taken & (1 << hue) == 0).unwrap_or(preferred)
}

/// Each basin, by its rank, has a linked list of the larger basins that it touches.
struct Borders {
    first: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    larger: u32,
    next: u32,
}

/// This link ends every list, and names no basin.
const END: u32 = 0;

impl Borders {
    fn new(simulation: &Simulation, rank_at_root: &[u32], basin_count: usize) -> Self {
        let roots = simulation.roots();
        let cols = simulation.cols();
        let rank = |root: u32| rank_at_root[root as usize];
        let end = Link { larger: u32::MAX, next: END };
        let mut borders = Self { first: vec![END; basin_count], links: vec![end] };
        // The first row is held against itself, and so is the first cell of each row.
        let mut row_above = &roots[..cols];
        for row in roots.chunks(cols) {
            let mut left = row[0];
            for (&root, &above) in row.iter().zip(row_above) {
                if root != left {
                    borders.add(rank(root), rank(left));
                    left = root;
                }
                if root != above {
                    borders.add(rank(root), rank(above));
                }
            }
            row_above = row;
        }
        borders
    }

    #[inline(always)]
    fn add(&mut self, one: u32, other: u32) {
        // A larger basin has a lower rank.
        let larger = one.min(other);
        let smaller = one.max(other) as usize;
        let first = self.first[smaller];
        // A border is many cells long, so most calls only repeat the last one for this basin.
        if self.links[first as usize].larger != larger {
            self.first[smaller] = self.links.len() as u32;
            self.links.push(Link { larger, next: first });
        }
    }
}
