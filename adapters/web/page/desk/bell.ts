import { useEffect, useRef, useState } from 'preact/hooks';
import type { DeskView } from '../../desk-contract.js';

const PREFERENCE = 'continuum-sound';
const NOTE_SECONDS = 0.18;
/** In hertz. High and repeated, to carry over a kitchen. */
const tunes = {
  arrival: [784, 1047, 1319, 784, 1047, 1319],
  urgent: [1568, 1175, 1568, 1175, 1568, 1175, 1568, 1175, 1568, 1175],
  on: [1047, 1319],
};

function play(audio: AudioContext, tune: readonly number[]): void {
  // A phone suspends audio while the page is away.
  void audio.resume();
  tune.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}

/** A name for each thing that the owner should hear arrive. Every new order, booking and request comes with a notice. */
function arrivals({ held, notices }: DeskView): string[] {
  return [
    ...held.flatMap(({ number, messages }) =>
      messages.filter(({ from }) => from === 'customer').map(({ at }) => `${number}@${at}`),
    ),
    ...notices.map(({ id, urgent }) => (urgent ? `!${id}` : id)),
  ];
}

/** A sleeping phone stops polling, so the screen stays on for as long as the sound does. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    // Refused on low battery; the bot then goes back to pushing its alerts.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

export interface Bell {
  readonly on: boolean;
  readonly toggle: () => void;
}

export function useBell(view: DeskView): Bell {
  const [audio, setAudio] = useState<AudioContext>();
  const heard = useRef(arrivals(view));

  useEffect(() => {
    const before = new Set(heard.current);
    heard.current = arrivals(view);
    const fresh = heard.current.filter((name) => !before.has(name));
    if (audio && fresh.length > 0)
      play(audio, fresh.some((name) => name.startsWith('!')) ? tunes.urgent : tunes.arrival);
  }, [view]);

  useEffect(() => {
    if (audio) return keepAwake();
    if (localStorage.getItem(PREFERENCE) !== 'on') return undefined;
    // Browsers allow sound only after a gesture, so last time's choice returns with the first tap anywhere.
    const restore = (): void => setAudio((started) => started ?? new AudioContext());
    document.addEventListener('click', restore);
    return () => document.removeEventListener('click', restore);
  }, [audio]);

  const toggle = (): void => {
    localStorage.setItem(PREFERENCE, audio ? 'off' : 'on');
    void audio?.close();
    const next = audio ? undefined : new AudioContext();
    if (next) play(next, tunes.on);
    setAudio(next);
  };

  return { on: audio !== undefined, toggle };
}
