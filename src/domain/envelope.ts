// An `Error` cannot be sent in a message, so it is sent as plain data.
import { Refusal, type RefusalCode } from './refusal';

export interface Failure {
  error: string;
  code?: RefusalCode;
}

export type Envelope<Value> = { value: Value } | Failure;

export const errorToFailure = (error: unknown): Failure => ({
  error: error instanceof Error ? error.message : String(error),
  code: error instanceof Refusal ? error.code : undefined,
});

export const failureToError = ({ error, code }: Failure): Error => (code ? new Refusal(code, error) : new Error(error));
