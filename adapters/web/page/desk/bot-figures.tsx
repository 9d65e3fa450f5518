import type { JSX } from 'preact';
import { useWords } from '../wording/language.js';
import { Figure, Meter } from './figures.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

function BotFigures(): JSX.Element {
  const { today: words, locale } = useWords();
  const { figures } = useDesk().view;
  const { messages, handledAlone, pushesLeft, pushesPerMonth } = figures;
  const whole = (n: number): string => n.toLocaleString(locale);
  const alone = handledAlone / Math.max(1, messages);
  const dollars = figures.llmCostUsd.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    maximumFractionDigits: 3,
  });
  return (
    <div class="figures">
      <Figure
        label={words.alone}
        value={messages > 0 ? `${Math.round(100 * alone)}%` : '–'}
        note={words.aloneOf(handledAlone, messages)}
      >
        <Meter share={alone} />
      </Figure>
      <Figure label={words.pushes} value={whole(pushesLeft)} note={words.pushesOf(whole(pushesPerMonth))}>
        <Meter share={pushesLeft / Math.max(1, pushesPerMonth)} warnWhenLow />
      </Figure>
      <Figure label={words.llm} value={dollars} note={words.calls(figures.llmCalls)} />
    </div>
  );
}

export const botFiguresTab: Tab = {
  id: 'bot-figures',
  icon: 'today',
  title: { en: 'The bot’s day', th: 'งานของบอทวันนี้' },
  under: {
    tab: 'books',
    hint: { en: 'What it handled alone, and what that cost', th: 'ตอบเองได้แค่ไหน และใช้โควตาไปเท่าไหร่' },
  },
  Panel: BotFigures,
};
