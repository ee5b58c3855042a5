"""What tests need to know of Windows, and of Wine, under which CI runs them."""

import ctypes
import sys

import pytest

IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
ON_WINDOWS = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this rule")
