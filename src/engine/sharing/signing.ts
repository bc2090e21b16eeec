// Defines what is signed, and who may sign it.
import { isSignedBy, sign } from '../../cipher/signature';
import { comparePackVersions, type Charter, type Pack, type Share, type SigningKey } from '../../domain/pack';
import { Refusal } from '../../domain/refusal';

type UnsignedCharter = Omit<Charter, 'signature'>;
type UnsignedPack = Omit<Pack, 'signer' | 'signature'>;

// Signs arrays, so that neither the spacing of a file nor the order of its fields matters.
const charterText = ({ id, name, owner, edition, editors }: UnsignedCharter): string =>
  JSON.stringify(['keepsake-charter/1', id, name, owner, edition, editors.map((one) => [one.name, one.code])]);

const packText = ({ charter, revision, statements }: UnsignedPack): string =>
  JSON.stringify([
    'keepsake-pack/1',
    charterText(charter),
    revision,
    statements.map(({ text, kind, day, until }) => [text, kind, day, until ?? null]),
  ]);

export const signCharter = async (key: SigningKey, charter: UnsignedCharter): Promise<Charter> => ({
  ...charter,
  signature: await sign(key, charterText(charter)),
});

export const signPack = async (key: SigningKey, pack: UnsignedPack): Promise<Pack> => ({
  ...pack,
  signer: key.code,
  signature: await sign(key, packText(pack)),
});

export const publishersOf = ({ owner, editors }: Charter): string[] => [owner, ...editors.map(({ code }) => code)];

/** Refuses a pack that is not a valid successor of `known`. The first pack of a space fixes who its owner is. */
export async function checkPack(pack: Pack, known?: Share): Promise<void> {
  const { charter, signer, signature } = pack;
  const isIntact =
    (await isSignedBy(charter.owner, charter.signature, charterText(charter))) &&
    (await isSignedBy(signer, signature, packText(pack)));
  if (!isIntact) throw new Refusal('pack-altered', 'This pack was changed after it was signed.');
  if (!publishersOf(charter).includes(signer) || (known && known.charter.owner !== charter.owner))
    throw new Refusal('pack-foreign', "This pack was signed by neither the space's owner nor one of its editors.");
  const order = known ? comparePackVersions(pack, known) : 1;
  if (order < 0) throw new Refusal('pack-older', 'This pack is older than the one you have.');
  if (order === 0) throw new Refusal('pack-known', 'You have this version already.');
}
