// What the page says about the pupil's saved work: whose it is, and whether it is being kept.
import { on, one } from "./dom.js";
import { store } from "./store.js";
import { say } from "./words.js";

// Set for as long as this tab lives, so that a reload does not ask again.
const ASKED = "mlbasics:asked";

const welcome = one(document, "#welcome");
const warning = one(document, "#unsaved");

function settle() {
  welcome.hidden = true;
  try {
    sessionStorage.setItem(ASKED, "yes");
  } catch {
    // Storage is blocked, so there will be no saved work to ask about either.
  }
}

function showProblem() {
  warning.hidden = !store.problem;
  warning.textContent = store.problem && say(store.problem);
}

on(welcome, "click", "button", ({ dataset }) => {
  if (dataset.choice === "afresh") store.replace();
  settle();
  one(document, "#skip").click();
});
store.addEventListener("changed", showProblem);
store.addEventListener("replaced", showProblem);

if (store.empty || sessionStorage.getItem(ASKED)) settle();
else welcome.hidden = false;
