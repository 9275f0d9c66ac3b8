//! Gymnasium's `info`, of one game and of a batch.

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;
use pyo3::{IntoPyObjectExt, intern};
use smart_snake::{Cause, Outcome};

use crate::batch::Batch;
use crate::episode::{Episode, SKIP};

pub type Info<'py> = Bound<'py, PyDict>;
pub type Vector<'py, T> = Bound<'py, PyArray1<T>>;

pub fn of_first<'py>(py: Python<'py>, batch: &Batch) -> PyResult<Info<'py>> {
    let (episode, info) = (&batch.episodes[0], PyDict::new(py));
    let mask = &episode.state.mask[..action_count(batch)];
    info.set_item(intern!(py, "action_mask"), PyArray1::from_slice(py, mask))?;
    info.set_item(intern!(py, "length"), episode.board().length())?;
    if batch.rules.view.is_some() {
        info.set_item(intern!(py, "level"), episode.state.level)?;
    }
    if let Some(outcome) = episode.outcome() {
        let (outcome, cause) = words(py, outcome, episode.board().crash())?;
        info.set_item(intern!(py, "outcome"), outcome)?;
        info.set_item(intern!(py, "cause"), cause)?;
    }
    Ok(info)
}

/// Gymnasium pairs each entry with one that says which games have it, and leaves out those that
/// none has.
pub fn of_all<'py>(py: Python<'py>, batch: &Batch) -> PyResult<Info<'py>> {
    let (info, count) = (PyDict::new(py), batch.episodes.len());
    let all = || vec![true; count].into_pyarray(py);
    info.set_item(intern!(py, "action_mask"), masks(py, batch))?;
    info.set_item(intern!(py, "_action_mask"), all())?;
    info.set_item(intern!(py, "length"), each(py, batch, |it| it.board().length() as i64))?;
    info.set_item(intern!(py, "_length"), all())?;
    if batch.rules.view.is_some() {
        info.set_item(intern!(py, "level"), each(py, batch, |it| it.state.level as i64))?;
        info.set_item(intern!(py, "_level"), all())?;
    }
    let has_ended: Vec<bool> = batch.episodes.iter().map(|it| it.outcome().is_some()).collect();
    if has_ended.contains(&true) {
        let (outcomes, causes) = (nones(py, count)?, nones(py, count)?);
        let (mut outcome_at, mut cause_at) = (outcomes.readwrite(), causes.readwrite());
        let places = outcome_at.as_slice_mut()?.iter_mut().zip(cause_at.as_slice_mut()?);
        for ((outcome, cause), episode) in places.zip(&batch.episodes) {
            if let Some(ending) = episode.outcome() {
                (*outcome, *cause) = words(py, ending, episode.board().crash())?;
            }
        }
        info.set_item(intern!(py, "outcome"), &outcomes)?;
        info.set_item(intern!(py, "_outcome"), PyArray1::from_slice(py, &has_ended))?;
        info.set_item(intern!(py, "cause"), &causes)?;
        info.set_item(intern!(py, "_cause"), has_ended.into_pyarray(py))?;
    }
    Ok(info)
}

pub fn action_count(batch: &Batch) -> usize {
    SKIP + usize::from(batch.rules.may_skip)
}

pub fn masks<'py>(py: Python<'py>, batch: &Batch) -> Bound<'py, PyArray2<i8>> {
    let shape = (batch.episodes.len(), action_count(batch));
    let allowed = |(game, action): (usize, usize)| batch.episodes[game].state.mask[action];
    Array2::from_shape_fn(shape, allowed).into_pyarray(py)
}

pub fn each<'py, T: Element>(
    py: Python<'py>,
    batch: &Batch,
    value: impl Fn(&Episode) -> T,
) -> Vector<'py, T> {
    PyArray1::from_iter(py, batch.episodes.iter().map(value))
}

fn words(
    py: Python<'_>,
    outcome: Outcome,
    cause: Option<Cause>,
) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
    Ok((outcome.to_string().into_py_any(py)?, cause.map(Cause::name).into_py_any(py)?))
}

/// NumPy fills an array of objects with `None` far sooner than it could be done from here.
fn nones(py: Python<'_>, count: usize) -> PyResult<Vector<'_, Py<PyAny>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(EMPTY.import(py, "numpy", "empty")?.call1((count, intern!(py, "O")))?.cast_into()?)
}
