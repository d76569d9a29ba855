/* Gives each film its captions, its play button and its clickable beats. */
for (const film of document.querySelectorAll(".film")) {
  const video = film.querySelector("video");
  const beats = [...film.querySelectorAll(".film-beats button")];

  const track = video.addTextTrack("captions", "English", "en");
  for (const [start, end, text] of JSON.parse(film.dataset.cues)) {
    track.addCue(new VTTCue(start, end, text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")));
  }
  const copyCaption = () => {
    const cue = track.mode === "showing" && [...(track.activeCues ?? [])].at(-1);
    film.querySelector(".film-caption").textContent = cue ? cue.getCueAsHTML().textContent : "";
  };
  track.addEventListener("cuechange", copyCaption);
  video.textTracks.addEventListener("change", copyCaption);

  // play() is rejected if a pause overtakes it, which needs no handling.
  const play = () => video.play().catch(() => {});

  // Until the first play, the poster is bare apart from one large button.
  video.controls = false;
  film.classList.add("waiting");
  film.querySelector(".film-play").addEventListener("click", () => {
    video.controls = true;
    video.focus();
    play();
  });
  video.addEventListener("play", () => {
    if (film.classList.contains("waiting")) track.mode = "showing";
    film.classList.remove("waiting");
    video.controls = true;
    for (const other of document.querySelectorAll("video")) if (other !== video) other.pause();
  });

  for (const beat of beats) {
    beat.addEventListener("click", () => {
      video.currentTime = Number(beat.dataset.start);
      video.scrollIntoView({ block: "nearest" });
      play();
    });
  }
  video.addEventListener("timeupdate", () => {
    const current = beats.findLast((beat) => beat.dataset.start <= video.currentTime + 0.001);
    for (const beat of beats) beat.ariaCurrent = beat === current ? "step" : null;
  });

  for (const link of document.querySelectorAll(`a[data-play][href$="#${film.id}"]`)) {
    link.addEventListener("click", play);
  }
}
