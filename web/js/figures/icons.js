// Small pictures on a 20 by 20 grid: an outline to fill, and the class whose colour it takes.

/** @type {Record<string, [string, string]>} */
export const ICONS = {
  cat: ["c1", "M2 1l5 4h6l5-4v10a8 7.5 0 0 1-16 0zM5.5 9v3h2V9zm7 0v3h2V9zm-4 4.5l1.5 2 1.5-2z"],
  dog: [
    "c0",
    "M6 3h8l6 2-1 8-3.5-3v5a5.5 4 0 0 1-11 0v-5L1 13 0 5zM6.5 7v2.2h2V7zm5 0v2.2h2V7zM8 13l2 3 2-3z",
  ],
  mail: ["c0", "M1 4h18v13H1zM3 6v2l7 5 7-5V6l-7 5z"],
  spam: ["c1", "M6.5 1h7L19 6.5v7L13.5 19h-7L1 13.5v-7zM8.7 4.5v7h2.6v-7zm0 8.7v2.5h2.6v-2.5z"],
  person: ["c0", "M10 1a4 4 0 0 0 0 8a4 4 0 0 0 0-8zM2 19a8 9 0 0 1 16 0z"],
  star: ["c1", "M10 0l3 6.6 7 .8-5.2 4.8 1.4 7L10 15.7l-6.2 3.5 1.4-7L0 7.4l7-.8z"],
  tick: ["c2", "M1 11l2.5-2.5 4 4L16.5 3 19 5.5 7.5 17.5z"],
  cross: [
    "c3",
    "M2 4.5L4.5 2 10 7.5 15.5 2 18 4.5 12.5 10l5.5 5.5-2.5 2.5-5.5-5.5L4.5 18 2 15.5 7.5 10z",
  ],
  unknown: ["c7", "M4.5 7a5.5 5.5 0 1 1 7 5v1.5h-3V9.5H10A2.5 2.5 0 1 0 7.5 7zM8.5 15.5h3v3h-3z"],
};
