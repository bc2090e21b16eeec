import { Bot, Briefcase, Code, Heart, HeartPulse, House, User, Users, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { AboutYou, Section, Subject } from '../../../domain/profile';
import { PERSONAL } from '../../../domain/scope';
import { Button } from '../../components/button';
import { spaceName } from '../../memory/scopes';
import { openList } from '../memories/open-list';
import { ProfileLines, type OpenMemoryProps } from './lines';
import { aboutWording } from './wording';

const ICONS: Record<Section, LucideIcon> = {
  you: User,
  work: Briefcase,
  people: Users,
  health: HeartPulse,
  tastes: Heart,
  home: House,
  projects: Code,
  answers: Bot,
};

export function SectionCard({
  name,
  rows,
  total,
  ...opener
}: AboutYou['sections'][number] & OpenMemoryProps): JSX.Element {
  const words = aboutWording.value;
  const Icon = ICONS[name];
  return (
    <section class="card about-card">
      <h2>
        <Icon />
        {words.sections[name]}
      </h2>
      <ProfileLines rows={rows} {...opener} />
      {total > rows.length && (
        <Button variant="quiet" onClick={() => openList('memories', { section: name, space: PERSONAL })}>
          {words.showAll(total)}
        </Button>
      )}
    </section>
  );
}

export function SubjectCard({ subject, ...opener }: { subject: Subject } & OpenMemoryProps): JSX.Element {
  const words = aboutWording.value;
  const { name, space } = subject;
  const parts = (['decisions', 'open', 'facts'] as const).filter((part) => subject[part].length > 0);
  return (
    <section class="card about-card">
      <h3>
        <bdi>{space ? spaceName(space) : name}</bdi>
        {space && <span class="badge">{words.project}</span>}
      </h3>
      {parts.map((part) => (
        <div key={part}>
          <h4 class="caption">{words.parts[part]}</h4>
          <ProfileLines rows={subject[part]} {...opener} />
        </div>
      ))}
      <Button variant="quiet" onClick={() => openList('memories', space ? { space } : { query: name })}>
        {words.everything}
      </Button>
    </section>
  );
}
