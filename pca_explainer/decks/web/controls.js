/* global Projector, Overview, Notes */

const byId = (id) => document.getElementById(id);
const scenes = JSON.parse(byId("scenes").textContent);
const beats = scenes.flatMap(({ beats }, scene) => beats.map((beat) => ({ ...beat, scene })));
const COVER = -1;
let current = COVER;
let pointerTimer;

const projector = new Projector(byId("stage"), scenes, { onChange: refresh, onProblem: report });
const overview = new Overview(byId("overview"), scenes, beats, (index) => go(index, true));
const notes = new Notes(byId("notes"), beats, onKey);

const actions = {
  forward() {
    // Skipping to the end of a beat that already stands still would look like a lost key press.
    if (projector.moving) go(current, false);
    else if (current + 1 < beats.length) go(current + 1, true);
  },
  back: () => go(Math.max(current - 1, COVER), false),
  replay: () => go(current, true),
  first: () => go(COVER, false),
  last: () => go(beats.length - 1, false),
  overview: () => overview.toggle(current),
  captions: () => (byId("caption").hidden = !byId("caption").hidden),
  blank: () => (byId("blank").hidden = !byId("blank").hidden),
  notes() {
    if (!notes.open()) report("Allow this page to open pop-up windows, to see the notes.");
    refresh();
  },
  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => report("Press F in this window."));
  },
};

// Besides Page Up and Page Down, clickers send F5 to start and a full stop to blank.
const keys = {
  forward: ["arrowright", "arrowdown", "pagedown", " ", "enter"],
  back: ["arrowleft", "arrowup", "pageup", "backspace"],
  replay: ["r"],
  first: ["home"],
  last: ["end"],
  overview: ["o"],
  captions: ["c"],
  blank: ["b", "."],
  notes: ["n"],
  fullScreen: ["f", "f5"],
};

function go(index, play) {
  current = index;
  byId("blank").hidden = byId("problem").hidden = true;
  history.replaceState(null, "", `#${index + 1}`);
  if (index === COVER) projector.clear();
  else projector.show(beats[index], play);
  document.body.classList.toggle("resting", index !== COVER && !pointerTimer);
  refresh();
}

function refresh() {
  const time = projector.playing ? projector.showing?.currentTime : NaN;
  const cue = scenes[beats[current]?.scene]?.cues.find(([start, end]) => start <= time && time < end);
  const position = `${current + 1} / ${beats.length}`;
  if (byId("position").value !== position) byId("position").value = position;
  byId("caption").textContent = cue && cue[0] >= beats[current].start - 0.01 ? cue[2] : "";
  byId("cover").hidden = Boolean(projector.showing);
  notes.update(current, projector.playing);
}

function report(problem) {
  Object.assign(byId("problem"), { textContent: problem, hidden: false });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const action = Object.keys(keys).find((name) => keys[name].includes(key));
  if (overview.dialog.open && action !== "overview") {
    if (overview.steer(event.key)) event.preventDefault();
  } else if (action && !(event.target.matches("#tools button") && [" ", "enter"].includes(key))) {
    event.preventDefault();
    if (!event.repeat) actions[action]();
  }
}

addEventListener("keydown", onKey);
byId("stage").addEventListener("click", actions.forward);
for (const button of byId("tools").querySelectorAll("button")) {
  // A click must not take the focus, or the space bar would press the button again.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", actions[button.dataset.action]);
}
for (const event of ["pointermove", "pointerdown"]) {
  addEventListener(event, () => {
    document.body.classList.remove("resting");
    clearTimeout(pointerTimer);
    pointerTimer = setTimeout(() => {
      pointerTimer = undefined;
      document.body.classList.toggle("resting", current !== COVER);
    }, 2000);
  });
}

const resumed = Number(location.hash.slice(1)) - 1;
go(beats[resumed] ? resumed : COVER, false);
if (!scenes[0].url) projector.prepare(Math.max(beats[current]?.scene ?? 0, 0));
