//! The ways in which a program's rules can differ from the true ones.

use crate::Move;
use crate::judge::mistake::Mistake;

/// The true rules, changed by each of these departures. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::judge) struct Rules(Vec<Departure>);

/// One form of a mistake, or a habit. Only those in [`Self::all`] are ever looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::judge) enum Departure {
    Tie,
    TieAtExit,
    /// The person must reach the safehouse before it ignites, as with any other cell.
    StrictAtGoal,
    KeepsFirstFire,
    KeepsLastFire,
    /// Each fire spreads to its end, and no later one changes its times.
    FiresInTurn,
    /// Each overwrites the times of those before it.
    FiresOverwrite,
    /// A cell that burns from the start can be lit again, and then spreads from that later time.
    UnmarkedFire,
    StillFire,
    /// The map is swept in reading order, so new fire spreads right and down in the same second.
    SpreadsInPlace,
    ThroughWalls,
    CrossesGoal,
    /// It crosses the goal, which is then closed to the person.
    FloodsGoal,
    /// The same, but the person may still enter in that very second.
    FloodsGoalAfterTie,
    WalksIntoFire,
    /// The same, until the fire comes back to that cell from a neighbour.
    WalksIntoFireUntilRelit,
    UnreachedBurns,
    Underfoot,
    UnderfootBeforeExit,
    /// The search ends so many seconds after the last cell ignites.
    StopsWithFire(u32),
    OffByOne(i64),
    OneSide(Side, SideFault),

    // These are habits. They are right alone, but they change what a mistake does.
    FireSparesStart,
    FireSparesFires,
    FireSparesTrail,
    UnusedFiresAreFloor,
    TestsOnlyExits,
    StartIsSafe,
}

/// An index into [`Move::ALL`].
pub(super) type Side = usize;

/// How the test for one side of the map can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::judge) enum SideFault {
    NeverHolds,
    HoldsACellEarly,
    AllowsTie,
    IgnoresFire,
    KeepsFireOut,
    UnreachedBurns,
    /// It compares with the other side's length, by `==` or by `>=`.
    EqualsOtherLength,
    ReachesOtherLength,
}

impl Departure {
    /// Of two that fit equally well, the earlier is taken.
    pub fn all() -> Vec<Self> {
        use {Departure::*, SideFault as Fault};
        let mut all = vec![
            Tie,
            TieAtExit,
            StrictAtGoal,
            KeepsFirstFire,
            KeepsLastFire,
            FiresInTurn,
            FiresOverwrite,
            UnmarkedFire,
            StillFire,
            SpreadsInPlace,
            ThroughWalls,
            CrossesGoal,
            FloodsGoal,
            FloodsGoalAfterTie,
            WalksIntoFire,
            WalksIntoFireUntilRelit,
            UnreachedBurns,
            Underfoot,
            UnderfootBeforeExit,
            FireSparesStart,
            FireSparesFires,
            FireSparesTrail,
            UnusedFiresAreFloor,
            TestsOnlyExits,
            StartIsSafe,
        ];
        all.extend([0, 1, 2].map(StopsWithFire));
        all.extend([-1, 1].map(OffByOne));
        let faults = [
            Fault::NeverHolds,
            Fault::HoldsACellEarly,
            Fault::AllowsTie,
            Fault::IgnoresFire,
            Fault::KeepsFireOut,
            Fault::UnreachedBurns,
        ];
        all.extend((0..Move::ALL.len()).flat_map(|side| faults.map(|fault| OneSide(side, fault))));
        for far_side in [Move::Down, Move::Right] {
            let faults = [Fault::EqualsOtherLength, Fault::ReachesOtherLength];
            all.extend(faults.map(|fault| OneSide(far_side as Side, fault)));
        }
        all
    }

    /// A habit has none.
    pub fn mistake(self) -> Option<Mistake> {
        use Departure::*;
        Some(match self {
            Tie | TieAtExit => Mistake::Tie,
            StrictAtGoal => Mistake::StrictAtGoal,
            KeepsFirstFire | KeepsLastFire => Mistake::OneFire,
            FiresInTurn | FiresOverwrite => Mistake::FiresInTurn,
            UnmarkedFire => Mistake::UnmarkedFire,
            StillFire => Mistake::StillFire,
            SpreadsInPlace => Mistake::SpreadsInPlace,
            ThroughWalls => Mistake::FireThroughWalls,
            CrossesGoal | FloodsGoal | FloodsGoalAfterTie => Mistake::FireEntersGoal,
            WalksIntoFire | WalksIntoFireUntilRelit => Mistake::WalksIntoFire,
            UnreachedBurns => Mistake::UnreachedBurns,
            Underfoot | UnderfootBeforeExit => Mistake::BurnsUnderfoot,
            StopsWithFire(_) => Mistake::StopsWithFire,
            OffByOne(_) => Mistake::OffByOne,
            OneSide(..) => Mistake::OneSide,
            FireSparesStart | FireSparesFires | FireSparesTrail | UnusedFiresAreFloor
            | TestsOnlyExits | StartIsSafe => return None,
        })
    }
}

impl Rules {
    /// `None` if they have that habit, or any form of that mistake, already.
    pub fn with(&self, departure: Departure) -> Option<Self> {
        let is_repeat =
            departure.mistake().map_or(self.has(departure), |new| self.has_mistake(&new));
        let mut departures = [&self.0[..], &[departure]].concat();
        departures.sort();
        (!is_repeat).then_some(Self(departures))
    }

    pub fn without(&self, departure: Departure) -> Self {
        Self(self.0.iter().copied().filter(|&other| other != departure).collect())
    }

    /// The departures that are not habits.
    pub fn mistakes(&self) -> impl Iterator<Item = (Departure, Mistake)> {
        self.0.iter().filter_map(|&departure| Some((departure, departure.mistake()?)))
    }

    pub fn has_mistake(&self, mistake: &Mistake) -> bool {
        self.mistakes().any(|(_, made)| made == *mistake)
    }

    /// Fewer mistakes are simpler, and then fewer habits.
    pub fn complexity(&self) -> (usize, usize) {
        (self.mistakes().count(), self.0.len())
    }

    pub(super) fn has(&self, departure: Departure) -> bool {
        self.0.contains(&departure)
    }

    pub(super) fn find<T>(&self, pick: impl Fn(Departure) -> Option<T>) -> Option<T> {
        self.0.iter().copied().find_map(pick)
    }

    pub(super) fn miscount(&self) -> i64 {
        let by = |departure| if let Departure::OffByOne(by) = departure { Some(by) } else { None };
        self.find(by).unwrap_or(0)
    }

    pub(super) fn odd_side(&self) -> Option<(Move, SideFault)> {
        self.find(|departure| match departure {
            Departure::OneSide(side, fault) => Some((Move::ALL[side], fault)),
            _ => None,
        })
    }
}
