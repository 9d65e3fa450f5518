import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWords } from '../wording/language.js';

interface SheetProps {
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Rises from the bottom, over everything else, until it is closed. */
export function Sheet({ label, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={label} onClose={onClose}>
      {/* A button, so that the second half of the double tap that opened the sheet does not close it. */}
      <button type="button" class="backdrop" tabIndex={-1} aria-hidden="true" onClick={onClose} />
      <div tabIndex={-1} autofocus>
        {children}
        <button type="button" class="button" onClick={onClose}>
          {useWords().close}
        </button>
      </div>
    </dialog>
  );
}
