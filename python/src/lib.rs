//! `smart_snake._native`: a batch of games, on which both of the package's environments stand.

mod batch;
mod episode;
mod info;
mod maps;
mod planes;
mod sight;
mod view;

use std::fmt::Display;
use std::path::PathBuf;
use std::thread::available_parallelism;

use numpy::ndarray::{Array, ArrayD};
use numpy::{Element, IntoPyArray, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::exceptions::{PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use smart_snake::{Level, LevelError, find_level, save_replay};

use batch::Batch;
use episode::Episode;
use info::{Info, Vector};
use maps::{Map, Maps, Rules};

type Observation<'py> = Bound<'py, PyAny>;
/// With the reward, and whether the game was terminated or truncated.
type Step<'py, Reward, Flag> = (Observation<'py>, Reward, Flag, Flag, Info<'py>);

/// Starting a thread takes as long as a few hundred steps, or one thought of the expert's.
const STEPS_FOR_A_THREAD: usize = 1024;
const EXPERTS_FOR_A_THREAD: usize = 16;

#[pyclass(module = "smart_snake._native")]
struct Games(Batch);

#[pymethods]
impl Games {
    #[new]
    #[pyo3(signature = (levels, count, *, blocks, foods, wrap, view, skips, most_steps, threads))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by name")]
    fn new(
        py: Python<'_>,
        levels: Vec<String>,
        count: usize,
        blocks: usize,
        foods: Option<usize>,
        wrap: bool,
        view: Option<usize>,
        skips: bool,
        most_steps: Option<u64>,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let rules = Rules { blocks, foods, wrap, view, may_skip: skips, most_steps };
        let maps = load(py, &levels, rules)?;
        let space = maps[0].space();
        let episodes = vec![Episode::new(maps, 0).map_err(bad_value)?; count.max(1)];
        let most_threads =
            threads.unwrap_or_else(|| available_parallelism().map_or(1, usize::from));
        Ok(Self(Batch { episodes, rules, space, most_threads }))
    }

    /// Planes, rows and columns.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        self.0.space.shape
    }

    /// The most that the body's plane can hold.
    #[getter]
    fn room(&self) -> usize {
        self.0.space.room
    }

    #[getter]
    fn action_count(&self) -> usize {
        info::action_count(&self.0)
    }

    /// Starts the games of these indexes afresh, each with its seed, and on other levels if given.
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<(usize, Option<u64>)>,
        levels: Option<Vec<String>>,
    ) -> PyResult<()> {
        let maps = levels.map(|levels| self.load_in_same_space(py, &levels)).transpose()?;
        for (index, seed) in seeds {
            self.episode(index)?.reset(seed, maps.as_ref()).map_err(bad_value)?;
        }
        Ok(())
    }

    /// Steps the first game, and returns all that Gymnasium's `step` does.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Step<'py, f64, bool>> {
        let Ok(number) = action.extract() else { return Err(self.no_action(action.repr()?)) };
        let number = self.checked(number)?;
        self.0.episodes[0].step(number);
        let ((observation, info), episode) = (self.look(action.py())?, &self.0.episodes[0]);
        let state = &episode.state;
        Ok((observation, state.reward, episode.board().is_over(), state.is_truncated, info))
    }

    /// The first game's observation and info.
    fn look<'py>(&self, py: Python<'py>) -> PyResult<(Observation<'py>, Info<'py>)> {
        let (episode, shape) = (&self.0.episodes[0], self.0.space.shape);
        let observation = match self.fits_in_bytes() {
            true => written(py, shape, |out| episode.write_bytes(out)).into_any(),
            false => written(py, shape, |out| episode.write_wide(out)).into_any(),
        };
        Ok((observation, info::of_first(py, &self.0)?))
    }

    /// Steps every game. One that had finished starts afresh instead.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Step<'py, Vector<'py, f64>, Vector<'py, bool>>> {
        let actions = actions.as_array().to_vec();
        actions.iter().try_for_each(|&action| self.checked(action).map(drop))?;
        let (observations, info) = self.change_all(py, |index, episode| {
            if episode.is_finished() {
                return episode.reset(None, None);
            }
            episode.step(actions[index] as usize);
            Ok(())
        })?;
        let rewards = info::each(py, &self.0, |it| it.state.reward);
        let terminated = info::each(py, &self.0, |it| it.board().is_over());
        let truncated = info::each(py, &self.0, |it| it.state.is_truncated);
        Ok((observations, rewards, terminated, truncated, info))
    }

    fn look_at_all<'py>(&mut self, py: Python<'py>) -> PyResult<(Observation<'py>, Info<'py>)> {
        self.change_all(py, |_, _| Ok(()))
    }

    fn restart_finished<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(Observation<'py>, Info<'py>)> {
        self.change_all(py, |_, it| if it.is_finished() { it.reset(None, None) } else { Ok(()) })
    }

    fn first_finished(&self) -> Option<usize> {
        self.0.episodes.iter().position(Episode::is_finished)
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        info::masks(py, &self.0)
    }

    fn expert_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Vector<'py, i64>> {
        let mut actions = vec![0; self.0.episodes.len()];
        let advise = |_, episode: &mut Episode, out: &mut [i64]| {
            out[0] = episode.expert_action() as i64;
            Ok(())
        };
        py.detach(|| self.0.for_each(&mut actions, EXPERTS_FOR_A_THREAD, advise))
            .map_err(bad_value)?;
        Ok(actions.into_pyarray(py))
    }

    fn save_replay(&mut self, path: PathBuf, index: usize) -> PyResult<()> {
        let saved = save_replay(&path, &self.episode(index)?.replay());
        saved.map_err(|error| PyOSError::new_err(error.to_string()))
    }

    fn texts(&self) -> Vec<String> {
        self.0.episodes.iter().map(|it| it.board().to_string()).collect()
    }

    /// Each game's whole board, whatever its learner sees.
    fn boards<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyArray3<i32>>> {
        let board =
            |it: &Episode| written(py, planes::shape(it.board().level()), |out| it.write_wide(out));
        self.0.episodes.iter().map(board).collect()
    }

    /// One seed stands for a run that counts up from it.
    fn change_foods_to_come(&mut self, seed: u64) {
        for (place, episode) in (0..).zip(&mut self.0.episodes) {
            episode.change_foods_to_come(seed.wrapping_add(place));
        }
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        self.0.to_bytes().map_err(bad_value)
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        Batch::from_bytes(bytes).map(Self).map_err(bad_value)
    }
}

