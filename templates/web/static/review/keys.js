// Telling a key from typing. A letter is a command only if no other follows at once, and never inside a box.

import { isTyping } from "../dom.js";

const PAUSE = 300;
const REMEMBERED = 1500;
const ENDS_A_KEY = /^(t|z|\/|.{2,})$/i;

// `commandFor(key)` gives { run, waits }, or nothing. `onTyping(text)` is given the start of a word that had no box.
export function listenForKeys(commandFor, onTyping, onWaiting) {
  let waiting = null;
  let last = { key: "", at: 0 };

  function release(runs) {
    if (!waiting) return;
    const { timer, run } = waiting;
    clearTimeout(timer);
    waiting = null;
    if (runs) run();
    onWaiting(false);
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(target) || ["Shift", "CapsLock"].includes(key)) return;
    if (event.repeat && commandFor(key)) return event.preventDefault();
    const before = last;
    const isWord = waiting && !ENDS_A_KEY.test(key);
    release(!isWord);
    if (/^(Enter| )$/.test(key) && target.matches("button, a, summary") && !isWord) return;
    const command = isWord ? null : commandFor(key);
    last = { key: command?.waits ? key : "", at: event.timeStamp };
    if (!command && !isWord && !/^\p{L}$/u.test(key)) return;
    event.preventDefault();
    if (!command) return onTyping((isWord || (before.idle && event.timeStamp - before.at < REMEMBERED) ? before.key : "") + key);
    last.idle = command.isIdle;
    if (!command.waits) return command.run();
    waiting = { run: command.run, timer: setTimeout(() => release(true), PAUSE) };
    onWaiting(true);
  }

  return { onKey, release };
}
