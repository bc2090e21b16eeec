export type RefusalCode =
  | 'bad-request'
  | 'not-allowed'
  | 'not-found'
  | 'message-too-large'
  | 'chat-too-large'
  | 'memory-too-long'
  | 'too-many-memories'
  | 'holds-secret'
  | 'storage-full'
  | 'store-too-new';

/** A failure with a cause that the user can be told. The code crosses messages and picks the translated sentence. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}
