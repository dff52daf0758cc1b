import pytest
import torch

from selpref.core.tensors import choose_device
from selpref.errors import InputError


def test_a_device_that_works_is_chosen(device):
    assert choose_device(device.type) == device


def test_a_card_without_kernels_is_not_used(monkeypatch, caplog):
    def fail(*shape, device):
        raise RuntimeError("CUDA error: no kernel image is available\nFor debugging, …")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", fail)
    assert choose_device("auto").type == "cpu"
    assert "no kernel image is available), so this runs on the CPU" in caplog.text
    with pytest.raises(InputError, match=r"device is cuda, but .*no kernel image"):
        choose_device("cuda")
