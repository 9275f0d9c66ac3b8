//! Many episodes, worked on together: by several threads, or to and from bytes.

use std::hint::black_box;
use std::io;
use std::thread;

use borsh::{BorshDeserialize, BorshSerialize};
use smart_snake::{Level, LevelError};

use crate::episode::{Episode, State};
use crate::maps::{Map, Maps, Rules, Space};

/// A pickle holds the game's insides, which any release may change.
const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// About so many games fit in the processor's caches.
const MOST_IN_CACHE: usize = 2048;
const FETCHED_TOGETHER: usize = 16;

#[derive(Clone)]
pub struct Batch {
    pub episodes: Vec<Episode>,
    pub rules: Rules,
    pub space: Space,
    pub most_threads: usize,
}

#[derive(BorshSerialize, BorshDeserialize)]
struct Stored {
    rules: Rules,
    space: Space,
    most_threads: usize,
    lists: Vec<Vec<Level>>,
    /// Each with the place of the list that it draws from.
    states: Vec<(usize, State)>,
}

impl Batch {
    /// Hands `work` each episode, its index and its share of `out`. A thread is started for no
    /// fewer than `least_share` episodes.
    ///
    /// The threads don't outlive the call: a pool's would be missing after Python forks.
    pub fn for_each<T: Send>(
        &mut self,
        out: &mut [T],
        least_share: usize,
        work: impl Fn(usize, &mut Episode, &mut [T]) -> Result<(), LevelError> + Sync,
    ) -> Result<(), LevelError> {
        let count = self.episodes.len();
        let each = out.len() / count;
        let run = |first: usize, episodes: &mut [Episode], out: &mut [T]| {
            let mut places = (first..).zip(out.chunks_mut(each));
            episodes.chunks_mut(FETCHED_TOGETHER).try_for_each(|group| {
                if count > MOST_IN_CACHE {
                    group.iter().for_each(fetch);
                }
                let mut all = group.iter_mut().zip(&mut places);
                all.try_for_each(|(episode, (index, out))| work(index, episode, out))
            })
        };
        let threads = (count / least_share).min(self.most_threads);
        if threads < 2 {
            return run(0, &mut self.episodes, out);
        }
        let share = count.div_ceil(threads);
        let (own_episodes, episodes) = self.episodes.split_at_mut(share);
        let (own_out, out) = out.split_at_mut(share * each);
        thread::scope(|scope| {
            let shares = (1..).zip(episodes.chunks_mut(share)).zip(out.chunks_mut(share * each));
            let others: Vec<_> = shares
                .map(|((place, episodes), out)| {
                    scope.spawn(move || run(place * share, episodes, out))
                })
                .collect();
            run(0, own_episodes, own_out)?;
            others.into_iter().try_for_each(|other| other.join().expect("a thread panicked"))
        })
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut lists: Vec<&Maps> = Vec::new();
        let mut states = Vec::new();
        for Episode { maps, state, .. } in &self.episodes {
            let known = lists.iter().position(|list| Maps::ptr_eq(list, maps));
            states.push((known.unwrap_or(lists.len()), state.clone()));
            lists.extend(known.is_none().then_some(maps));
        }
        let levels = |list: &&Maps| list.iter().map(|map| map.level.clone()).collect();
        let Self { rules, space, most_threads, .. } = *self;
        let lists = lists.iter().map(levels).collect();
        borsh::to_vec(&(RELEASE, Stored { rules, space, most_threads, lists, states }))
    }

    pub fn from_bytes(mut bytes: &[u8]) -> io::Result<Self> {
        let release = String::deserialize(&mut bytes)?;
        if release != RELEASE {
            let cause = format!("smart_snake {release} pickled this game, and this is {RELEASE}");
            return Err(io::Error::other(cause));
        }
        let Stored { rules, space, most_threads, lists, states } = borsh::from_slice(bytes)?;
        let maps = |list: Vec<Level>| list.into_iter().map(|it| Map::new(it, rules)).collect();
        let lists: Result<Vec<Maps>, LevelError> = lists.into_iter().map(maps).collect();
        let lists = lists.map_err(io::Error::other)?;
        let resume = |(list, state): (usize, State)| Episode::resume(lists[list].clone(), state);
        Ok(Self { episodes: states.into_iter().map(resume).collect(), rules, space, most_threads })
    }
}

/// Reads what a step will need. The processor waits for several games' memory at once no longer
/// than for one's.
fn fetch(episode: &Episode) {
    let board = episode.board();
    black_box((board.tile(board.head()), board.foods().first().copied(), board.level().goal()));
}
