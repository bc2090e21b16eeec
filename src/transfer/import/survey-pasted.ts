import { ImportProblem } from '../../domain/import-problem';
import type { OnProgress } from './read-export';
import { surveyExport, type Survey } from './survey';
import { surveyPastedList } from './survey-lists';

/** Tries the export readers first. Read as a plain list, Claude's memory files would lose their subjects. */
export async function surveyPasted(pasted: File, onProgress: OnProgress): Promise<Survey> {
  try {
    return await surveyExport([pasted], onProgress);
  } catch (error) {
    if (!(error instanceof ImportProblem)) throw error;
    return surveyPastedList(await pasted.text());
  }
}
