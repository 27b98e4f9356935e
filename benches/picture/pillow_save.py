"""The baseline: for each PNG named on standard input, print the seconds that Pillow takes to save it as RGB."""

import io
import sys
import time

from PIL import Image


def seconds_to_save(image: Image.Image) -> float:
    start = time.thread_time()
    image.save(io.BytesIO(), "PNG")
    return time.thread_time() - start


if __name__ == "__main__":
    for line in sys.stdin:
        with Image.open(line.rstrip("\n")) as picture:
            print(seconds_to_save(picture.convert("RGB")), flush=True)
