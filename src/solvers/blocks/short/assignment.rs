//! Gives each target of a puzzle of tiles a tile of its own, which tells a beam where each is to go.

use std::sync::Arc;

use crate::blocks::{BlockPuzzle, Geometry, Target, Tray};

/// The work grows with the square of the tiles.
const MAX_TILES: usize = 256;

/// The puzzle with the nearest tile named for each target. `None` unless it has tiles that are alike, and walls.
pub(super) fn assigned(geometry: &Geometry) -> Option<BlockPuzzle> {
    let tray = geometry.tray();
    let are_tiles = tray.shapes.iter().all(|shape| shape.area() == 1) && tray.blocks.len() <= MAX_TILES;
    let alike = geometry.kinds.iter().position(|kind| kind.has_targets && kind.blocks.len() > 1)?;
    if !are_tiles || !tray.walls.contains(&true) {
        return None;
    }
    let mut homes = vec![None; tray.blocks.len()];
    for target in &geometry.targets {
        let (free, home) = (
            geometry.kind(*target).blocks.iter().filter(|&&tile| homes[tile].is_none()),
            target.place.into(),
        );
        let nearest = *free.min_by_key(|&&tile| tray.size.distance(tray.blocks[tile].place, home))?;
        homes[nearest] = Some(home);
    }
    if has_wrong_parity(tray, &homes) {
        homes.swap(geometry.kinds[alike].blocks[0], geometry.kinds[alike].blocks[1]);
    }
    let target = |(tile, home): (usize, &Option<usize>)| {
        Some(Target { block: Some(tile), shape: tray.blocks[tile].shape, place: (*home)? })
    };
    let targets = homes.iter().enumerate().filter_map(target).collect();
    Some(BlockPuzzle(Arc::new(Tray { targets, ..tray.clone() })))
}

/// With one space, each step is a swap, and takes the space to a cell of the other colour.
fn has_wrong_parity(tray: &Tray, homes: &[Option<usize>]) -> bool {
    let mut leads_to = vec![None; tray.size.cells()];
    tray.blocks.iter().zip(homes).for_each(|(tile, &home)| leads_to[tile.place] = home);
    let open = || (0..tray.size.cells()).filter(|&cell| !tray.walls[cell]);
    let spaces: Vec<usize> = open().filter(|&cell| leads_to[cell].is_none()).collect();
    let (&[space], Some(home)) = (&spaces[..], open().find(|&cell| !homes.contains(&Some(cell)))) else {
        return false;
    };
    leads_to[space] = Some(home);
    let order: Vec<usize> = leads_to.into_iter().flatten().collect();
    let inversions: usize =
        (0..order.len()).map(|at| order[..at].iter().filter(|&&before| before > order[at]).count()).sum();
    inversions % 2 != tray.size.distance(space, home) % 2
}
