import { serial } from '../columns.js';
import { defineEntity } from '../entity.js';

/**
 * The series that orders, bookings and requests share. Each draw adds a row, so that the database counts and no
 * replica waits for another's lock. Only the highest row need be kept.
 */
export const number = defineEntity({ columns: { value: serial() } });
