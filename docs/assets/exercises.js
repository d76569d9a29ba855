/* Instant feedback for exercises. */
(() => {
  "use strict";

  const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

  /** Plain digits and signs, without a lead-in such as "λ =" or a closing full stop. */
  const tidied = (text) => text
    .replace(/[¼-¾⅐-⅞]/, " $&").replace(/\p{Nd}|[¼-¾⅐-⅞，．／％－]/gu, (sign) => sign.normalize("NFKC"))
    .replace(/[−‐-—]/g, "-").replace(/[⁄÷]/g, "/").replace(/^[^=≈~]*[=≈~]|°|\.\s*$/g, "").trim();

  /** The values that a decimal may mean: "1,797" and "1.797" are each either of two. */
  function decimals(text) {
    const bare = text.replace(/[\s'’]/g, "");
    const grouped = /^[+-]?[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*(?:(?!\1)[,.]\d*)?$/.exec(bare);
    return [bare, ...(grouped ? [bare.replaceAll(grouped[1], "")] : [])]
      .map((spelling) => spelling.replace(",", ".")).filter((spelling) => NUMBER.test(spelling)).map(Number);
  }

  /** The values of a decimal, of a fraction such as "7/6", or of a mixed number such as "1 1/6". */
  function readings(text) {
    const [, sign, whole, part] = /^([+-]?)\s*(\d+)\s+(\d{1,2}\s*\/.*)$/.exec(text) ?? [];
    if (part) return readings(part).map((x) => (sign === "-" ? -1 : 1) * (Number(whole) + x));
    const [top, bottom = "1", ...rest] = text.split("/");
    const values = decimals(top).flatMap((a) => decimals(bottom).map((b) => a / b));
    return rest.length ? [] : values.filter(Number.isFinite);
  }

  function judge(typed, { answer, within, percent }) {
    const text = tidied(typed);
    const isPercentage = text.endsWith("%") || (percent !== undefined && !text.includes("/"));
    const values = readings(text.replace(/%$/, "")).map((x) => (isPercentage ? x / 100 : x));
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
