"""The pictures on which beats open and come to rest."""

import io
from collections.abc import Iterator

import av
from av.video.reformatter import Interpolation, VideoReformatter
from PIL import Image

from pca_explainer.rendering import h264
from pca_explainer.rendering.film import Film

# Without accurate rounding, white comes out a shade of grey.
EXACT = Interpolation.AREA | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


def stills(film: Film, width: int, *, opening: bool = False, quality: int = 90) -> Iterator[bytes]:
    """A JPEG of each beat's final picture, or of its opening one, at most `width` wide."""
    manifest, converter = film.manifest, VideoReformatter()
    width = min(width, manifest.width)
    size = width, round(width * manifest.height / manifest.width)
    with av.open(film.video) as container:
        for beat in manifest.beats:
            # Seeking lands on the keyframe before, which is the first frame or the final hold.
            frame_number = beat.start if opening else beat.end - 1
            container.seek(round((frame_number + 0.25) / manifest.fps * av.time_base))
            frame = next(container.decode(video=0))
            rgb = converter.reformat(frame, *size, "rgb24", interpolation=EXACT)
            picture = Image.fromarray(rgb.to_ndarray())
            picture.save(jpeg := io.BytesIO(), "JPEG", quality=quality, subsampling="4:4:4")
            yield jpeg.getvalue()


def resting_times(film: Film) -> list[float]:
    """The second at which each beat's final hold begins."""
    keyframes = [number for number, frame in enumerate(h264.read(film.video)) if frame.keyframe]
    manifest = film.manifest
    return [max(n for n in keyframes if n < beat.end) / manifest.fps for beat in manifest.beats]
