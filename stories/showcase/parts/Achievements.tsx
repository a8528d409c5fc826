import { LANGUAGES } from '../languages.js';
import type { Achievement } from '../observers/achievements.js';
import { useSession } from '../session.js';

const useAwards = () => LANGUAGES[useSession().settings.language].words.awards;

/** Announces the newest achievement. Its animation ends by hiding it. */
export function Toast({ achievement }: { achievement: Achievement | undefined }) {
  const awards = useAwards();
  return (
    <div aria-live="polite">
      {achievement && (
        <p key={achievement} className="toast">
          <b>★ {awards[achievement][0]}</b> {awards[achievement][1]}
        </p>
      )}
    </div>
  );
}

export function AchievementList() {
  const { records, t } = useSession();
  const awards = useAwards();
  return (
    <ul className="achievements" aria-label={t('achievements')}>
      {Object.entries(awards).map(([id, [name, task]]) => {
        const isEarned = records.earned.includes(id as Achievement);
        return (
          <li key={id} data-earned={isEarned}>
            <b>
              {isEarned ? '★' : '☆'} {name}
            </b>
            {task}
          </li>
        );
      })}
    </ul>
  );
}
