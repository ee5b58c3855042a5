import ast

import numpy as np
import pytest

from workbench.errors import UserError
from workbench.storage.arrays import read_arrays, write_arrays

ARRAYS = {
    "one number": np.float32(0.25),
    "none": np.empty((0, 3), np.int64),
    "bytes": np.arange(200, dtype=np.uint8),
    "by columns": np.arange(12, dtype=np.float16).reshape(3, 4).T,
}


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed, lambda path, **a: write_arrays(path, a.items())])
def test_arrays_come_back_as_saved_without_the_parser_that_threads_cannot_share(tmp_path, monkeypatch, save):
    save(tmp_path / "saved.npz", **ARRAYS)
    with monkeypatch.context() as patch:
        patch.delattr(ast, "parse")
        read = read_arrays(tmp_path / "saved.npz")
    assert read.keys() == ARRAYS.keys()
    for name, array in ARRAYS.items():
        np.testing.assert_array_equal(read[name], array, strict=True)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[:300],
        lambda data: data.replace(bytes(range(100, 110)), bytes(10)),
        lambda data: data.replace(b"'|u1'", b"'|O1'"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, harm):
    path = tmp_path / "saved.npz"
    write_arrays(path, ARRAYS.items())
    path.write_bytes(harm(path.read_bytes()))
    with pytest.raises(UserError, match=r"saved\.npz is damaged"):
        read_arrays(path)
