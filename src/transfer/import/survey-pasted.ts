import { ImportProblem } from '../../domain/import-problem';
import type { OnProgress } from './read-export';
import { surveyExport, type Survey } from './survey';
import { surveyPastedList } from './survey-lists';

/** It has no name, so only a site's reader can take it. Claude's memory files would lose their subjects as a list. */
export async function surveyPasted(pasted: File, onProgress: OnProgress): Promise<Survey> {
  try {
    return await surveyExport([pasted], onProgress);
  } catch (error) {
    if (!(error instanceof ImportProblem)) throw error;
    return surveyPastedList(await pasted.text());
  }
}
