"""Times python-mss. Reads "full" or "fitted" and a file name; saves the PNG there and prints the milliseconds."""
import io
import sys
import time

import mss
import mss.tools
from PIL import Image

FITTED_SIZE = (1066, 600)
screen = mss.mss()


def full():
    shot = screen.grab(screen.monitors[0])
    return mss.tools.to_png(shot.rgb, shot.size, level=1)


def fitted():
    shot = screen.grab(screen.monitors[0])
    png = io.BytesIO()
    picture = Image.frombuffer("RGB", shot.size, shot.raw, "raw", "BGRX", 0, 1)
    picture.resize(FITTED_SIZE, Image.BILINEAR).save(png, "PNG", compress_level=1)
    return png.getvalue()


for line in sys.stdin:
    kind, path = line.rstrip("\n").split(" ", 1)
    start = time.perf_counter()
    image = {"full": full, "fitted": fitted}[kind]()
    elapsed = time.perf_counter() - start
    with open(path, "wb") as file:
        file.write(image)
    print('{"ms": %f}' % (elapsed * 1000), flush=True)
