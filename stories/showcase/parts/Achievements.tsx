import { ACHIEVEMENTS, type Achievement } from '../observers/achievements.js';
import { useSession } from '../session.js';

/** Announces the newest achievement. Its animation ends by hiding it. */
export function Toast({ achievement }: { achievement: Achievement | undefined }) {
  return (
    <div aria-live="polite">
      {achievement && (
        <p key={achievement} className="toast">
          <b>★ {achievement}</b> {ACHIEVEMENTS[achievement]}
        </p>
      )}
    </div>
  );
}

export function AchievementList() {
  const { earned } = useSession().records;
  return (
    <ul className="achievements" aria-label="Achievements">
      {Object.entries(ACHIEVEMENTS).map(([name, task]) => {
        const isEarned = earned.includes(name as Achievement);
        return (
          <li key={name} data-earned={isEarned}>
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
