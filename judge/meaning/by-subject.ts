import { askedIn, mean, type Nearness, type Row } from './row.js';
import { type About, agreement } from './subjects.js';
import type { Wording } from './wording.js';

/** How near an FAQ's questions are to the known subjects, on average. One of a few rows is taken to be a shop's. */
const STRENGTH = { unfamiliar: 0.22, familiar: 0.31, typical: 0.42, assumedRows: 3 };

/** What speaks for a row in the subjects of it and of the message, and in what kind of message that is. */
export function ofSubjects(message: Wording, { row, subject }: Nearness): number[] {
  const about = aboutOf(message, message);
  const asked = askedIn(row).map((question) => aboutOf(question, message));
  const answered = row.answers.map((answer) => aboutOf(answer, message));
  const strength = mean(asked.map((one) => one.strength));
  return [
    subject,
    subject * Math.min(strength, about.strength),
    mean(asked.map((one) => agreement(about, one))),
    Math.max(0, ...answered.map((one) => agreement(about, one))),
    about.strength,
    unanswered(about, [...asked, ...answered]),
    strength,
    ...about.kinds,
    Math.log(chanceOfQuestion(about) + 0.01) / 3,
    mean(asked.map(chanceOfQuestion)),
    Math.max(...askedIn(row).map((question) => agreement(message.byWords, question.byWords))),
  ];
}

/** "Is the toilet step-free?" is about toilets, but also about something of which that row says nothing. */
function unanswered({ subjects, shares, strength }: About, row: readonly About[]): number {
  const covered = (subject: number): number =>
    Math.max(...row.map((one) => one.shares[one.subjects.indexOf(subject)] ?? 0));
  const left = subjects.map((subject, at) => Math.sqrt(shares[at] ?? 0) * (1 - Math.sqrt(covered(subject))));
  return 2 * strength * Math.max(0, ...left);
}

export function familiarityOf(rows: readonly Row[]): number {
  const { unfamiliar, familiar, typical, assumedRows } = STRENGTH;
  const strengths = rows.map((row) => mean(askedIn(row).map(({ byWords }) => byWords.strength)));
  const strength = mean([...strengths, ...new Array<number>(assumedRows).fill(typical)]);
  return Math.min(1, Math.max(0, (strength - unfamiliar) / (familiar - unfamiliar)));
}

export function aboutOf(wording: Wording, message: Wording): About {
  return (message.meaning && wording.meaning?.about) ?? wording.byWords;
}

function chanceOfQuestion({ kinds: [question = 0] }: About): number {
  return question;
}
