"""Live capture from Python: python3 capture.py FRAMES KEPT [COMMAND...]

FRAMES is a recording of bare 8-bit frames, which stands in for the scanner. The frame to keep is written to KEPT.
COMMAND is how to start ridgescore, if it is not on PATH.
"""

import json
import subprocess
import sys

WIDTH, HEIGHT, PPI, FPS = 320, 400, 500, 10


def scanner(path):
    """Put your scanner's driver here, and leave out --fps below: live frames are timed as they arrive."""
    with open(path, "rb") as recording:
        while frame := recording.read(WIDTH * HEIGHT):
            yield frame


def capture(frames, command):
    """Guides the person, and returns the frame to keep with its assessment, or None."""
    options = ["stream", "--raw", f"{WIDTH}x{HEIGHT}", "--ppi", str(PPI), "--fps", str(FPS)]
    with subprocess.Popen(command + options, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ridgescore:
        kept = shown = None
        for frame in frames:
            # With too few bytes, each side would wait for the other.
            if len(frame) != WIDTH * HEIGHT:
                raise ValueError(f"expected a frame of {WIDTH * HEIGHT} bytes, but got {len(frame)}")
            ridgescore.stdin.write(frame)
            ridgescore.stdin.flush()
            line = ridgescore.stdout.readline()
            if not line:
                raise RuntimeError("ridgescore has ended")
            answer = json.loads(line)

            if "text" in answer and answer["text"] != shown:
                shown = answer["text"]
                print(shown)
            if "best" in answer and answer["best"]["frame"] == answer["frame"]:
                kept = frame  # Copy it if the driver reuses its buffer.
            if answer["state"] == "captured":
                return kept, answer["best"]
            if answer["state"] == "timed-out":
                break
    return None


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    result = capture(scanner(sys.argv[1]), sys.argv[3:] or ["ridgescore"])
    if result is None:
        sys.exit("No frame was good enough.")
    pixels, best = result
    with open(sys.argv[2], "wb") as file:
        file.write(pixels)
    print(f"Kept frame {best['frame']}, with a score of {best['score']}.")
