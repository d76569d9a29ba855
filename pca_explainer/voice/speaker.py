"""Piper, the offline speech synthesiser, and the voice that it speaks with."""

import re
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pca_explainer import cache
from pca_explainer.errors import UserError

if TYPE_CHECKING:
    from piper import PiperVoice

    from pca_explainer.editing.splicing import Sound

DEFAULT_VOICE = "en_US-ljspeech-medium"
HUB_REPOSITORY = "rhasspy/piper-voices"
_EXTRA = ("piper", "huggingface_hub", "num2words")
# Piper guesses these wrongly from their spelling: "eye-jen-vector", or "axes" as for chopping.
_RESPELLINGS = {
    "eigen": "eyegun",
    r"axes\b": "axees",
    "covariance": "co-variance",
    r"Lagrange\b": "luh-grahnzh",
    "Lagrangian": "la-grahnjeean",
    "biplot": "bye-plot",
    "urefu": "oo-reh-foo",
    r"close(?= in\b)": "cloze",
    r"PCA\b": "P-C-eigh",
    r"LDA\b": "L-D-eigh",
}


class Speaker(Protocol):
    @property
    def key(self) -> str:
        """Changes whenever the same words would sound different."""

    @property
    def rate(self) -> int:
        """Samples a second."""

    def say(self, words: str) -> "Sound": ...


class Piper:
    """A voice by its name on the model hub, or by the path of its .onnx file."""

    def __init__(self, voice: str = DEFAULT_VOICE) -> None:
        if not all(map(find_spec, _EXTRA)):
            raise UserError(
                "--voice needs the voice extra: pip install 'pca-explainer[voice]', "
                "or pip install -e '.[voice]' in a checkout"
            )
        self._model = _find_model(voice)
        settings = Path(f"{self._model}.json")
        for file in (self._model, settings):
            if not file.is_file():
                raise UserError(
                    f"there is no file {file}; a voice is NAME.onnx with NAME.onnx.json beside it, "
                    f"from https://huggingface.co/{HUB_REPOSITORY}"
                )
        self.key = cache.fingerprint(self._model, settings, cache.versions("piper-tts"))
        # Loading takes seconds, so a voice is tried once, before any rendering waits on it.
        self.rate = int((cache.entry(self.key, self._note_rate) / "rate").read_text())

    def say(self, words: str) -> "Sound":
        import numpy as np
        from piper import SynthesisConfig

        for pattern, respelling in _RESPELLINGS.items():
            words = re.sub(rf"\b{pattern}", respelling, words, flags=re.IGNORECASE)
        # About the pace of the captions, with little noise so that single letters stay distinct.
        style = SynthesisConfig(length_scale=0.97, noise_scale=0.4)
        pause = np.zeros(self.rate // 5, np.float32)
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(words, style)]
        return np.concatenate([pause, *(part for sound in sentences for part in (sound, pause))])

    def _note_rate(self, folder: Path) -> None:
        (folder / "rate").write_text(str(self._voice.config.sample_rate))

    @cached_property
    def _voice(self) -> "PiperVoice":
        from piper import PiperVoice

        try:
            return PiperVoice.load(self._model)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise UserError(f"{self._model} is not a Piper voice, or it is damaged") from error


def _find_model(voice: str) -> Path:
    name = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(x_low|low|medium|high)", voice)
    if not name:
        return Path(voice).expanduser()
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(file: str) -> Path:
        kept = try_to_load_from_cache(HUB_REPOSITORY, file)
        return Path(kept if isinstance(kept, str) else hf_hub_download(HUB_REPOSITORY, file))

    locale, language, speaker, size = name.groups()
    model = f"{language}/{locale}/{speaker}/{size}/{voice}.onnx"
    try:
        fetch(f"{model}.json")
        return fetch(model)
    except Exception as error:  # the hub's client passes on those of its HTTP library
        raise UserError(
            f"cannot download the voice {voice}; check the name and the network, or copy {model} "
            f"and its .json from https://huggingface.co/{HUB_REPOSITORY}, then give "
            "--voice-model FILE.onnx"
        ) from error
