import { Braces, History, ListTree, LogOut, Map as MapIcon, Monitor, Moon, Palette, Sun } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import logo from './logo.svg';
import { applyTheme, storedTheme, THEMES } from './theme.js';

const SECTIONS = [
  { id: 'studio', label: 'Studio', href: '/#/studio', Icon: Palette },
  { id: 'plans', label: 'Plans', href: '/#/plans', Icon: MapIcon },
  { id: 'history', label: 'History', href: '/#/history', Icon: History },
  { id: 'jobs', label: 'Jobs', href: '/#/jobs', Icon: ListTree },
  { id: 'api', label: 'API', href: '/docs', Icon: Braces },
];

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

interface Props {
  section: string;
  /** Shown under the navigation, on wide screens. */
  aside?: ReactNode;
  user?: ReactNode;
  onSignOut?: (() => void) | undefined;
  children: ReactNode;
}

/** The navigation that every view stands in. */
export function Frame({ section, aside, user, onSignOut, children }: Props): ReactNode {
  const main = useRef<HTMLElement>(null);
  return (
    <div className="frame">
      <header className="rail">
        <button className="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <a className="brand" href="/#/studio" aria-label="Cairn">
          <img src={logo} alt="" width={28} height={28} />
          <span>Cairn</span>
        </a>
        <nav className="sections" aria-label="Sections">
          {SECTIONS.map(({ id, label, href, Icon }) => (
            <a key={id} href={href} aria-current={id === section ? 'page' : undefined}>
              <Icon /> {label}
            </a>
          ))}
        </nav>
        <div className="rail-aside">{aside}</div>
        <div className="rail-foot">
          {user}
          <ThemeButton />
          {onSignOut && (
            <button className="button quiet" aria-label="Sign out" onClick={onSignOut}>
              <LogOut /> <span>Sign out</span>
            </button>
          )}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(storedTheme);
  const Icon = THEME_ICONS[theme];
  const next = THEMES[THEMES.indexOf(theme) + 1] ?? 'system';
  return (
    <button
      className="button quiet"
      aria-label={`Theme: ${theme}`}
      title={`Switch to the ${next} theme`}
      onClick={() => {
        applyTheme(next);
        setTheme(next);
      }}
    >
      <Icon /> <span>Theme: {theme}</span>
    </button>
  );
}
