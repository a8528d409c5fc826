import { Controls, DocsContext, type useOf } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useRef } from 'react';
import { SyntaxHighlighter } from 'storybook/internal/components';
import {
  STORY_ARGS_UPDATED,
  STORY_PREPARED,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import type { Channel } from 'storybook/internal/channels';

export type PreparedStory = Extract<ReturnType<typeof useOf>, { type: 'story' }>['story'];

type StoryWindow = Window & { __STORYBOOK_ADDONS_CHANNEL__?: Channel };

/** A frame keeps the story's bindings from the keys that scroll the docs. */
function Frame({ story }: { story: PreparedStory }) {
  const { id, name, parameters } = story;
  const frame = useRef<HTMLIFrameElement>(null);
  /** The args that the frame has, once its story is ready. */
  const shown = useRef<string>(undefined);
  const context = useContext(DocsContext);

  // Storybook's Controls do not reach a story in a frame of its own.
  useEffect(() => {
    const { channel } = context;
    function forward({ storyId, args }: { storyId: string; args: object }) {
      // The frame tells of its own update, which must not go back to it.
      if (storyId !== id || !shown.current || shown.current === JSON.stringify(args)) return;
      shown.current = JSON.stringify(args);
      const inner: StoryWindow | null | undefined = frame.current?.contentWindow;
      inner?.__STORYBOOK_ADDONS_CHANNEL__?.emit(UPDATE_STORY_ARGS, { storyId, updatedArgs: args });
    }
    // The frame starts with the story's first args, while the controls keep those last chosen.
    function catchUp(prepared: { id: string; args: object }) {
      if (prepared.id !== id) return;
      shown.current = JSON.stringify(prepared.args);
      forward({ storyId: id, args: context.getStoryContext(story).args });
    }
    channel.on(STORY_ARGS_UPDATED, forward);
    channel.on(STORY_PREPARED, catchUp);
    return () => {
      channel.off(STORY_ARGS_UPDATED, forward);
      channel.off(STORY_PREPARED, catchUp);
    };
  }, [context, id, story]);

  return (
    <iframe
      ref={frame}
      className="docs-frame"
      title={`Demo: ${name}`}
      src={`iframe.html?id=${id}&viewMode=story`}
      loading="lazy"
      allow="gamepad; fullscreen"
      style={{ height: parameters.docs?.story?.height ?? 480 }}
    />
  );
}

export function Demo({ story }: { story: PreparedStory }) {
  const source: string | undefined = story.parameters.docs?.source?.code;
  return (
    <>
      <Frame story={story} />
      {Object.keys(story.initialArgs).length > 0 && (
        <div className="docs-controls">
          <Controls of={story.moduleExport} />
        </div>
      )}
      {source && (
        <details className="docs-source">
          <summary>How the demo is written</summary>
          <p>It is drawn with the stories’ own kit, so read it here and copy from the example.</p>
          <SyntaxHighlighter language="tsx" bordered padded format={false}>
            {source}
          </SyntaxHighlighter>
        </details>
      )}
    </>
  );
}