impl Games {
    fn episode(&mut self, index: usize) -> PyResult<&mut Episode> {
        self.0.episodes.get_mut(index).ok_or_else(|| bad_value(format!("there is no game {index}")))
    }

    fn checked(&self, action: i64) -> PyResult<usize> {
        let number = usize::try_from(action).ok().filter(|&it| it < self.action_count());
        number.ok_or_else(|| self.no_action(action))
    }

    fn no_action(&self, given: impl Display) -> PyErr {
        let rest = if self.0.rules.may_skip { ", 3 left or 4 to skip" } else { " or 3 left" };
        bad_value(format!("{given} is no action: give 0 for up, 1 right, 2 down{rest}"))
    }

    /// An environment's space can't change, and so its observations must stay within it.
    fn load_in_same_space(&self, py: Python<'_>, levels: &[String]) -> PyResult<Maps> {
        let maps = load(py, levels, self.0.rules)?;
        let (old, new) = (self.0.space, maps[0].space());
        if new.shape == old.shape && new.room <= old.room {
            return Ok(maps);
        }
        Err(bad_value(format!(
            "that level doesn't fit the observation space: it has shape {:?} and {} cells that \
             aren't wall, and the space {:?} and {}. With view=11 every level fits.",
            new.shape, new.room, old.shape, old.room
        )))
    }

    /// Bytes are four times as quick to write.
    fn fits_in_bytes(&self) -> bool {
        u8::try_from(self.0.space.room).is_ok()
    }

    /// Changes each game and observes it in one go, while it is in the processor's cache.
    fn change_all<'py>(
        &mut self,
        py: Python<'py>,
        change: impl Fn(usize, &mut Episode) -> Result<(), LevelError> + Sync,
    ) -> PyResult<(Observation<'py>, Info<'py>)> {
        let observations = match self.fits_in_bytes() {
            true => self.change_and_write(py, change, Episode::write_bytes)?,
            false => self.change_and_write(py, change, Episode::write_wide)?,
        };
        Ok((observations, info::of_all(py, &self.0)?))
    }

    fn change_and_write<'py, T: Element + Clone + Default>(
        &mut self,
        py: Python<'py>,
        change: impl Fn(usize, &mut Episode) -> Result<(), LevelError> + Sync,
        write: impl Fn(&Episode, &mut [T]) + Sync,
    ) -> PyResult<Observation<'py>> {
        let (planes, rows, columns) = self.0.space.shape;
        let shape = [self.0.episodes.len(), planes, rows, columns];
        let mut values = vec![T::default(); shape.iter().product()];
        let work = |index: usize, episode: &mut Episode, out: &mut [T]| {
            change(index, episode).map(|()| write(episode, out))
        };
        py.detach(|| self.0.for_each(&mut values, STEPS_FOR_A_THREAD, work)).map_err(bad_value)?;
        let array = ArrayD::from_shape_vec(&shape[..], values).expect("it was made to fit");
        Ok(array.into_pyarray(py).into_any())
    }
}

fn bad_value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// Each of `levels`, of which there must be one, is a map or says where to find one.
fn load(py: Python<'_>, levels: &[String], rules: Rules) -> PyResult<Maps> {
    let read = |text: &String| -> PyResult<Map> {
        let (mut level, warnings) = match text.contains(['\n', '\r']) {
            true => Level::read(text.as_bytes()).map_err(bad_value)?,
            false => find_level(text).map_err(bad_value)?,
        };
        for warning in warnings {
            let category = py.get_type::<PyUserWarning>();
            py.import("warnings")?.call_method1("warn", (warning, category, 3))?;
        }
        if rules.wrap {
            level = level.wrapped().map_err(bad_value)?;
        }
        Map::new(level, rules).map_err(bad_value)
    };
    let read_one_of_many = |(place, text): (usize, &String)| {
        read(text).map_err(|error| match levels.len() {
            1 => error,
            _ => bad_value(format!("level[{place}]: {}", error.value(py))),
        })
    };
    levels.iter().enumerate().map(read_one_of_many).collect()
}

/// A new array of planes, which are zero until `write` has had them.
fn written<T: Element + Clone + Default>(
    py: Python<'_>,
    shape: (usize, usize, usize),
    write: impl FnOnce(&mut [T]),
) -> Bound<'_, PyArray3<T>> {
    let mut values = vec![T::default(); shape.0 * shape.1 * shape.2];
    write(&mut values);
    Array::from_shape_vec(shape, values).expect("it was made to fit").into_pyarray(py)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Games;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
