import { useReducer } from "preact/hooks";
import { api, command, type Schemas } from "../../api/client";
import { ApiError } from "../../api/error";
import { useStream } from "../../api/useStream";
import type { View } from "../types";

/** What each command of a room takes, beside its id. */
interface Commands {
  ready: { ready: boolean };
  category: { categoryId: string };
  answers: { stageId: string; answer: string };
  reactions: { emoji: Schemas["ReactionEmoji"] };
  rematch: Record<string, never>;
  leave: Record<string, never>;
}

export type Send = <Name extends keyof Commands>(name: Name, body: Commands[Name]) => Promise<View>;

export interface RoomProps {
  view: View;
  send: Send;
}

export const may = (view: View, action: Schemas["RoomAction"]) => view.you.allowedActions.includes(action);

/** The player whose view this is: the caller, or the one whom they follow. */
export const viewpoint = (view: View) => view.players.find(({ id }) => id === (view.you.following ?? view.you.id));

/** A command's answer and the stream race each other. Reactions do not move `version`, so time breaks a tie. */
function newer(shown: View | undefined, next: View): View {
  if (!shown) return next;
  return (next.version - shown.version || Date.parse(next.serverNow) - Date.parse(shown.serverNow)) < 0 ? shown : next;
}

/** The live view of a room, and the way to act in it. */
export function useRoom(roomId: string) {
  const [view, offer] = useReducer<View | undefined, View>(newer, undefined);
  // An open stream is what keeps a member present, so it stays open behind another tab.
  const { error, reload } = useStream<View>(`/wordpairs/rooms/${encodeURIComponent(roomId)}`, {
    onDocument: offer,
    until: ({ status }) => status === "closed",
    whileHidden: true,
  });

  const send: Send = async (name, body) => {
    // These routes differ only in their bodies, which `Commands` types.
    const path = `/wordpairs/rooms/{roomId}/${name}` as "/wordpairs/rooms/{roomId}/leave";
    try {
      const answer = await command((commandId) =>
        api.POST(path, { params: { path: { roomId } }, body: { ...body, commandId } }),
      );
      if (answer.roomId === roomId && answer.you.role !== "left") offer(answer);
      return answer;
    } catch (refusal) {
      if (refusal instanceof ApiError && refusal.state) offer(refusal.state as View);
      throw refusal;
    }
  };

  return { view, error, reload, send };
}
