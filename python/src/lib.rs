//! `smart_snake._native`: a batch of games, on which both of the package's environments stand.

mod episode;

use std::fmt::Display;
use std::path::PathBuf;

use numpy::ndarray::{Array, Dim, Dimension};
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use smart_snake::{Direction, Level, Options, Tile, find_level, save_replay};

use episode::{Episode, Rules, cells, plane_count};

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Step<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);
/// Rewards, and which games have ended and which have stalled.
type Results<'py> = (Vector<'py, f64>, Vector<'py, bool>, Vector<'py, bool>);

#[pyclass(module = "smart_snake._native")]
struct Games {
    episodes: Vec<Episode>,
    /// Planes, rows and columns.
    #[pyo3(get)]
    shape: (usize, usize, usize),
    /// The cells that aren't wall, which no snake can outgrow.
    #[pyo3(get)]
    room: usize,
    #[pyo3(get)]
    warnings: Vec<String>,
}

fn bad_value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn direction(action: i64) -> PyResult<Direction> {
    let way = usize::try_from(action).ok().and_then(|it| Direction::ALL.get(it).copied());
    way.ok_or_else(|| no_action(action))
}

fn no_action(given: impl Display) -> PyErr {
    bad_value(format!("{given} is no action: give 0 for up, 1 right, 2 down or 3 left"))
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        level: &str,
        count: usize,
        blocks: usize,
        foods: Option<usize>,
        wrap: bool,
    ) -> PyResult<Self> {
        let (level, warnings) = match level.contains(['\n', '\r']) {
            true => Level::read(level.as_bytes()).map_err(bad_value)?,
            false => find_level(level).map_err(bad_value)?,
        };
        let mut options = Options::default();
        (options.blocks, options.foods, options.wrap) = (blocks, foods, wrap);
        let rules = Rules::new(level, options);
        let episodes = (0..count.max(1)).map(|_| Episode::new(&rules, 0).map_err(bad_value));
        let episodes = episodes.collect::<PyResult<Vec<Episode>>>()?;
        let level = episodes[0].board().level();
        let room = cells(level).filter(|&cell| level.tile(cell) != Tile::Wall).count();
        let shape = (plane_count(level), level.height().into(), level.width().into());
        Ok(Self { episodes, shape, room, warnings })
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.episode(index)?.reset(seed).map_err(bad_value)
    }

    /// Steps the first game, and returns all that Gymnasium's `step` does.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let Ok(number) = action.extract() else { return Err(no_action(action.repr()?)) };
        let episode = self.episode(0)?;
        let reward = episode.step(direction(number)?);
        let (has_ended, has_stalled) = (episode.board().is_over(), episode.has_stalled);
        let (observation, info) = self.look(action.py())?;
        Ok((observation, reward, has_ended, has_stalled, info))
    }

    /// The first game's observation and info.
    fn look<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        let (episode, info) = (&self.episodes[0], PyDict::new(py));
        info.set_item(intern!(py, "action_mask"), PyArray1::from_slice(py, &episode.mask))?;
        info.set_item(intern!(py, "length"), episode.board().length())?;
        if episode.board().is_over() || episode.has_stalled {
            let replay = episode.replay();
            info.set_item("outcome", replay.outcome().to_string())?;
            info.set_item("cause", replay.crash().map(|cause| cause.name()))?;
        }
        Ok((self.planes(py, Dim(self.shape)), info))
    }

    /// Steps every game. One that was over starts afresh instead.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Results<'py>> {
        let ways = actions.as_array().into_iter().map(|&it| direction(it));
        let ways = ways.collect::<PyResult<Vec<Direction>>>()?;
        let step = |(episode, way): (&mut Episode, Direction)| {
            let is_over = episode.board().is_over() || episode.has_stalled;
            if is_over { episode.reset(None).map(|()| 0.0) } else { Ok(episode.step(way)) }
        };
        let rewards: Result<Vec<f64>, _> =
            py.detach(|| self.episodes.iter_mut().zip(ways).map(step).collect());
        Ok((
            rewards.map_err(bad_value)?.into_pyarray(py),
            self.each(py, |it| it.board().is_over()),
            self.each(py, |it| it.has_stalled),
        ))
    }

    fn observe<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        let (planes, rows, columns) = self.shape;
        self.planes(py, Dim([self.episodes.len(), planes, rows, columns]))
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        let masks: Vec<[i8; 4]> = self.episodes.iter().map(|it| it.mask).collect();
        Array::from(masks).into_pyarray(py)
    }

    fn lengths<'py>(&self, py: Python<'py>) -> Vector<'py, i64> {
        self.each(py, |it| it.board().length() as i64)
    }

    fn expert_actions<'py>(&mut self, py: Python<'py>) -> Vector<'py, i64> {
        let advise = |it: &mut Episode| it.expert_action() as i64;
        py.detach(|| self.episodes.iter_mut().map(advise).collect::<Vec<i64>>()).into_pyarray(py)
    }

    fn save_replay(&mut self, path: PathBuf, index: usize) -> PyResult<()> {
        let saved = save_replay(&path, &self.episode(index)?.replay());
        saved.map_err(|error| PyOSError::new_err(error.to_string()))
    }

    fn texts(&self) -> Vec<String> {
        self.episodes.iter().map(|it| it.board().to_string()).collect()
    }
}

impl Games {
    fn episode(&mut self, index: usize) -> PyResult<&mut Episode> {
        self.episodes.get_mut(index).ok_or_else(|| bad_value(format!("there is no game {index}")))
    }

    fn each<'py, T: Element>(&self, py: Python<'py>, value: fn(&Episode) -> T) -> Vector<'py, T> {
        PyArray1::from_iter(py, self.episodes.iter().map(value))
    }

    /// Bytes if they can hold the snake's length, since they are four times as quick to write.
    fn planes<'py>(&self, py: Python<'py>, shape: impl Dimension) -> Bound<'py, PyAny> {
        match u8::try_from(self.room) {
            Ok(_) => self.planes_of::<u8>(py, shape),
            Err(_) => self.planes_of::<i32>(py, shape),
        }
    }

    /// The planes of as many games as fill the shape.
    fn planes_of<'py, T>(&self, py: Python<'py>, shape: impl Dimension) -> Bound<'py, PyAny>
    where
        T: Element + From<u8> + TryFrom<usize>,
    {
        let (planes, rows, columns) = self.shape;
        let games = &self.episodes[..shape.size() / (planes * rows * columns)];
        let mut values: Vec<T> = Vec::with_capacity(shape.size());
        let mut fill = || games.iter().for_each(|it| it.observe(&mut values));
        // Letting go of the interpreter takes longer than one game's planes do.
        if games.len() > 1 {
            py.detach(fill)
        } else {
            fill()
        }
        let array = Array::from_shape_vec(shape, values);
        array.expect("every game has the same map").into_pyarray(py).into_any()
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Games;
}
