// Passes sync records directly from one engine to another, without a folder.
import { syncRecordSchema } from '../../src/domain/backup';
import { mergeRecords } from '../../src/engine/backup/merge';
import { pair } from '../../src/engine/backup/pairing';
import { recordAt, syncSubjectsOf } from '../../src/engine/backup/subjects';
import { EVERYTHING } from './sync';

export const pairUp = (...users) =>
  Promise.all(users.map((user) => user.engine.context.change((change) => pair(change, 'group'))));

export const recordsOf = (user, options = EVERYTHING) =>
  user.engine.context.change(async (change) => {
    const records = [];
    for (const subject of await syncSubjectsOf(change, options)) records.push(await recordAt(change, subject, options));
    const { retriever } = user.engine.context.model.versions;
    return JSON.parse(JSON.stringify(records.filter(Boolean))).map((one) => ({
      ...syncRecordSchema.parse(one),
      retriever,
    }));
  });

export async function merge(user, records) {
  for (const retriever of new Set(records.map((record) => record.retriever))) {
    const made = records.flatMap(({ retriever: by, ...record }) => (by === retriever ? record : []));
    if (!(await mergeRecords(user.engine.context, { records: made, retriever })))
      throw new Error('The records were not merged.');
  }
  await user.engine.catchUp();
}

export const carry = async (from, to, options?) => merge(to, await recordsOf(from, options));
