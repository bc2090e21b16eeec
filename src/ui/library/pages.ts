import { computed } from '@preact/signals';
import {
  Archive,
  Bookmark,
  ChartLine,
  FlaskConical,
  Globe,
  Inbox,
  Layers,
  Lock,
  MessageSquareQuote,
  MessagesSquare,
  RefreshCw,
  Send,
  Settings,
  SquareTerminal,
  Upload,
  UserRound,
  type LucideIcon,
} from 'lucide-preact';
import type { ComponentType } from 'preact';
import { historyWording } from '../history/wording';
import { ImportPage } from '../import/import-page';
import { importWording } from '../import/wording';
import { LockPage } from '../lock/lock-page';
import { lockWording } from '../lock/wording';
import { memoryWording } from '../memory/wording';
import { overview } from '../overview';
import { SitesPage } from '../sites/sites-page';
import { sitesWording } from '../sites/wording';
import { AboutPage } from './about/about-page';
import { aboutWording } from './about/wording';
import { BackupPage } from './backup/backup-page';
import { backupWording } from './backup/wording';
import { ChatsPage } from './chats/chats-page';
import { CompanionPage } from './companion/companion-page';
import { companionWording } from './companion/wording';
import { InsightsPage } from './insights/insights-page';
import { insightsWording } from './insights/wording';
import { MemoriesPage, MentionsPage } from './memories/list-page';
import { memoriesWording } from './memories/wording';
import { ReviewPage } from './review/review-page';
import { reviewWording } from './review/wording';
import { SentPage } from './sent/sent-page';
import { sentWording } from './sent/wording';
import { SettingsPage } from './settings/settings-page';
import { settingsWording } from './settings/wording';
import { SpacesPage } from './spaces/spaces-page';
import { spacesWording } from './spaces/wording';
import { SyncPage } from './sync/sync-page';
import { syncWording } from './sync/wording';
import { TrialPage } from './trial/trial-page';
import { trialWording } from './trial/wording';
import type { libraryWording } from './wording';

export interface LibraryPage {
  /** The page's URL is `library.html#id`. */
  id: string;
  icon: LucideIcon;
  wording: { value: { title: string } };
  Content: ComponentType;
  /** Shown next to the page's name unless it is zero. */
  count?(): number;
}

interface PageGroup {
  name: keyof typeof libraryWording.value.groups;
  pages: LibraryPage[];
}

/** In sidebar order, from the most used to the least used. */
export const PAGE_GROUPS: PageGroup[] = [
  {
    name: 'daily',
    pages: [
      { id: 'about', icon: UserRound, wording: aboutWording, Content: AboutPage },
      { id: 'memories', icon: Bookmark, wording: memoriesWording, Content: MemoriesPage },
      {
        id: 'mentions',
        icon: MessageSquareQuote,
        wording: computed(() => ({ title: memoryWording.value.mentions })),
        Content: MentionsPage,
      },
      { id: 'chats', icon: MessagesSquare, wording: historyWording, Content: ChatsPage },
      {
        id: 'review',
        icon: Inbox,
        wording: reviewWording,
        Content: ReviewPage,
        count: () => overview.value.reviewCount,
      },
    ],
  },
  {
    name: 'checking',
    pages: [
      { id: 'sent', icon: Send, wording: sentWording, Content: SentPage },
      { id: 'try', icon: FlaskConical, wording: trialWording, Content: TrialPage },
      { id: 'insights', icon: ChartLine, wording: insightsWording, Content: InsightsPage },
    ],
  },
  {
    name: 'setup',
    pages: [
      { id: 'sites', icon: Globe, wording: sitesWording, Content: SitesPage },
      {
        id: 'companion',
        icon: SquareTerminal,
        wording: companionWording,
        Content: CompanionPage,
        count: () => overview.value.clientQuestions,
      },
      { id: 'spaces', icon: Layers, wording: spacesWording, Content: SpacesPage },
      { id: 'import', icon: Upload, wording: importWording, Content: ImportPage },
      { id: 'backup', icon: Archive, wording: backupWording, Content: BackupPage },
      {
        id: 'sync',
        icon: RefreshCw,
        wording: syncWording,
        Content: SyncPage,
        count: () => Number(overview.value.sync === 'trouble'),
      },
      { id: 'lock', icon: Lock, wording: lockWording, Content: LockPage },
      { id: 'settings', icon: Settings, wording: settingsWording, Content: SettingsPage },
    ],
  },
];

/** The first page is the default. */
export const PAGES = PAGE_GROUPS.flatMap(({ pages }) => pages);
