// Telling a key from typing. A letter is a command only if no other comes just before or after it, and never in a box.

import { isTyping } from "../dom.js";

const PAUSE = 300;

// `commandFor(key)` gives { run, waits }, or nothing. `onTyping(text)` is given the start of a text that had no box.
export function listenForKeys(commandFor, onTyping, onWaiting) {
  let waiting = null;
  let recent = { text: "", at: 0 };

  function release(runs) {
    if (!waiting) return;
    const { timer, run } = waiting;
    clearTimeout(timer);
    waiting = null;
    if (runs) run();
    onWaiting(false);
  }

  function onKey(event) {
    const { key, target, timeStamp } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || ["Shift", "CapsLock"].includes(key)) return;
    if (isTyping(target) || document.querySelector(":popover-open")) return;
    const command = commandFor(key);
    if (event.repeat && command) return event.preventDefault();
    const before = waiting || timeStamp - recent.at < PAUSE ? recent.text : "";
    const isCharacter = [...key].length === 1;
    const isText = isCharacter && (Boolean(waiting) || (/\p{L}/u.test(key) && Boolean(before || !command)));
    recent = { text: isCharacter && !isText && !/[t/]/i.test(key) ? before + key : "", at: timeStamp };
    release(!isText);
    if (!isText && (!command || (key === "Enter" && target.matches("button, a, summary")))) return;
    event.preventDefault();
    if (isText) return onTyping(before + key);
    if (!command.waits) return command.run();
    waiting = { run: command.run, timer: setTimeout(() => release(true), PAUSE) };
    onWaiting(true);
  }

  return { onKey, release };
}
