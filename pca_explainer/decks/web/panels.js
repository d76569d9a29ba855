/* exported Overview, Notes */

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Every beat's final picture, to choose from by mouse or arrow keys. */
class Overview {
  constructor(dialog, scenes, beats, choose) {
    this.dialog = dialog;
    this.buttons = beats.map((beat, index) => {
      const picture = element("img", { src: beat.thumbnail, alt: "", loading: "lazy" });
      const onclick = () => {
        dialog.close();
        choose(index);
      };
      return element("button", { onclick }, picture, `${index + 1}. ${beat.name}`);
    });
    scenes.forEach(({ title }, scene) => {
      const buttons = this.buttons.filter((_, index) => beats[index].scene === scene);
      dialog.append(element("h2", {}, title), element("div", {}, ...buttons));
    });
  }

  toggle(current) {
    if (this.dialog.open) return this.dialog.close();
    this.buttons.forEach((button, index) => (button.ariaCurrent = String(index === current)));
    this.dialog.showModal();
    this.buttons[Math.max(current, 0)].focus();
  }

  /** Move the selection, if the key is one that does. */
  steer(key) {
    const from = this.buttons.indexOf(document.activeElement);
    const row = getComputedStyle(this.buttons[0].parentNode).gridTemplateColumns.split(" ").length;
    const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, ArrowDown: row, ArrowUp: -row }[key];
    if (step) this.buttons[Math.min(Math.max(from + step, 0), this.buttons.length - 1)].focus();
    return Boolean(step);
  }
}

/** A second window for the speaker. It has no address, so it works from disk too. */
class Notes {
  #window = null;

  constructor(template, beats, onKey) {
    Object.assign(this, { template, beats, onKey });
    addEventListener("pagehide", () => this.#window?.close());
  }

  /** Returns false if the browser blocks the window. */
  open() {
    if (this.#window?.closed === false) {
      this.#window.focus();
      return true;
    }
    this.#window = window.open("", "", "popup,width=900,height=680");
    if (!this.#window) return false;
    const page = this.#window.document;
    page.documentElement.lang = document.documentElement.lang;
    page.title = `Notes: ${document.title}`;
    page.head.append(document.querySelector("style").cloneNode(true));
    page.body.append(this.template.content.cloneNode(true));
    page.addEventListener("keydown", this.onKey);
    const opened = Date.now();
    const tick = () => this.#say({ clock: new Date(Date.now() - opened).toISOString().slice(12, 19) });
    tick();
    this.#window.setInterval(tick, 1000);
    return true;
  }

  update(current, playing) {
    if (this.#window?.closed !== false) return;
    const [beat, next] = [this.beats[current], this.beats[current + 1]];
    this.#say({
      position: `${current + 1} / ${this.beats.length} · ${playing ? "playing" : "holding"}`,
      name: beat?.name ?? document.title,
      narration: beat?.narration ?? "",
      next: next ? `Next: ${next.name}` : "",
    });
    this.#window.document.querySelectorAll("img").forEach((image, index) => {
      const thumbnail = [beat, next][index]?.thumbnail;
      image.parentNode.style.visibility = thumbnail ? "" : "hidden";
      if (thumbnail && image.src !== thumbnail) image.src = thumbnail;
    });
  }

  #say(texts) {
    for (const [name, text] of Object.entries(texts)) {
      const place = this.#window.document.querySelector(`[data-show="${name}"]`);
      if (place && place.textContent !== text) place.textContent = text;
    }
  }
}
