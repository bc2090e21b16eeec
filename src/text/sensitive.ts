import { fullText, type Labels } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { Topic } from '../domain/topic';

const SENSITIVE_TOPICS = new Set<Topic | undefined>([
  'health',
  'medicine',
  'money',
  'politics',
  'religion-values',
  'sexuality',
]);

// The model labels sensitive claims. These patterns also cover text that has no label yet or never gets one, such as a context.
const DANGER =
  /allerg|anaphyla|epipen|co?eliac|intoleran|diabet|epilep|asthma|pregnan|pacemaker|\bcan(?:no|['’])?t take (?!it|th[ie]|an?y?\b|my|more|time|you|him|her|on|off|part)|过敏|不耐受|乳糜泻|糖尿病|癫痫|哮喘|怀孕|起搏器/i;
const PRIVATE_WORDS: Partial<Record<Topic, RegExp>> = {
  health:
    /\b(?:diagnos\w+|therap(?:y|ist)|depressi\w+|anxiety|bipolar|adhd|autis\w+|cancer|hiv|ivf|miscarriage|sober|disab\w+)\b|确诊|抑郁|焦虑症|癌|残疾/i,
  'religion-values':
    /\b(?:muslim|jewish|christian|catholic|hindu|sikh|buddhist|atheist|halal|kosher|church|mosque|synagogue|ramadan)\b|信佛|基督|穆斯林|清真|教会/i,
  politics: /\b(?:i voted?|democrat|republican)\b|党员/i,
  sexuality: /\b(?:gay|lesbian|bisexual|queer|trans|asexual)\b|同性|出柜|跨性别/i,
  money: /\b(?:salary|i earn|in debt|mortgage|bankrupt\w*)\b|工资|月薪|年薪|房贷|欠款|存款|负债/i,
};

/** The topics that a wider topic includes. */
const NARROWER: Partial<Record<Topic, Topic[]>> = {
  health: ['medicine'],
  family: ['children'],
  job: ['career'],
  career: ['job'],
};

/** Whether a user would say that a text is about `subject`. `topic` is the model's label for the text. */
export const isAbout = (subject: Topic, text: string, topic?: Topic): boolean =>
  [subject, ...(NARROWER[subject] ?? [])].some((one) => one === topic) ||
  Boolean(PRIVATE_WORDS[subject]?.test(text)) ||
  (subject === 'health' && DANGER.test(text));

/** Whether a text is about the health, money, beliefs, politics, sexuality or legal matters of the user or a relative. */
export const isSensitive = (text: string, { topic, sensitivity = 'ordinary' }: Labels = {}): boolean =>
  sensitivity !== 'ordinary' ||
  SENSITIVE_TOPICS.has(topic) ||
  DANGER.test(text) ||
  Object.values(PRIVATE_WORDS).some((words) => words.test(text));

const checkedMemories = new WeakMap<Memory, boolean>();

/** Computed when first needed, because matching the words of every memory would slow the start. */
export function isSensitiveMemory(memory: Memory): boolean {
  if (!checkedMemories.has(memory)) checkedMemories.set(memory, isSensitive(fullText(memory), memory));
  return checkedMemories.get(memory)!;
}

/** An allergy, a dangerous condition, or something that the user cannot take. */
export const namesDanger = (text: string): boolean => DANGER.test(text);

/** Whether advice that ignores this fact could harm the user. */
export const isSafetyFact = (text: string, { topic, sensitivity }: Labels): boolean =>
  sensitivity === 'safety' || topic === 'medicine' || DANGER.test(text);
