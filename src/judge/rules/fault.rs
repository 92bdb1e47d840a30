//! What a program was seen to do wrong. Each fault breaks one rule.

use super::Rule;
use crate::judge::mistakes::Variant;
use crate::model::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The counts do not add up to the number of cells.
    WrongSum,
    EmptyRoot,
    LeftOnSlope,
    /// Balls stay on a cell that has exactly one smaller neighbour.
    MissesNeighbour,
    /// The right cells hold balls, but not the right numbers of them.
    WrongRoot,
    OnlySquares,
    CountsFromZero,
    SwapsRowAndColumn,
    /// Two marbles meet, and one is counted afterwards.
    OneIsLeft,
    /// Two marbles meet, and the count is wrong in some other way.
    MiscountsTwo,
    /// A meeting is counted rightly, and upsets the tick after it.
    LeavesRemains,
    MiscountsCrowd,
    /// A move goes wrong unless it leads to a higher cell.
    NeedsHigher,
    MovesTwice,
    /// A marble cannot step onto a cell that another is leaving.
    HitsLeaver,
    TakesSmallest,
    MissesLargest,
    /// Of two equal neighbours, the one that comes first in this order wins.
    TieOrder([Direction; 4]),
    /// A tie goes wrong, and no order accounts for it.
    WrongTie,
    TickShort,
    TooFar,
    /// Two ticks are each right alone, and wrong in a row.
    SecondTick,
    OnEdge,
    /// The answer changes with the heights, though their order stays.
    HeightSizes,
    ManyTicks,
    LargeBoard,
}

impl Fault {
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongSum => "wrong-sum",
            Self::EmptyRoot => "empty-root",
            Self::LeftOnSlope => "left-on-slope",
            Self::MissesNeighbour => "misses-neighbour",
            Self::WrongRoot => "wrong-root",
            Self::OnlySquares => "only-squares",
            Self::CountsFromZero => "counts-from-zero",
            Self::SwapsRowAndColumn => "swaps-row-and-column",
            Self::OneIsLeft => "one-is-left",
            Self::MiscountsTwo => "miscounts-two",
            Self::LeavesRemains => "leaves-remains",
            Self::MiscountsCrowd => "miscounts-crowd",
            Self::NeedsHigher => "needs-higher",
            Self::MovesTwice => "moves-twice",
            Self::HitsLeaver => "hits-leaver",
            Self::TakesSmallest => "takes-smallest",
            Self::MissesLargest => "misses-largest",
            Self::TieOrder(_) => "tie-order",
            Self::WrongTie => "wrong-tie",
            Self::TickShort => "tick-short",
            Self::TooFar => "too-far",
            Self::SecondTick => "second-tick",
            Self::OnEdge => "on-edge",
            Self::HeightSizes => "height-sizes",
            Self::ManyTicks => "many-ticks",
            Self::LargeBoard => "large-board",
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::WrongSum => Rule::KeepsBalls,
            Self::EmptyRoot => Rule::Stops,
            Self::LeftOnSlope => Rule::RollsOn,
            Self::MissesNeighbour => Rule::Diagonals,
            Self::WrongRoot | Self::TakesSmallest | Self::MissesLargest => Rule::PicksBest,
            Self::OnlySquares => Rule::AnyShape,
            Self::CountsFromZero | Self::SwapsRowAndColumn => Rule::Positions,
            Self::OneIsLeft | Self::MiscountsTwo | Self::LeavesRemains => Rule::TwoVanish,
            Self::MiscountsCrowd => Rule::ThreeVanish,
            Self::NeedsHigher => Rule::AlwaysMoves,
            Self::MovesTwice | Self::HitsLeaver => Rule::Together,
            Self::TieOrder(_) | Self::WrongTie => Rule::Ties,
            Self::TickShort | Self::TooFar | Self::SecondTick => Rule::EveryTick,
            Self::OnEdge => Rule::Edges,
            Self::HeightSizes | Self::ManyTicks | Self::LargeBoard => Rule::LargestSize,
        }
    }

    /// Returns the known mistake that is the usual form of this fault, if one is.
    pub fn usual_mistake(self) -> Option<Variant> {
        match self {
            Self::OneIsLeft => Some(Variant::Merges),
            Self::NeedsHigher => Some(Variant::StaysOnPeak),
            Self::TieOrder(order) => Some(Variant::TieOrder(order)),
            _ => None,
        }
    }

    /// Names the directions of a tie order, from the one that always wins.
    pub fn tie_order(self) -> Option<[&'static str; 4]> {
        let Self::TieOrder(order) = self else { return None };
        Some(order.map(|direction| match direction {
            (-1, _) => "up",
            (1, _) => "down",
            (_, -1) => "left",
            _ => "right",
        }))
    }
}
