#!/usr/bin/env python3
"""Times Esc in the focused game, from the key press until the menu hides the track of stars.

Its arguments are keys to press after each try, to set the game going again.
"""
import ctypes
import random
import statistics
import sys
import time

TRIES: int = 20
STAR_TRACK: tuple[int, int] = (400, 30)

x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
for function in (x11.XOpenDisplay, x11.XGetImage, x11.XDefaultRootWindow):
    function.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
root = ctypes.c_void_p(x11.XDefaultRootWindow(display))


def press(key: str) -> None:
    code: int = x11.XKeysymToKeycode(display, x11.XStringToKeysym(key.encode())) & 0xFF
    for is_down in (1, 0):
        xtest.XTestFakeKeyEvent(display, code, is_down, ctypes.c_ulong(0))
    x11.XFlush(display)


def pixel() -> int:
    image = ctypes.c_void_p(x11.XGetImage(display, root, *STAR_TRACK, 1, 1, ctypes.c_ulong(-1), 2))
    colour: int = x11.XGetPixel(image, 0, 0)
    x11.XDestroyImage(image)
    return colour


def one_try() -> float:
    time.sleep(1.2 + 0.4 * random.random())
    before, began = pixel(), time.monotonic()
    press("Escape")
    while pixel() == before:
        if time.monotonic() > began + 5:
            sys.exit("the menu didn't open")
        time.sleep(0.0005)
    taken: float = time.monotonic() - began
    for key in ["Escape", *sys.argv[1:]]:
        press(key)
    return 1000 * taken


times: list[float] = [one_try() for _ in range(TRIES)]
print(f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms")
