/* exported Projector */

// Every beat ends still and silent for longer than this, so a stop here need not be exact.
const REST_SECONDS = 0.25;
const REDRAW_MILLISECONDS = 150;

/** Shows the beats of the scenes' videos. One picture stays up until the next one is ready. */
class Projector {
  #videos = new Map();
  #turn = 0;
  #running = null;

  constructor(stage, scenes, { onChange, onProblem }) {
    Object.assign(this, { stage, scenes, onChange, onProblem, playing: false, showing: null });
  }

  /** Whether a beat has yet to reach its final picture. */
  get moving() {
    const running = this.#running;
    return running ? running.video.currentTime < running.beat.still : this.playing;
  }

  /** Play a beat to its end, or go straight to the end and hold there. */
  async show(beat, play) {
    const turn = this.#interrupt();
    const video = this.#video(beat.scene);
    this.playing = play;
    await video.loaded;
    if (turn !== this.#turn) return;

    const rest = beat.end - REST_SECONDS;
    const runUp = beat.start - video.currentTime;
    const isInPlace = play && runUp >= 0 && runUp < 1.5 * REST_SECONDS;
    if (!isInPlace) video.currentTime = play ? beat.start + 0.001 : rest;
    if (video.seeking) await once(video, "seeked");
    if (turn !== this.#turn) return;

    this.#reveal(video);
    if (play) {
      this.#running = { video, beat, rest };
      video.play().catch((error) => error.name === "AbortError" || this.show(beat, false));
      this.#watchEveryFrame(turn);
    } else {
      // After two quick seeks Chromium may keep the first one's picture, until there is a third.
      setTimeout(() => turn === this.#turn && (video.currentTime = rest + 0.1), REDRAW_MILLISECONDS);
    }
    this.onChange();
  }

  /** Show no video at all. */
  clear() {
    this.#interrupt();
    this.#reveal(null);
    this.onChange();
  }

  /** Load a scene ahead of need, and let go of distant ones. */
  prepare(scene) {
    if (this.scenes[scene]) this.#video(scene);
    for (const [other, video] of this.#videos) {
      if (Math.abs(other - scene) <= 2 || video === this.showing) continue;
      URL.revokeObjectURL(video.src);
      video.removeAttribute("src");
      video.load();
      video.remove();
      this.#videos.delete(other);
    }
  }

  #interrupt() {
    this.#running?.video.pause();
    this.#running = null;
    this.playing = false;
    return ++this.#turn;
  }

  #reveal(video) {
    this.showing = video;
    for (const each of this.#videos.values()) each.classList.toggle("showing", each === video);
  }

  #watchEveryFrame(turn) {
    this.#watch();
    if (turn === this.#turn) requestAnimationFrame(() => this.#watchEveryFrame(turn));
  }

  #watch() {
    if (!this.#running) return;
    const { video, beat, rest } = this.#running;
    if (video.currentTime >= rest) {
      this.#interrupt();
      if (video.currentTime > beat.end - 0.05) video.currentTime = rest;
      this.prepare(beat.scene + 1);
    }
    this.onChange();
  }

  #video(scene) {
    if (!this.#videos.has(scene)) {
      const video = document.createElement("video");
      const { url, type } = this.scenes[scene];
      Object.assign(video, { playsInline: true, preload: "auto", disablePictureInPicture: true });
      video.ariaHidden = "true";
      video.loaded = once(video, "loadeddata"); // readyState would not do: it drops in every seek
      // A hidden window gets no animation frames, but it does get these.
      video.addEventListener("timeupdate", () => this.#watch());
      video.addEventListener("error", () => this.onProblem("This browser cannot play the video."));
      video.src = url ?? URL.createObjectURL(embedded(scene, type));
      this.stage.prepend(video);
      this.#videos.set(scene, video);
    }
    return this.#videos.get(scene);
  }
}

function once(target, event) {
  return new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
}

function embedded(scene, type) {
  const chunks = [...document.querySelectorAll(`script[data-scene="${scene}"]`)].map((chunk) => {
    const text = atob(chunk.textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  });
  return new Blob(chunks, { type });
}
