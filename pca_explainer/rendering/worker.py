"""The process that films one take. It reads its job from its input and reports on its output."""

import os
import pickle
import sys
import threading

from pca_explainer.rendering.takes import film_take


def main() -> None:
    job, folder, take = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        film_take(job, folder, take, lambda: print("beat", flush=True))
    except OSError as error:
        print("failed", error.strerror, flush=True)
        os._exit(1)
    except Exception as error:
        print("failed", type(error).__name__, *str(error).split(), flush=True)
        raise
    os._exit(0)  # everything is closed, and tearing down Manim's modules takes a while


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
