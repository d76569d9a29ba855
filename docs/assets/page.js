/* What every page needs. This runs just before Material's own script. */
(() => {
  "use strict";

  // Opened from disk, main.html has loaded the search worker as a function.
  if (window.searchWorker) {
    const element = document.getElementById("__config");
    const search = URL.createObjectURL(new Blob([`(${window.searchWorker})()`]));
    element.textContent = JSON.stringify({ ...JSON.parse(element.textContent), search });
  }
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");

  // A box is a stop for the Tab key only while it has something to scroll.
  const boxes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth + 1) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  addEventListener("load", () => {
    document
      .querySelectorAll(".formula, .inline-formula.long, .md-typeset__scrollwrap, pre > code")
      .forEach((box) => boxes.observe(box));
    // Material puts each copy button in a <nav>, which would make it a landmark.
    document.querySelectorAll(".md-code__nav").forEach((nav) => nav.setAttribute("role", "none"));
  });
})();
