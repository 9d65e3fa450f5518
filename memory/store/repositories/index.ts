import type { QueryRunner } from 'typeorm';
import { RequestRepository } from './requests.js';

/** All that code outside the store may ask of the database: `store.read((db) => db.requests.open())`. */
export class Repositories {
  constructor(private readonly runner: QueryRunner) {}

  get requests(): RequestRepository {
    return new RequestRepository(this.runner);
  }
}
