import { Brackets, LessThan, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import type { Bounds } from '../../../shop/books/period.js';
import type { OrderRow } from '../entities/order.js';
import { TABLE_PREFIX } from '../entity.js';
import { fromDatabase, type Raw } from '../stored-rows.js';
import { RECENT_MS } from './orders.js';
import { Repository } from './repository.js';

/** One reading of what was typed. An order fits if it meets all that is given. */
export interface OrderFilter {
  readonly due?: Bounds;
  /** In lower case. Each is in the name of the customer or of the recipient. */
  readonly words?: readonly string[];
  /** Digits that are part of a phone number. */
  readonly phone?: string;
  readonly personId?: string;
}

export type OrderOutline = Pick<OrderRow, 'number' | 'status' | 'isOpen' | 'dueAt' | 'updatedAt'>;

const PEOPLE = `SELECT id FROM ${TABLE_PREFIX}person`;

/** Queries over many orders. They skip TypeORM's entities, which cost several times what the query does. */
export class BookRepository extends Repository<'order'> {
  protected readonly name = 'order';

  /** A page of the orders that are due within the bounds, of any status, by time and then by number. */
  served({ startsAt, endsAt }: Bounds, after: OrderRow | undefined, count: number): Promise<OrderRow[]> {
    const place = { from: after?.dueAt ?? startsAt, number: after?.number ?? 0, endsAt };
    return this.rows(
      this.all()
        .where('one.dueAt >= :from AND one.dueAt < :endsAt AND (one.dueAt > :from OR one.number > :number)', place)
        .orderBy('one.dueAt')
        .addOrderBy('one.number')
        .limit(count),
    );
  }

  /** Other days' orders, for which money may have changed hands within the bounds. */
  touchedDuring({ startsAt, endsAt }: Bounds): Promise<OrderRow[]> {
    return this.rows(
      this.all()
        .where({ updatedAt: MoreThanOrEqual(startsAt), placedAt: LessThan(endsAt) })
        // Naming both values lets the index on these two columns be used.
        .andWhere("one.isOpen IN (0, 1) AND one.ledger <> '[]'")
        .andWhere('(one.dueAt < :startsAt OR one.dueAt >= :endsAt)', { startsAt, endsAt }),
    );
  }

  /** Of the open orders, however many (P12), and of those that have just been finished. */
  async outlines(now: number): Promise<OrderOutline[]> {
    const rows = await this.all()
      .select(['number', 'status', 'isOpen', 'dueAt', 'updatedAt'].map((name) => `one.${name} AS ${name}`))
      .where('one.isOpen = 1 OR (one.isOpen = 0 AND one.updatedAt > :finishedAfter)', {
        finishedAfter: now - RECENT_MS,
      })
      .getRawMany<Omit<OrderOutline, 'isOpen'> & { isOpen: number }>();
    return rows.map((row) => ({ ...row, isOpen: row.isOpen === 1 }));
  }

  /** In the order in which they are named. */
  async numbered(numbers: readonly number[]): Promise<OrderRow[]> {
    const rows = await this.inParts(numbers, (some) =>
      this.rows(this.all().where('one.number IN (:...some)', { some })),
    );
    const found = new Map(rows.map((row) => [row.number, row]));
    return numbers.flatMap((number) => found.get(number) ?? []);
  }

  /** Those that fit any of the filters, numbered from `from` up to but not `before`. Newest first. */
  fitting(filters: readonly OrderFilter[], from: number, before: number, count: number): Promise<OrderRow[]> {
    const anyFilter = new Brackets((any) =>
      filters.forEach((filter, index) => any.orWhere(conditionOf(filter, `f${index}`))),
    );
    return this.rows(
      this.all()
        .where('one.number >= :from AND one.number < :before', { from, before })
        .andWhere(anyFilter)
        .orderBy('one.number', 'DESC')
        .limit(count),
    );
  }

  private all(): SelectQueryBuilder<OrderRow> {
    return this.table.createQueryBuilder('one').select('one.*');
  }

  private async rows(query: SelectQueryBuilder<OrderRow>): Promise<OrderRow[]> {
    return (await query.getRawMany<Raw>()).map((row) => fromDatabase('order', row));
  }
}

/** `prefix` keeps one filter's parameters apart from another's. */
function conditionOf({ due, words = [], phone, personId }: OrderFilter, prefix: string): Brackets {
  const has = (text: string, name: string): string => `INSTR(LOWER(${text}), :${name}) > 0`;
  // Most orders have no such field, and looking for its key is quicker than parsing their JSON.
  const inDraft = (field: string, name: string): string =>
    `(INSTR(one.draft, '"${field}"') > 0 AND ${has(`JSON_EXTRACT(one.draft, '$.${field}')`, name)})`;
  const ofPeople = (condition: string): string => `one.personId IN (${PEOPLE} WHERE ${condition})`;

  return new Brackets((all) => {
    all.where('1 = 1');
    if (personId) all.andWhere(`one.personId = :${prefix}person`, { [`${prefix}person`]: personId });
    if (due) {
      const [from, to] = [`${prefix}from`, `${prefix}to`];
      all.andWhere(`one.dueAt >= :${from} AND one.dueAt < :${to}`, { [from]: due.startsAt, [to]: due.endsAt });
    }
    if (phone) {
      const name = `${prefix}phone`;
      const remembered = ofPeople(has("JSON_EXTRACT(profile, '$.phone')", name));
      all.andWhere(`(${inDraft('phone', name)} OR ${remembered})`, { [name]: phone });
    }
    words.forEach((word, index) => {
      const name = `${prefix}word${index}`;
      all.andWhere(`(${ofPeople(has('name', name))} OR ${inDraft('recipient', name)})`, { [name]: word });
    });
  });
}
