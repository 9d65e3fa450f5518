/** Longer than a double tap, and than it takes to stop a finger that is already on its way. */
const REST_MS = 600;
/** A stepper or a tab is meant to be tapped again and again. */
const GUARDED = 'button:not([data-repeats], [data-repeats] *)';

/** Where it lies in the layout, which neither scrolling nor an animation changes, and what it would do. */
function looksOf(button: HTMLElement): string {
  let [left, top] = [0, 0];
  for (let part: Element | null = button; part instanceof HTMLElement; part = part.offsetParent) {
    left += part.offsetLeft;
    top += part.offsetTop;
  }
  return [left, top, button.textContent, button.getAttribute('aria-checked')].join();
}

/**
 * A button takes no tap for a moment after it was tapped, appeared, moved, changed its meaning, or was uncovered under
 * the last tap. A tap in that moment was meant for something else. Gives a function that ends the guard.
 */
export function guardTaps(root: HTMLElement): () => void {
  const seen = new WeakMap<Element, string>();
  const timers = new WeakMap<Element, number>();
  let lastTap: MouseEvent | undefined;

  const rest = (button: Element): void => {
    clearTimeout(timers.get(button));
    button.setAttribute('aria-disabled', 'true');
    timers.set(
      button,
      setTimeout(() => button.removeAttribute('aria-disabled'), REST_MS),
    );
  };

  const look = (): void => {
    const buttons = [...root.querySelectorAll<HTMLElement>(GUARDED)].map((one) => [one, looksOf(one)] as const);
    const tap = lastTap && performance.now() - lastTap.timeStamp < REST_MS ? lastTap : undefined;
    const underFinger = tap && document.elementFromPoint(tap.clientX, tap.clientY)?.closest(GUARDED);
    for (const [button, looks] of buttons) {
      if (seen.get(button) !== looks || button === underFinger) rest(button);
      seen.set(button, looks);
    }
  };

  const onClick = (event: MouseEvent): void => {
    // A key or a screen reader acts on the button that has the focus, wherever that has gone.
    if (event.detail === 0) return;
    lastTap = event;
    const button = (event.target as Element).closest(GUARDED);
    if (button?.hasAttribute('aria-disabled')) {
      event.preventDefault();
      event.stopPropagation();
    } else if (button) rest(button);
  };

  const observer = new MutationObserver(look);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'aria-checked', 'style'],
  });
  root.addEventListener('click', onClick, true);
  look();
  return () => {
    observer.disconnect();
    root.removeEventListener('click', onClick, true);
  };
}
