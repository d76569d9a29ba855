/* Instant feedback for exercises. */
(() => {
  "use strict";

  const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

  /** The values that typed text may mean: "1,797" is either of two, and "7/6" is a fraction. */
  function readings(text) {
    const [top, bottom = "1", ...rest] = text.replace(/[−–]/g, "-").replace(/[\s°]/g, "").split("/");
    const values = (part) => {
      const spellings = [part.replace(",", ".")];
      if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(part)) spellings.push(part.replaceAll(",", ""));
      return spellings.filter((spelling) => NUMBER.test(spelling)).map(Number);
    };
    return rest.length ? [] : values(top).flatMap((a) => values(bottom).map((b) => a / b));
  }

  function judge(text, { answer, within, percent }) {
    const isPercentage = /%\s*$/.test(text) || (percent !== undefined && !text.includes("/"));
    const values = readings(text.replace(/%\s*$/, "")).map((x) => (isPercentage ? x / 100 : x));
    const near = (target, slack) => values.some((x) => Math.abs(x - target) <= slack * (1 + 1e-9));
    if (!values.length) return ["unread", "Type a number, such as 2.5 or 5/2."];
    if (near(answer, within)) return ["right", "Right."];
    if (near(-answer, within)) return ["wrong", "Not quite: check the sign."];
    if (near(answer, 5 * within)) return ["wrong", "Close, but not close enough."];
    return ["wrong", "Not yet. Try again, or open the working."];
  }

  function say(output, verdict, words) {
    output.dataset.verdict = verdict;
    output.textContent = words;
  }

  for (const form of document.querySelectorAll("form.answer")) {
    const [input, , output] = form.elements;
    input.addEventListener("input", () => say(output, "", ""));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      say(output, ...judge(input.value, form.dataset));
    });
  }

  for (const choices of document.querySelectorAll(".choices")) {
    const items = [...choices.querySelectorAll("li")];
    const correct = Number(choices.dataset.correct);
    const output = choices.appendChild(document.createElement("output"));
    items.forEach((item, chosen) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(...item.childNodes);
      item.append(button);
      button.addEventListener("click", () => {
        for (const other of items) delete other.dataset.verdict;
        item.dataset.verdict = "wrong";
        items[correct].dataset.verdict = "right";
        const letter = String.fromCharCode("A".charCodeAt(0) + correct);
        say(output, item.dataset.verdict, chosen === correct ? "Right." : `The answer is ${letter}.`);
        choices.closest(".exercise").querySelector(".solution").open = true;
      });
    });
  }
})();
