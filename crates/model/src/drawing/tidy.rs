//! A tidy layout for a tree: each subtree stands as close to its elder siblings as their outlines
//! allow, and each parent is centred over its children.

/// The room that a node needs. Nodes come each before its children, so the root is first.
#[derive(Clone, Copy)]
pub struct Room {
    pub parent: usize,
    pub half_width: i32,
    /// It is a leaf whose label hangs into the next level.
    pub hangs: bool,
}

/// The left and right edges of a subtree at each of its levels, from its own root.
type Outline = Vec<(i32, i32)>;

/// How far each node is to the right of the root.
pub fn spread(rooms: &[Room]) -> Vec<i32> {
    let mut places = vec![0; rooms.len()];
    arrange(rooms, &mut places, 0);
    for index in 1..rooms.len() {
        places[index] += places[rooms[index].parent];
    }
    places
}

/// Places a node's descendants, each from its parent. It gives their outline, and the next index.
fn arrange(rooms: &[Room], places: &mut [i32], parent: usize) -> (Outline, usize) {
    let (mut below, mut children) = (Outline::new(), vec![]);
    let mut next = parent + 1;
    while rooms.get(next).is_some_and(|room| room.parent == parent) {
        let (outline, after) = arrange(rooms, places, next);
        let x = below.iter().zip(&outline).map(|(elder, own)| elder.1 - own.0).max().unwrap_or(0);
        for (level, (left, right)) in outline.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(edges) => edges.1 = x + right,
                None => below.push((x + left, x + right)),
            }
        }
        children.push((next, x));
        next = after;
    }
    let middle = children.last().map_or(0, |(_, x)| x / 2);
    for (child, x) in children {
        places[child] = x - middle;
    }
    let Room { half_width, hangs, .. } = rooms[parent];
    if hangs {
        below.push((-half_width, half_width));
    }
    // Its edges fan out, and a neighbour on its own level must stand clear of them.
    let half = half_width.max(middle / 2);
    let below = below.into_iter().map(|(left, right)| (left - middle, right - middle));
    ([(-half, half)].into_iter().chain(below).collect(), next)
}
