// The script of every page: it connects the browser's events to the other modules.

import { onControlClick, onStepperKey } from "./controls.js";
import { onCoverClick, onLeaving, onReturning } from "./cover_hand.js";
import { keepDraft } from "./draft.js";
import { noteEdit } from "./field_edits.js";
import { ignoreDoubleTap, onChange, onLinkClick, onSubmit } from "./forms.js";
import { onKey, onKeypadInput, onKeypadReset, sendUnsentTaps } from "./keypad.js";
import { claimStream, listen, stopListening } from "./live.js";
import { point } from "./pointer.js";
import { catchUp, noteConnection } from "./requests.js";

document.addEventListener("click", ignoreDoubleTap, { capture: true });
document.addEventListener("click", onLinkClick);
document.addEventListener("click", onControlClick);
document.addEventListener("click", onCoverClick);
document.addEventListener("keydown", onStepperKey);
document.addEventListener("input", noteEdit);
document.addEventListener("input", keepDraft);
document.addEventListener("change", noteEdit);
document.addEventListener("change", onChange);
document.addEventListener("change", point);
document.addEventListener("input", onKeypadInput);
document.addEventListener("reset", onKeypadReset);
document.addEventListener("submit", onKey);
document.addEventListener("submit", onSubmit);

document.addEventListener("visibilitychange", (event) =>
  document.hidden ? onLeaving() : onReturning(event),
);
addEventListener("pagehide", onLeaving);
addEventListener("pageshow", onReturning);

document.addEventListener("visibilitychange", claimStream);
document.addEventListener("pointerdown", claimStream);
addEventListener("pageshow", claimStream);
addEventListener("pageshow", sendUnsentTaps);
addEventListener("pagehide", stopListening);
addEventListener("online", listen);
addEventListener("online", noteConnection);

// A server learns from this when the player's day begins. The pocket edition has their own clock.
if (document.body.dataset.address) {
  const minutesAhead = -new Date().getTimezoneOffset();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API exists only over HTTPS.
  document.cookie = `takujo_zone=${minutesAhead}; path=/; max-age=34560000; samesite=lax`;
}

// This page may be the answer to a post, or have a hand open, and a reload must repeat neither.
history.replaceState(null, "", document.body.dataset.address);
point();
catchUp();
