/** Longer than a double tap, and than it takes to stop a finger that is already on its way. */
const REST_MS = 600;
/** A stepper or a tab is meant to be tapped again and again. */
const GUARDED = 'button:not([data-repeats], [data-repeats] *)';
/** A finger does not miss for so little. */
const SLACK_PIXELS = 3;

interface Looks {
  /** In the layout, which neither scrolling nor an animation changes. */
  readonly left: number;
  readonly top: number;
  readonly meaning: string;
}

function looksOf(button: HTMLElement): Looks {
  let [left, top] = [0, 0];
  for (let part: Element | null = button; part instanceof HTMLElement; part = part.offsetParent) {
    left += part.offsetLeft;
    top += part.offsetTop;
  }
  return { left, top, meaning: `${button.textContent} ${button.getAttribute('aria-checked')}` };
}

function isSame(before: Looks | undefined, now: Looks): boolean {
  return before?.meaning === now.meaning && Math.hypot(before.left - now.left, before.top - now.top) <= SLACK_PIXELS;
}

/**
 * A button takes no tap for a moment after it was tapped, appeared, moved, changed its meaning, or was uncovered under
 * the last tap. A tap in that moment was meant for something else. Gives a function that ends the guard.
 */
export function guardTaps(root: HTMLElement): () => void {
  const seen = new WeakMap<Element, Looks>();
  const timers = new WeakMap<Element, number>();
  let lastTap: MouseEvent | undefined;
  let tapped: Element | null = null;

  const rest = (button: Element): void => {
    clearTimeout(timers.get(button));
    button.setAttribute('aria-disabled', 'true');
    timers.set(
      button,
      setTimeout(() => button.removeAttribute('aria-disabled'), REST_MS),
    );
  };

  /** Gives the buttons that are not as they were when last seen. */
  const survey = (): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>(GUARDED)].filter((button) => {
      const [before, now] = [seen.get(button), looksOf(button)];
      seen.set(button, now);
      return !isSame(before, now);
    });

  const look = (): void => {
    const tap = lastTap && performance.now() - lastTap.timeStamp < REST_MS ? lastTap : undefined;
    const underFinger = tap && document.elementFromPoint(tap.clientX, tap.clientY)?.closest('button');
    survey().forEach(rest);
    if (underFinger && (underFinger !== tapped || underFinger.matches(GUARDED))) rest(underFinger);
  };

  const onClick = (event: MouseEvent): void => {
    // A key or a screen reader acts on the button that has the focus, wherever that has gone.
    if (event.detail === 0) return;
    lastTap = event;
    tapped = (event.target as Element).closest('button');
    if (tapped?.hasAttribute('aria-disabled')) {
      event.preventDefault();
      event.stopPropagation();
    } else if (tapped?.matches(GUARDED)) rest(tapped);
  };

  const observer = new MutationObserver(look);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'aria-checked', 'style'],
  });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  root.addEventListener('click', onClick, options);
  // A font or a keyboard moves things unobserved, and that must not be blamed on the next change.
  root.addEventListener('pointerdown', survey, options);
  window.addEventListener('resize', survey, options);
  document.fonts.addEventListener('loadingdone', survey, options);
  look();
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
