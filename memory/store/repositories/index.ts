import type { QueryRunner } from 'typeorm';
import { BookingRepository } from './bookings.js';
import { BookRepository } from './books.js';
import { CounterRepository } from './counters.js';
import { EvidenceRepository } from './evidence.js';
import { KeptAnswerRepository } from './kept-answers.js';
import { LessonRepository } from './lessons.js';
import { MemoryRepository } from './memories.js';
import { NoticeRepository } from './notices.js';
import { NumberRepository } from './numbers.js';
import { ObservationRepository } from './observations.js';
import { OrderRepository } from './orders.js';
import { OutboxRepository } from './outbox.js';
import { ParcelRepository } from './parcels.js';
import { PersonRepository } from './people.js';
import { PhotoRepository } from './photos.js';
import { ProvenanceRepository } from './provenance.js';
import { RequestRepository } from './requests.js';
import { SettingRepository } from './settings.js';
import { ThreadRepository } from './threads.js';
import { TokenRepository } from './tokens.js';
import { UnansweredRepository } from './unanswered.js';

/** All that code outside the store may ask of the database: `store.read((db) => db.requests.open())`. */
export class Repositories {
  constructor(protected readonly runner: QueryRunner) {}

  get bookings(): BookingRepository {
    return new BookingRepository(this.runner);
  }

  get books(): BookRepository {
    return new BookRepository(this.runner);
  }

  get counters(): CounterRepository {
    return new CounterRepository(this.runner);
  }

  get evidence(): EvidenceRepository {
    return new EvidenceRepository(this.runner);
  }

  get keptAnswers(): KeptAnswerRepository {
    return new KeptAnswerRepository(this.runner);
  }

  get lessons(): LessonRepository {
    return new LessonRepository(this.runner);
  }

  get memories(): MemoryRepository {
    return new MemoryRepository(this.runner);
  }

  get notices(): NoticeRepository {
    return new NoticeRepository(this.runner);
  }

  get numbers(): NumberRepository {
    return new NumberRepository(this.runner);
  }

  get observations(): ObservationRepository {
    return new ObservationRepository(this.runner);
  }

  get orders(): OrderRepository {
    return new OrderRepository(this.runner);
  }

  get outbox(): OutboxRepository {
    return new OutboxRepository(this.runner);
  }

  get parcels(): ParcelRepository {
    return new ParcelRepository(this.runner);
  }

  get people(): PersonRepository {
    return new PersonRepository(this.runner);
  }

  get photos(): PhotoRepository {
    return new PhotoRepository(this.runner);
  }

  get provenance(): ProvenanceRepository {
    return new ProvenanceRepository(this.runner);
  }

  get requests(): RequestRepository {
    return new RequestRepository(this.runner);
  }

  get settings(): SettingRepository {
    return new SettingRepository(this.runner);
  }

  get threads(): ThreadRepository {
    return new ThreadRepository(this.runner);
  }

  get tokens(): TokenRepository {
    return new TokenRepository(this.runner);
  }

  get unanswered(): UnansweredRepository {
    return new UnansweredRepository(this.runner);
  }
}
