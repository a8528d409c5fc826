import { Controls, DocsContext, type useOf } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useRef } from 'react';
import { SyntaxHighlighter } from 'storybook/internal/components';
import { STORY_ARGS_UPDATED, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import type { Channel } from 'storybook/internal/channels';

export type PreparedStory = Extract<ReturnType<typeof useOf>, { type: 'story' }>['story'];

type StoryWindow = Window & { __STORYBOOK_ADDONS_CHANNEL__?: Channel };

/** A frame keeps the story's bindings from the keys that scroll the docs. */
function Frame({ story: { id, name, parameters } }: { story: PreparedStory }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const { channel } = useContext(DocsContext);

  // Storybook's Controls do not reach a story in a frame of its own.
  useEffect(() => {
    let last = '';
    function forward({ storyId, args }: { storyId: string; args: object }) {
      // The frame tells of its own update, which must not go back to it.
      if (storyId !== id || JSON.stringify(args) === last) return;
      last = JSON.stringify(args);
      const inner: StoryWindow | null | undefined = frame.current?.contentWindow;
      inner?.__STORYBOOK_ADDONS_CHANNEL__?.emit(UPDATE_STORY_ARGS, { storyId, updatedArgs: args });
    }
    channel.on(STORY_ARGS_UPDATED, forward);
    return () => channel.off(STORY_ARGS_UPDATED, forward);
  }, [channel, id]);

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
      {Object.keys(story.initialArgs).length > 0 && <Controls of={story.moduleExport} />}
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
