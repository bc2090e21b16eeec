import './about.css';
import { UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AboutYou } from '../../../domain/profile';
import { EmptyState, ErrorState } from '../../components/empty-state';
import { Select } from '../../components/field';
import { useAsk } from '../../components/use-ask';
import { formatPeriod } from '../../format';
import { libraryUrl } from '../../links';
import { AddButton } from '../../memory/add-button';
import { accountOptions, ownScopeFor } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { SideDetail } from '../memories/side-detail';
import { PageHeader } from '../page';
import { SectionCard, SubjectCard } from './cards';
import { ProfileLines, type OpenMemoryProps } from './lines';
import { aboutWording } from './wording';

function Profile({ sections, subjects, upcoming, ...opener }: AboutYou & OpenMemoryProps): JSX.Element {
  const words = aboutWording.value;
  // Opening the detail panel narrows the page, which can move the selected line out of view.
  useLayoutEffect(
    () => void document.querySelector('.about [aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    [opener.openId !== undefined],
  );
  if (sections.length + subjects.length + upcoming.length === 0) {
    return (
      <EmptyState icon={UserRound} message={words.none}>
        <a class="button plain" href={libraryUrl('import')}>
          {words.import}
        </a>
      </EmptyState>
    );
  }
  return (
    <div class="about">
      <div class="about-cards">
        {sections.map((section) => (
          <SectionCard key={section.name} {...section} {...opener} />
        ))}
      </div>
      <div class="about-lately">
        {subjects.length > 0 && (
          <section class="subjects">
            <h2>{words.subjects}</h2>
            <div class="subject-cards">
              {subjects.map((subject) => (
                <SubjectCard key={subject.space ?? subject.name} subject={subject} {...opener} />
              ))}
            </div>
          </section>
        )}
        {upcoming.length > 0 && (
          <section>
            <h2>{words.upcoming}</h2>
            <div class="card about-card upcoming">
              <ProfileLines rows={upcoming} dateOf={({ period }) => formatPeriod(period!)} {...opener} />
            </div>
          </section>
        )}
      </div>
    </div>
  );
}

/** Shows one account's memories as a profile. Clicking a line opens its memory. */
export function AboutPage(): JSX.Element {
  const words = aboutWording.value;
  const [chosen, setChosen] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const [{ owner }, accounts] = [ownScopeFor({ owner: chosen }), accountOptions()];
  const { value: about, error } = useAsk('aboutYou', { owner });
  return (
    <>
      <PageHeader title={words.title}>
        <p class="about-lead faint">{words.lead}</p>
        <div class="cluster push">
          {accounts.length > 1 && (
            <Select label={memoryWording.value.account} value={owner} options={accounts} onChange={setChosen} />
          )}
          <AddButton filter={{ owner }} />
        </div>
      </PageHeader>
      <div class="list-and-detail">
        <ErrorState error={error} />
        {about && <Profile {...about} openId={openId} onOpen={setOpenId} />}
        {openId && <SideDetail id={openId} onOpen={setOpenId} />}
      </div>
    </>
  );
}
